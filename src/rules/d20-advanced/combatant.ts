import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { foeEntries } from '@/rules/core/attempt/hiding';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { hasCondition } from '@/rules/core/sheet/conditions';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import {
  each,
  hostEntries,
  integer,
  list,
  maybe,
  oneOf,
  text,
  track,
} from '@/rules/core/sheet/schema';
import { privateLog } from '@/rules/core/sheet/sheet';
import { combatEntries } from '@/rules/core/table/combat';
import { ruleNameOf } from './known-names';
import { ABILITIES, FEAT_TYPES, MODULES, RESISTANCES } from './terms';

// Player characters and NPCs have the same numbers.

const ranked = { ranks: integer(), misc: integer() };

/** The skill or feat of the rules that it stands for, under a name of its own. Empty is none. */
const countsAs = v.optional(v.string());

export const skillList = list({
  name: text(),
  countsAs,
  ability: oneOf(ABILITIES, 'dexterity'),
  ...ranked,
});

/** CD-20. */
export const attackList = list({
  name: text(),
  reach: oneOf(['melee', 'ranged', 'area'], 'melee'),
  bonus: integer(),
  effect: integer(),
  resistance: oneOf(RESISTANCES, 'toughness'),
});

export const DICE_MOVES = ['gain', 'spend', 'give', 'strip'] as const;
export const FEAT_KINDS = ['feat', 'maneuver', 'stunt'] as const;

/** CD-14: all are the user's own. */
export const featList = list({
  name: text(),
  countsAs,
  kind: oneOf(FEAT_KINDS, 'feat'),
  type: oneOf(FEAT_TYPES, 'general'),
  ranks: integer(1),
  move: maybe(v.picklist(DICE_MOVES)),
  dice: integer(1),
  text: text(),
});

export const fxList = list({
  name: text(),
  rank: integer(1),
  baseCost: integer(1),
  fixedCost: integer(),
  text: text(),
});

const combatantEntries = {
  name: text(),
  powerLevel: integer(4),
  abilities: v.optional(v.object(each(ABILITIES, integer())), {}),
  resistances: v.optional(v.object(each(RESISTANCES, v.optional(v.object(ranked), {}))), {}),
  skills: skillList,
  attacks: attackList,
  feats: featList,
  fx: fxList,
  role: text(),
  roleAbility: text(),
  roleEarns: text(),
  gear: text(),
  combatDice: track('Combat Dice', 'points'),
  /** CD-13: how many of the Combat Dice lapse with the plan. */
  lapsingDice: track('', 'quietly'),
  heroDice: track('Hero Dice', 'points'),
  injuries: track('Injured', 'tally'),
  stunned: track('Stunned', 'tally', 2),
  /** How much of that was in force when this turn began, and so ends with it. */
  stunServed: integer(),
  actions: track('actions', 'points', 2),
  conditions: list({ name: text() }),
  initiative: maybe(v.number()),
  /** CD-12: the Wits total of a plan that is ready, and the plan that is in force. */
  readiedPlan: maybe(v.number()),
  plan: maybe(v.object({ total: v.number(), round: v.number() })),
};

export const characters = defineSheet('character', {
  ...hostEntries,
  ...combatEntries,
  ...combatantEntries,
  player: text(),
  modules: v.optional(v.array(v.picklist(MODULES)), [...MODULES]),
});
export const npcSheets = defineSheet('npc', { ...combatantEntries, ...foeEntries });

export type CharacterValues = ValuesOf<typeof characters>;
export type Character = CharacterValues & Placed;
export type CombatantValues = ValuesOf<typeof npcSheets>;
export type Combatant = CombatantValues & Placed;
export type Attack = Combatant['attacks'][number];
export type Skill = Combatant['skills'][number];
export type Feat = Combatant['feats'][number];

/** For effects that suit either kind. */
export const combatants = { on: npcSheets.on };

export const findCombatant = (gameState: SheetState, id: SheetId | null): Combatant | undefined =>
  characters.find(gameState, id) ?? npcSheets.find(gameState, id);

export const combatantOf = (gameState: SheetState, id: SheetId): Combatant =>
  npcSheets.find(gameState, id) ?? characters.get(gameState, id);

export const combatantsAt = (gameState: SheetState, host: SheetId): Combatant[] => [
  ...characters.inLog(gameState, host),
  ...npcSheets.inLog(gameState, privateLog(host)),
];

const downedBy = (who: CombatantValues) =>
  ['Dead', 'Dying', 'Helpless'].find((name) => hasCondition(who, name));

export const isDown = (who: CombatantValues) => downedBy(who) !== undefined;

export function requireAble(who: CombatantValues): void {
  const condition = downedBy(who);
  if (condition) refuse(`${who.name} is ${condition}, and cannot act.`);
}

export const featRanks = ({ feats }: CombatantValues, name: string) =>
  sum(feats.filter((feat) => ruleNameOf(feat) === name).map(({ ranks }) => ranks));

export const hasHeroDice = (who: CombatantValues | undefined) => (who?.heroDice.value ?? 0) > 0;
