import { expect, test } from 'vitest';
import { formatFormula } from '@/rules/core/dice/notation';
import { heroAtTable } from '@/testing/campaign';
import { adjustTokens } from '../abilities/feature-state';
import { basisOf } from '../roll/roll-source';
import { companionFeatureOf, saveCompanion } from './companion';
import { companionFigures, NEW_COMPANION } from './companion-sheet';
import { takeRest } from './rest';

async function ranger(level, ...options) {
  const at = await heroAtTable(
    { className: 'Ranger', subclass: 'Beastbound', ancestry: 'Human' },
    { level },
  );
  const { id } = at.hero();
  const training = options.map((option) => ({ option, experience: 0 }));
  await at.play.play(
    saveCompanion(id, { ...NEW_COMPANION, name: 'Pip', experiences: ['Swimmer'], training }),
  );
  const feature = () => companionFeatureOf(at.hero());
  return {
    ...at,
    feature,
    hurt: (by) => at.play.play(adjustTokens(id, feature().id, by)),
    rest: (length, ...moves) =>
      at.play.play(
        takeRest(id, { length, moves: moves.map((move) => ({ move })), isInterrupted: false }),
        { rest: 1, fear: 1 },
      ),
  };
}

test('its level-ups change its figures, and its ranger’s Hope', async () => {
  const { hero, feature } = await ranger(
    7,
    'vicious',
    'reach',
    'aware',
    'resilient',
    'intelligent',
    'light',
  );
  expect(companionFigures(hero().companion)).toEqual({
    evasion: 12,
    stress: 4,
    die: 8,
    range: 'very-close',
    experiences: [{ name: 'Swimmer', bonus: 3 }],
  });
  expect(hero().hope.limit).toBe(7);
  const { strike } = basisOf(hero(), { type: 'feature', id: feature().id, call: 0 });
  expect(formatFormula(strike.formula)).toBe('3d8');
});

test('it has one option for each level gained, and three Vicious in all', async () => {
  await expect(ranger(2, 'aware', 'aware')).rejects.toThrow('1 level-up option');
  await expect(ranger(9, 'vicious', 'vicious', 'reach', 'reach')).rejects.toThrow(
    'as often as it can be',
  );
});

test('it clears Stress with its ranger, but once away only at a long rest', async () => {
  const { feature, hurt, rest } = await ranger(1);
  await hurt(2);
  await rest('short', 'clear-stress');
  expect(feature().tokens.value).toBe(0);
  await hurt(3);
  await rest('short', 'clear-stress');
  expect([feature().tokens.value, feature().abilities]).toEqual([3, []]);
  await rest('long');
  expect(feature().tokens.value).toBe(2);
});
