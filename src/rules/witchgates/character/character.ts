import * as v from 'valibot';
import { sheetIdSchema } from '@/rules/core/id-schemas';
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
import type { Track } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import { ATTRIBUTES, HARM_TYPES, type Attribute } from '../terms';
import { designEntries } from './benefits';

/** WG-8 */
export const MAX_NOTCHES = 3;
/** WG-10, WG-11 */
export const MAX_LEVEL = 3;
/** WG-19 */
export const MAX_PENALTY = 3;

export const MERIT_KINDS = ['gear', 'innate', 'companion', 'temporary'] as const;
export const SKILL_KINDS = ['skill', 'specialty', 'knack'] as const;
export const PROJECT_KINDS = ['merit', 'story-goal', 'caravan-upgrade'] as const;

export const meritList = list({
  ...designEntries,
  kind: oneOf(MERIT_KINDS, 'gear'),
  drawback: text(),
  /** Each use costs an esoteric (WG-13). */
  fuelled: flag(),
  marks: track('', 'marks', 5),
  /** Boxes that only the GM clears. They share the limit of `marks`. */
  burns: track('', 'quietly'),
});

/** What characters and opponents both have. */
export const holderEntries = { merits: meritList, vulnerable: many(v.picklist(HARM_TYPES)) };

export const namedList = list({ name: text() });

export const skillList = list({
  name: text(),
  kind: oneOf(SKILL_KINDS, 'skill'),
  focus: text(),
  level: integer(1),
});

export const factionList = list({ name: text(), title: text(), rank: track('', 'tally', null, 1) });

export const legacyList = list({
  name: text(),
  signature: text(),
  signatureId: maybe(v.string()),
  drawback: text(),
});

export const orderList = list({
  /** The task. */
  name: text(),
  role: oneOf(['leader', 'member'], 'member'),
  faction: text(),
  /** That faction on this sheet. */
  factionId: maybe(v.string()),
  /** The other party. If their sheet is on this device, it holds the same order. */
  other: text(),
  otherId: maybe(sheetIdSchema),
  reward: text(),
  due: text(),
});

export const projectList = list({
  name: text(),
  kind: oneOf(PROJECT_KINDS, 'merit'),
  progress: track('', 'tally', 6),
});

export const taskList = list({ name: text(), progress: track('', 'tally', 4) });

const notches = (attribute: Attribute) =>
  track(`${capitalise(attribute)} miss-fortune`, 'points', MAX_NOTCHES);

export const characters = defineSheet('character', {
  ...hostEntries,
  ...holderEntries,
  player: text(),
  attributes: v.optional(v.object(each(ATTRIBUTES, integer())), {}),
  insightNotches: notches('insight'),
  perceptionNotches: notches('perception'),
  physiqueNotches: notches('physique'),
  resolveNotches: notches('resolve'),
  skills: skillList,
  legacies: legacyList,
  factions: factionList,
  orders: orderList,
  injuries: list({ name: text(), penalty: track('', 'tally', MAX_PENALTY, 1) }),
  esoterics: namedList,
  lostWords: namedList,
  xp: track('XP', 'points'),
  phrases: list({ name: text(), defining: flag(), session: maybe(v.string()) }),
  projects: projectList,
  tasks: taskList,
  concentration: maybe(v.string()),
  actions: track('Actions', 'quietly'),
  /** The scene's, while the character has no table. */
  aspects: namedList,
});

export type CharacterValues = ValuesOf<typeof characters>;
export type Character = CharacterValues & Placed;
export type Merit = Character['merits'][number];
export type Skill = Character['skills'][number];
export type Order = Character['orders'][number];
export type Project = Character['projects'][number];

export const rowOf = (attribute: Attribute) => `${attribute}Notches` as const;

export const skillName = ({ name, focus }: Skill) => (focus ? `${name} (${focus})` : name);

/** Marked and burned boxes together. */
export function usedBoxes({ marks, burns }: Merit): Track {
  return { ...marks, value: Math.min(marks.limit ?? Infinity, marks.value + burns.value) };
}
