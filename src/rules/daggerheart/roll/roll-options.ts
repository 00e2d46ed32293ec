import type { Intent } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { drop, type DiceSource, type Die } from '@/rules/core/dice/dice';
import { canPayFor } from '../abilities/costs';
import { modifiersOf, type Occasion } from '../abilities/in-play';
import type { Modifier, ModifierKind } from '../abilities/modifier';
import { characters, type Character } from '../character/character';
import { tokenLimit } from '../character/derived';

// DH-13 and DH-34: features that change a duality roll after the dice have landed.

const CHANGES = ['reroll-hope', 'reroll-both', 'fear-to-hope'] as const;

export const CHANGE_NAMES: Partial<Record<ModifierKind, string>> = {
  'reroll-hope': 'reroll Hope die',
  'reroll-both': 'reroll both dice',
  'fear-to-hope': 'make it Hope',
};

/** Each once per roll, and only if it can be paid for. */
export const changesOffered = (pc: Character, occasion: Occasion, used: readonly string[]) =>
  grantsFitting(pc, CHANGES, occasion).filter(
    ({ feature }) => !used.includes(feature.id) && canPayFor(pc, feature),
  );

export const changeOf = (
  pc: Character,
  occasion: Occasion,
  used: readonly string[],
  featureId: string,
) =>
  grantsFitting(pc, CHANGES, occasion).find(
    ({ feature }) => feature.id === featureId && !used.includes(featureId),
  ) ?? refuse(`${pc.name} has no feature left that changes this roll.`);

/** The new faces stand, even if they are worse. */
export function rerolled(throwDice: DiceSource, thrown: readonly Die[], { does }: Modifier): Die[] {
  const roles = { 'reroll-hope': ['hope'], 'reroll-both': ['hope', 'fear'] };
  const isReplaced = (die: Die) =>
    (does === 'reroll-hope' || does === 'reroll-both') &&
    roles[does].includes(die.role) &&
    !die.dropped;
  const specs = thrown.filter(isReplaced).map(({ sides, role, label }) => ({ sides, role, label }));
  return [...throwDice(specs), ...thrown.map((die) => (isReplaced(die) ? drop(die) : die))];
}

/** What a roll's outcome earns from features. */
export const featureRewards = (pc: Character, occasion: Occasion): Intent[] =>
  modifiersOf(pc, ['earn-hope', 'earn-token'], occasion).flatMap(({ feature, modifier }) => {
    if (modifier.does === 'earn-hope') return [characters.on(pc).add('hope', modifier.amount)];
    const hasRoom = feature.tokens.value < (tokenLimit(pc, feature) ?? 0);
    return hasRoom ? [characters.on(pc).item('features', feature).add('tokens', 1)] : [];
  });
