import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { foeEntries } from '@/rules/core/attempt/hiding';
import type { SheetId } from '@/rules/core/ids';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import {
  each,
  flag,
  hostEntries,
  integer,
  list,
  many,
  maybe,
  oneOf,
  text,
  track,
} from '@/rules/core/sheet/schema';
import { privateLog } from '@/rules/core/sheet/sheet';
import { combatEntries } from '@/rules/core/table/combat';
import { ATTRIBUTES, DAMAGE_DICE, DAMAGE_TYPES } from './terms';

// What Hunters and Horrors have in common.

/** OB-12: the score that an item needs. */
const requirement = maybe(v.object({ attribute: v.picklist(ATTRIBUTES), score: v.number() }));

/** OB-19, OB-25: a weapon or an ability. */
export const attackList = list({
  name: text(),
  /** With none, the core attribute. */
  attribute: maybe(v.picklist(ATTRIBUTES)),
  bonus: integer(),
  die: v.optional(v.nullable(v.picklist(DAMAGE_DICE)), 6),
  /** With none, as many as that attribute's modifier. */
  diceCount: maybe(v.number()),
  flat: integer(),
  type: oneOf(DAMAGE_TYPES, 'impact'),
  critFloor: integer(10),
  takes: oneOf(['action', 'bonus-action', 'reaction'], 'action'),
  charges: integer(),
  range: text(),
  /** In place of an attack roll, its targets check this against the Core Threshold. */
  forces: maybe(v.picklist(ATTRIBUTES)),
  /** The status that a hit, or a failed check, gives. */
  inflicts: v.optional(v.nullable(v.string())),
  requirement,
  text: text(),
});

export const armourList = list({ name: text(), bonus: integer(1), requirement });
export const traitList = list({
  name: text(),
  charges: integer(),
  htBonus: integer(),
  text: text(),
});

const creatureEntries = {
  name: text(),
  level: v.optional(v.number(), 1),
  scores: v.optional(v.object(each(ATTRIBUTES, integer(10))), {}),
  core: oneOf(ATTRIBUTES, 'strength'),
  hp: track('HP', 'points', 10, 10),
  charges: track('Charges', 'points', 1, 1),
  fatigue: track('Fatigue', 'points'),
  cover: track('cover', 'points'),
  speed: integer(30),
  htByHand: maybe(v.number()),
  ctByHand: maybe(v.number()),
  chargesByHand: maybe(v.number()),
  attacks: attackList,
  armour: armourList,
  traits: traitList,
  resistant: many(v.picklist(DAMAGE_TYPES)),
  vulnerable: many(v.picklist(DAMAGE_TYPES)),
  statuses: list({
    name: text(),
    turns: maybe(v.number()),
    threshold: maybe(v.number()),
    /** It came during its victim's present turn, which does not count against it. */
    isNew: v.optional(v.boolean()),
  }),
  initiative: maybe(v.number()),
  actions: track('action', 'points', 1),
  bonusActions: track('bonus action', 'points', 1),
  isSprinting: flag(),
};

export const hunters = defineSheet('character', {
  ...hostEntries,
  ...combatEntries,
  ...creatureEntries,
  player: text(),
  archetype: text(),
  /** OB-11: what each level's dice gave, where they were rolled. */
  hpRolls: v.optional(v.record(v.string(), v.number()), {}),
  hpByHand: maybe(v.number()),
  xp: track('XP', 'points'),
  xpTarget: maybe(v.number()),
  /** OB-16: an edge earned in downtime. */
  boon: maybe(v.picklist(['relax', 'train'])),
  gear: text(),
});

export const horrorSheets = defineSheet('horror', {
  ...creatureEntries,
  ...foeEntries,
  kind: text(),
  reactions: track('reactions', 'points', 1, 1),
  text: text(),
});

export type HunterValues = ValuesOf<typeof hunters>;
export type Hunter = HunterValues & Placed;
export type HorrorValues = ValuesOf<typeof horrorSheets>;
export type Horror = HorrorValues & Placed;
export type CreatureValues = HunterValues | HorrorValues;
export type Creature = Hunter | Horror;
export type Attack = Creature['attacks'][number];

/** For effects that suit either kind. */
export const creatures = { on: defineSheet('creature', creatureEntries).on };

export const isHunter = <T extends CreatureValues>(creature: T): creature is T & HunterValues =>
  'archetype' in creature;

export const findCreature = (gameState: SheetState, id: SheetId | null): Creature | undefined =>
  hunters.find(gameState, id) ?? horrorSheets.find(gameState, id);

export const creatureOf = (gameState: SheetState, id: SheetId): Creature =>
  hunters.find(gameState, id) ?? horrorSheets.get(gameState, id);

export const creaturesAt = (gameState: SheetState, host: SheetId): Creature[] => [
  ...hunters.inLog(gameState, host),
  ...horrorSheets.inLog(gameState, privateLog(host)),
];

/** OB-21: a Hunter at 0 HP is Unconscious, and stays in the order. */
export const isOut = (creature: CreatureValues) => !isHunter(creature) && creature.hp.value === 0;
