import { expect, test } from 'vitest';
import { linesOf } from '../abilities/wording/abilities';
import { groupAttack } from '../content/bestiary/write';
import { foeFeature } from './adversary';
import { rulesInText } from './foe-text';

const read = (name, kind, text) => rulesInText(foeFeature(name, kind, text));
const words = (...feature) =>
  linesOf(read(...feature), 'gm')
    .map(({ text }) => text)
    .join(' ');

test.each([
  [
    'action',
    'Mark a Stress to make an attack against a target within Close range. On a success, deal 2d6+1 direct magic damage and they must mark a Stress.',
    'For 1 Stress: 1 character within Close range. Attack. On a hit, deal 2d6+1 direct magic damage, they mark 1 Stress.',
  ],
  [
    'action',
    'Spend 2 Fear to honk. All targets within Far range must make a Presence Reaction Roll (14). Targets who fail take 1d8 physical damage. Targets who succeed take half damage.',
    'For 2 Fear: Any characters within Far range. They pass a Presence reaction roll (14) or take 1d8 physical damage (if they pass: take half damage).',
  ],
  [
    'action',
    'Once per scene, spend a Fear to summon two Candle Imps, who waddle in.',
    'For 1 Fear: Summon Candle Imp (2).',
  ],
  [
    'reaction',
    'When the Goose takes Severe damage, all creatures within Melee range take 1d4 physical damage.',
    'After it is hit for Severe damage: Any characters within Melee range. Deal 1d4 physical damage.',
  ],
  ['passive', 'The Goose is resistant to magic damage.', 'Resistance (magic).'],
  ['passive', 'If it rains, its peck deals 3d6 physical damage.', ''],
])('reads a %s: %s', (kind, text, expected) => {
  expect(words('Honk', kind, text)).toBe(expected);
});

test('a known feature is read as the built-in one is written', () => {
  const text = 'Spend a Fear to have the flock share a roll. They deal 3 physical damage each.';
  expect(read('Group Attack', 'action', text).abilities).toEqual(
    groupAttack(3, 'physical').abilities,
  );
});
