import { describe, expect, test } from 'vitest';
import { ask, requestsAt } from '@/rules/core/link/requests';
import { sampleTable } from '@/testing/daggerheart';
import { helpAnAlly } from './help';

describe('requests between linked devices', () => {
  const waiting = (at) => requestsAt(at.play, at.table().id).map(({ kind }) => kind);

  test('help waits through a reaction, and counts in the next action roll', async () => {
    const at = await sampleTable();
    await at.play.roll(helpAnAlly(at.pc('Oswin').id, at.pc('Mira').id), { help: 5 });
    const reaction = await at.roll('Mira', 7, 3, { reaction: true });
    expect(waiting(at)).toEqual(['help']);
    const action = await at.roll('Mira', 7, 3);
    expect(action.total).toBe(reaction.total + 5);
    expect(waiting(at)).toEqual([]);
  });

  test.each([
    ['agility', { trait: 'agility' }, true],
    ['agility', { trait: 'knowledge' }, false],
    ['agility', { trait: 'agility', reaction: true }, false],
    ['agility-reaction', { trait: 'agility', reaction: true }, true],
  ])(
    'a call for %s, met with %o, is answered: %s',
    async (what, { trait, reaction }, isAnswered) => {
      const at = await sampleTable();
      const to = at.pc('Mira').id;
      await at.play.play(
        ask(at.table().id, 'Called', [{ kind: 'roll', to, what, endsOnRollBy: to }]),
      );
      await at.roll('Mira', 7, 3, { source: { type: 'trait', trait }, reaction });
      expect(waiting(at)).toEqual(isAnswered ? [] : ['roll']);
    },
  );
});
