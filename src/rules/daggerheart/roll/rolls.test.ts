import { beforeEach, describe, expect, test } from 'vitest';
import { setCondition } from '@/rules/core/sheet/conditions';
import { setRuling } from '@/rules/core/table/rulings';
import { sampleTable } from '@/testing/daggerheart';
import { daggerheart } from '..';
import { endSpell } from '../abilities/feature-state';
import { invokeFeature } from '../abilities/use-feature';
import { saving } from '../character/save-character';
import { adjustHope } from '../character/tracks';
import { rollForAdversary } from '../foes/adversary-attack';
import { addCountdown } from '../gm/countdowns';
import { hearRoll, newSession } from '../gm/session';
import { playersAt, setTokens, spendToken } from '../gm/spotlight';
import { addDamageBonus } from '../harm/damage-roll';
import { HELP_DICE, TAG_TEAM_FEAR } from '../rulings';
import { leadGroup, reportSupport, startGroupRoll, supportGroup } from '../team/group-roll';
import {
  chooseInTagTeam,
  joinTagTeam,
  reportInTagTeam,
  rollInTagTeam,
  startTagTeam,
} from '../team/tag-team';
import { AGILITY, definition } from './definition';
import { goOnToDamage } from './next-steps';
import { setupOf } from './roll-plan';

let play, pc, foe, table, roll, leave;
beforeEach(async () => ({ play, pc, foe, table, roll, leave } = await sampleTable()));

const weaponOf = (name) => ({ type: 'weapon', id: pc(name).weapons[0].id });
const featureOf = (name, at) => ({ type: 'feature', id: pc(name).features[at].id, call: 0 });
const damage = (attack, faces, choices) =>
  play.roll(goOnToDamage(attack, choices), { damage: faces });

describe('Feline Instincts', () => {
  test.each([
    ['an attack', () => ({ source: weaponOf('Sable') }), 1],
    ['a Spellcast roll', () => ({ source: featureOf('Sable', 0) }), 1],
    ['a reaction', () => ({ reaction: true }), 1],
    ['another trait', () => ({ source: { type: 'trait', trait: 'finesse' } }), 0],
  ])('after %s', async (_name, setup, offered) => {
    await roll('Sable', 2, 8, setup());
    expect(play.movesOffered(definition, /reroll/)).toHaveLength(offered);
  });

  test('holds the payout until the roller’s next action', async () => {
    await roll('Sable', 2, 8);
    await play.play(adjustHope('mira', 1));
    expect(table().fear.value).toBe(4);
    await play.play(adjustHope(pc('Sable').id, -1));
    expect(table().fear.value).toBe(5);
  });
});

test('on a phone with no table, Fear is spoken and never applied', async () => {
  await leave('Mira');
  await roll('Mira', 2, 8);
  const thread = await play.play(play.movesOffered(definition, /^Passed/));
  expect(thread.changes.filter(({ spoken }) => spoken)).toEqual([
    { who: 'the GM', text: '+1 Fear', spoken: true },
  ]);
  expect(table().fear.value).toBe(4);
});

test('helpers pay, and the table’s ruling says whether their die stacks', async () => {
  const setup = { advantage: 1, helpers: [pc('Oswin')] };
  expect((await roll('Mira', 5, 2, setup, { advantage: 2, help: 4 })).total).toBe(13);
  await play.play(setRuling('mira', HELP_DICE, 'stack'));
  expect(await roll('Mira', 5, 2, setup, { advantage: 2, help: 4 })).toMatchObject({
    total: 15,
    rulings: { 'help-dice': 'stack' },
  });
  await expect(roll('Mira', 5, 2, setup)).rejects.toThrow('Oswin Vale has 0');
});

