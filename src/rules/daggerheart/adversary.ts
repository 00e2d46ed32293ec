import * as v from 'valibot';
import { action, type Action, type Scene } from '../core/action';
import { defineSheet, type Placed, type ValuesOf } from '../core/define-sheet';
import { formulaOf, formulaSchema } from '../core/notation';
import { refuse } from '../core/refusal';
import { requireName } from '../core/roster';
import { integer, maybe, oneOf, text, track } from '../core/schema';
import { isFull, privateLog, type SheetId } from '../core/sheet';
import { numbered } from '../core/words';
import { creatureEntries, experienceList } from './character';
import { tables } from './table';
import { DAMAGE_TYPES, RANGES } from './traits';

// prettier-ignore
export const ADVERSARY_TYPES = [
  'bruiser', 'horde', 'leader', 'minion', 'ranged', 'skulk', 'social', 'solo', 'standard', 'support',
] as const;

/** DH-30. Adversaries live in the GM's private log. */
export const adversaries = defineSheet('adversary', {
  ...creatureEntries,
  name: text(),
  tier: integer(1),
  type: oneOf(ADVERSARY_TYPES, 'standard'),
  difficulty: integer(12),
  major: maybe(v.number()),
  severe: maybe(v.number()),
  hp: track('HP', 'marks', 4),
  stress: track('Stress', 'marks', 3),
  attackName: text('Attack'),
  attackModifier: integer(),
  range: oneOf(RANGES, 'melee'),
  damage: v.optional(formulaSchema, formulaOf(1, 8)),
  damageType: oneOf(DAMAGE_TYPES, 'physical'),
  experiences: experienceList,
  text: text(),
});

export type AdversaryValues = ValuesOf<typeof adversaries>;
export type Adversary = AdversaryValues & Placed;

export const adversariesAt = (scene: Pick<Scene, 'sheets'>, table: SheetId) =>
  adversaries.inLog(scene, privateLog(table));

export const isDefeated = (foe: AdversaryValues) => isFull(foe.hp);

export function checkThresholds(major: number | null, severe: number | null): void {
  if (major !== null && severe !== null && severe < major) {
    refuse(`The Severe threshold (${severe}) cannot be below the Major threshold (${major}).`);
  }
}

function checked(values: AdversaryValues): AdversaryValues {
  checkThresholds(values.major, values.severe);
  return { ...values, name: requireName(values.name, 'adversary') };
}

export function addAdversary(tableId: SheetId, values: AdversaryValues): Action {
  return action(tableId, 'adversary', (world) => {
    const table = tables.get(world, tableId);
    const taken = adversariesAt(world, table.id).map(({ name }) => name);
    const name = numbered(checked(values).name, taken);
    const place = { id: world.newId(), log: privateLog(table.id) };
    const fresh = { hp: { ...values.hp, value: 0 }, stress: { ...values.stress, value: 0 } };
    return {
      actor: place.id,
      title: `${name} entered`,
      intents: [adversaries.create(place, { ...values, ...fresh, name, conditions: [] })],
    };
  });
}

export function editAdversary(before: Adversary, after: AdversaryValues): Action {
  return action(before.id, 'edit', (world) => ({
    title: `Edited ${before.name}`,
    intents: adversaries.on(adversaries.get(world, before.id)).edit(before, checked(after)),
  }));
}

export function removeAdversary(id: SheetId): Action {
  return action(id, 'adversary', (world) => {
    const foe = adversaries.get(world, id);
    return { title: `Removed ${foe.name}`, intents: [adversaries.on(foe).remove()] };
  });
}
