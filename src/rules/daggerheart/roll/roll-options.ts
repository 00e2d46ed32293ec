import type { Intent, SheetState } from '@/rules/core/action/action';
import { counted, drop, type DiceSource, type Die } from '@/rules/core/dice/dice';
import { canPayFor } from '../abilities/costs';
import {
  abilitiesOffered,
  doesTo,
  type Applying,
  type Occasion,
  type Usable,
} from '../abilities/in-play';
import type { ModifierKind } from '../abilities/modifier';
import { NO_DICE, runAutomatic } from '../abilities/running';
import type { Character } from '../character/character';

// DH-13 and DH-34: features that change a duality roll after the dice have landed.

const REROLLED: Partial<Record<ModifierKind, string[]>> = {
  'reroll-hope': ['hope'],
  'reroll-fear': ['fear'],
  'reroll-both': ['hope', 'fear'],
};

const CHANGE_NAMES: Partial<Record<ModifierKind, string>> = {
  'reroll-hope': 'reroll Hope die',
  'reroll-fear': 'reroll Fear die',
  'reroll-both': 'reroll both dice',
  'swap-dice': 'swap the dice',
  'fear-to-hope': 'make it Hope',
  'to-fear': 'make it Fear',
};

/** Modifiers that a roll remembers, and is judged by. */
export const RESULT_CHANGES = [
  'succeed',
  'to-fear',
  'to-critical',
  'forgo-hope',
  'forgo-fear',
  'no-damage',
] as const;

export const resultChangesIn = (all: readonly Applying[]) =>
  RESULT_CHANGES.filter((kind) => all.some(({ modifier }) => modifier.does === kind));

/** How many more targets it brings in. */
export const spreadOf = ({ ability: { modifiers = [] } }: Usable) =>
  modifiers.find(({ does }) => does === 'spread' || does === 'spread-half');

/** Whether it can change the roll's Hope or Fear, so that those must wait for it. */
export const changesSide = ({ ability: { modifiers = [] } }: Usable) =>
  modifiers.some(({ does }) => does in CHANGE_NAMES);

export function describeChange({ name, face, ability: { modifiers = [] } }: Usable): string {
  const change =
    face === undefined
      ? modifiers.map(({ does }) => CHANGE_NAMES[does]).find(Boolean)
      : `${modifiers.some(({ does }) => does === 'reduce') ? 'take off' : 'add'} ${face}`;
  return change ? `${name}: ${change}` : name;
}

/** Each as often as it repeats, and only if it can be paid for. */
export const changesOffered = (pc: Character, occasion: Occasion, used: readonly string[]) =>
  abilitiesOffered(pc, { ...occasion, at: 'rolled' }).filter(
    (usable) =>
      used.filter((key) => key === usable.key).length < (usable.ability.repeats ?? 1) &&
      canPayFor(pc, usable),
  );

function swapped(die: Die, thrown: readonly Die[]): Die {
  const otherRole = { hope: 'fear', fear: 'hope' }[die.role];
  const other = !die.dropped && counted(thrown).find(({ role }) => role === otherRole);
  return other ? { ...die, sides: other.sides, face: other.face } : die;
}

/** The new faces stand, even if they are worse. */
export function rerolled(throwDice: DiceSource, thrown: readonly Die[], usable: Usable): Die[] {
  if (doesTo(usable, 'swap-dice')) return thrown.map((die) => swapped(die, thrown));
  const roles = (usable.ability.modifiers ?? []).flatMap(({ does }) => REROLLED[does] ?? []);
  const ones = (usable.ability.modifiers ?? []).filter(({ does }) => does === 'reroll-ones');
  const isLow = ({ face, label }: Die) => face === 1 && ones.some(({ diceOf }) => diceOf === label);
  const isReplaced = (die: Die) => (roles.includes(die.role) || isLow(die)) && !die.dropped;
  const specs = thrown.filter(isReplaced).map(({ sides, role, label }) => ({ sides, role, label }));
  return [
    ...(specs.length > 0 ? throwDice(specs) : []),
    ...thrown.map((die) => (isReplaced(die) ? drop(die) : die)),
  ];
}

/** What a roll's outcome earns from features. */
export const featureRewards = (
  gameState: SheetState,
  pc: Character,
  occasion: Occasion,
): Intent[] => runAutomatic(gameState, NO_DICE, pc, { ...occasion, at: 'rolled' }).intents;