describe('attacks', () => {
  test('one roll is checked against each target, and its damage marks those hit', async () => {
    const attack = await roll('Mira', 7, 3, {
      source: weaponOf('Mira'),
      aim: { foes: [foe('Drowned'), foe('Reed Lurker 2')] },
    });
    const dealt = await damage(attack, 2);
    expect([foe('Drowned').hp.value, foe('Reed Lurker 2').hp.value]).toEqual([0, 2]);
    await play.play(addDamageBonus(dealt, '+4'));
    expect(foe('Reed Lurker 2').hp.value).toBe(3);
    await expect(damage(attack, 2)).rejects.toThrow('already been rolled');
  });

  test('an attack with no target can name one afterwards', async () => {
    const attack = await roll('Mira', 9, 3, { source: weaponOf('Mira') });
    await play.play(play.movesOffered(definition, /^Drowned/));
    await damage(attack, 5);
    expect(foe('Drowned').hp.value).toBe(2);
  });

  test('a critical adds the maximum of bonus dice too', async () => {
    const dealt = await damage(
      await roll('Mira', 3, 3, { source: { type: 'unarmed', trait: 'strength' } }),
      1,
    );
    expect((await play.roll(addDamageBonus(dealt, '1d6'), { late: 2 })).total).toBe(
      1 + 2 + 4 + 6 + pc('Mira').level,
    );
  });

  test('a Vulnerable target gives advantage, and attacking ends Hidden', async () => {
    await play.play([
      setCondition(foe('Drowned').id, 'Vulnerable', true),
      setCondition('mira', 'Hidden', true),
    ]);
    const attack = await roll(
      'Mira',
      7,
      3,
      { source: weaponOf('Mira'), aim: { foes: [foe('Drowned')] } },
      { advantage: 5 },
    );
    expect([attack.total, pc('Mira').conditions]).toEqual([17, []]);
  });

  test('an adversary’s natural 20 hits with critical damage, which a character takes once', async () => {
    const setup = {
      reaction: false,
      targets: ['mira'],
      needs: 40,
      advantage: 1,
      disadvantage: 0,
      experiences: [foe('Drowned').experiences[0].id],
    };
    const attack = await play.roll(rollForAdversary(foe('Drowned').id, setup), { d20: [3, 20] });
    expect([attack.total, attack.notes, table().fear.value]).toEqual([24, ['Hits Evasion 40'], 3]);
    const dealt = await damage(attack, 5);
    const take = daggerheart.answers.choose(
      { ...dealt, log: table().id },
      'mira',
      { useArmor: true },
      true,
    );
    expect((await play.play(take)).answers[0].verdict.text).toBe(
      '19 damage: Severe, 2 HP with armor',
    );
    await expect(play.play(take)).rejects.toThrow('already been answered');
  });
});

describe('spells', () => {
  test('several last at once, from a success on, and each can be ended', async () => {
    const fogbank = { source: featureOf('Oswin', 1), aim: { difficulties: [13] } };
    await roll('Oswin', 2, 1, fogbank);
    expect(pc('Oswin').activeSpells).toEqual([]);
    await roll('Oswin', 9, 2, fogbank);
    await play.play(invokeFeature(pc('Oswin').id, pc('Oswin').features[2].id));
    const [fog, light] = pc('Oswin').activeSpells;
    await expect(play.play(endSpell(pc('Oswin').id, light.id, 'gm'))).rejects.toThrow(
      'not temporary',
    );
    await play.play(endSpell(pc('Oswin').id, fog.id, 'gm'));
    expect([pc('Oswin').activeSpells, table().fear.value]).toEqual([[light], 3]);
  });

  test('a damaging one is an attack', async () => {
    const dealt = await damage(await roll('Oswin', 9, 2, { source: featureOf('Oswin', 0) }), 5);
    expect([dealt.total, dealt.verdict]).toEqual([7, 'magic damage']);
  });

  test('need a Spellcast trait', async () => {
    await play.play(saving.edit(pc('Sable').id, pc('Sable'), { ...pc('Sable'), spellcast: null }));
    await expect(roll('Sable', 9, 2, { source: featureOf('Sable', 0) })).rejects.toThrow(
      'no Spellcast trait',
    );
  });
});

test('a group’s reactions yield nothing, and its leader waits for them all', async () => {
  const group = await play.roll(startGroupRoll('mira', [pc('Sable'), { id: null, name: 'Ash' }]));
  const lead = leadGroup(group, setupOf({ source: AGILITY }));
  await play.play(
    supportGroup(group, 0, setupOf({ source: AGILITY, aim: { difficulties: [12] } })),
    { hope: 2, fear: 9 },
  );
  await expect(play.play(lead)).rejects.toThrow('Ash’s result is not in');
  await play.play(reportSupport(group, 1, true));
  expect((await play.roll(lead, { hope: 3, fear: 4 })).total).toBe(11);
  expect([table().fear.value, table().countdowns[0].left.value]).toEqual([5, 7]);
  expect(play.rolls.map(({ stage }) => stage)).toEqual(Array(4).fill('settled'));
});

describe('Tag Team', () => {
  async function withAbsentPartner(side) {
    const team = await play.roll(startTagTeam('mira', { id: null, name: 'Ash' }));
    await play.play(rollInTagTeam(team, 0, setupOf({ source: weaponOf('Mira') })), {
      hope: 2,
      fear: 1,
    });
    await play.play(reportInTagTeam(team, 1, { side, total: 18 }));
    return play.play(chooseInTagTeam(team, 1));
  }

  test('tells an absent partner their Hope, and sums their damage as the chosen type', async () => {
    const thread = await withAbsentPartner('hope');
    expect(thread.changes).toContainEqual({ who: 'Ash', text: '+1 Hope', spoken: true });
    await expect(damage(thread.rolls[0], 4, { type: 'magic' })).rejects.toThrow(
      'Enter Ash’s damage',
    );
    const dealt = await damage(thread.rolls[0], 4, { type: 'magic', partnerDamage: 6 });
    expect([dealt.total, dealt.verdict]).toEqual([14, 'magic damage']);
  });

  test('gives 1 Fear in all under that ruling, and is one roll for countdowns', async () => {
    await play.play(setRuling('mira', TAG_TEAM_FEAR, 'once'));
    await withAbsentPartner('fear');
    expect([table().fear.value, table().countdowns[0].left.value]).toEqual([5, 7]);
  });

  test('is once per session, and a new session keeps Fear', async () => {
    await withAbsentPartner('fear');
    await play.play(adjustHope('mira', 3));
    await expect(withAbsentPartner('fear')).rejects.toThrow('already started');
    await play.play(newSession(table().id));
    await withAbsentPartner('fear');
    expect([table().fear.value, table().sessionNumber]).toEqual([8, 2]);
  });

  test('started on a friend’s phone follows the roll that was chosen there', async () => {
    await play.roll(joinTagTeam('mira', setupOf({ source: weaponOf('Mira') })), {
      hope: 1,
      fear: 2,
    });
    const chosen = await play.roll(play.movesOffered(definition, /^A critical/));
    expect([(await damage(chosen, 4)).total, pc('Mira').hope.value, table().fear.value]).toEqual([
      18, 4, 4,
    ]);
  });

  test('must be finished before the initiator rolls again', async () => {
    await play.play(startTagTeam('mira', pc('Oswin')));
    await expect(roll('Mira', 2, 3)).rejects.toThrow('not finished');
  });
});

test.each([
  ['critical', true, [7, 3, 6], 4],
  ['hope', true, [7, 4, 6], 4],
  ['fear', true, [7, 5, 5], 5],
  ['hope', false, [7, 6, 4], 4],
  ['fear', false, [7, 6, 3], 5],
])('countdowns tick from a roll with %s, success %s', async (side, success, left, fear) => {
  await play.play(
    ['progress', 'consequence'].map((kind) => addCountdown(table().id, kind, kind, '6')),
  );
  await play.play(hearRoll(table().id, side, success, null));
  expect([table().countdowns.map((each) => each.left.value), table().fear.value]).toEqual([
    left,
    fear,
  ]);
});

test('spotlight tokens go one per action roll, and refill when all are spent', async () => {
  const tokens = () => playersAt(play, table()).map(({ tokensLeft }) => tokensLeft);
  await play.play(setTokens(table().id, 1));
  await roll('Oswin', 5, 2, { reaction: true });
  await roll('Mira', 5, 2);
  expect(tokens()).toEqual([0, 1, 1, 1]);
  await expect(play.play(spendToken(table().id, 'mira'))).rejects.toThrow('no token left');
  await play.play(
    ['Sable', 'Oswin', 'Brannoch'].map((name) => spendToken(table().id, pc(name).id)),
  );
  expect(tokens()).toEqual([1, 1, 1, 1]);
});
