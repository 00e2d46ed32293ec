import * as v from 'valibot';
import { action, assuming, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { foeEntries } from '@/rules/core/attempt/hiding';
import { recordOf } from '@/rules/core/collections';
import { formulaOf, formulaSchema } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { integer, list, many, oneOf, text, track } from '@/rules/core/sheet/schema';
import { boxes, emptied, filled, resized, roomOn } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { isInCombat } from '@/rules/core/table/combat';
import { ASPECTS, DEFENCES, MOMENTUM, type Aspect } from './terms';

export const TIERS = ['minion', 'thug', 'rival', 'nemesis'] as const;

export const foeAttackList = list({
  name: text(),
  rating: integer(6),
  damage: v.optional(formulaSchema, formulaOf(1, 6)),
});

/** LN-27. */
export const foeSheets = defineSheet('foe', {
  ...foeEntries,
  name: text(),
  tier: oneOf(TIERS, 'thug'),
  initiative: integer(4),
  defense: integer(4),
  body: track('BODY', 'points', 10, 10),
  mind: track('MIND', 'points', 10, 10),
  spirit: track('SPIRIT', 'points', 10, 10),
  soak: integer(),
  defences: many(v.picklist(DEFENCES)),
  resistances: text(),
  phases: track('phases', 'marks', 2),
  attacks: foeAttackList,
  momentum: track('Momentum', 'points', MOMENTUM),
  conditions: list({ name: text() }),
  text: text(),
});
export type FoeValues = ValuesOf<typeof foeSheets>;
export type Foe = FoeValues & Placed;

export const isOut = ({ body }: FoeValues) => body.value === 0;

export function ableFoe(gameState: SheetState, id: SheetId): Foe {
  const foe = foeSheets.get(gameState, id);
  return isOut(foe) ? refuse(`${foe.name} is out of the fight.`) : foe;
}

export const hasSoak = ({ tier }: FoeValues) => tier === 'rival' || tier === 'nemesis';
export const poolsOf = ({ tier }: FoeValues): readonly Aspect[] =>
  tier === 'nemesis' ? ASPECTS : ['body'];

/** LN-27. A phase is marked when it is over, and the last has none after it. */
export const hasNextPhase = ({ tier, phases }: FoeValues) =>
  tier === 'nemesis' && roomOn(phases) > 1;

export const nextPhase = defineMove('next-phase', (id: SheetId) =>
  action(id, 'track', (context) => {
    const foe = foeSheets.get(context, id);
    if (!hasNextPhase(foe)) refuse(`${foe.name} has no phase after this one.`);
    const sheet = foeSheets.on(foe);
    const refills = ASPECTS.map((aspect) => sheet.add(aspect, roomOn(foe[aspect])));
    return {
      title: `Began phase ${foe.phases.value + 2}`,
      intents: [...assuming(quietly(sheet.add('phases', 1))), ...refills],
    };
  }),
);

export const foes = foeSaving(foeSheets, {
  noun: 'foe',
  blank: foeSheets.values({ attacks: [{ id: 'strike', name: 'Strike' }] }),
  check: (typed, before) => {
    requireNames({ attack: typed.attacks });
    const size = (aspect: Aspect) => (typed.tier === 'minion' ? 1 : (typed[aspect].limit ?? 1));
    return { ...typed, ...recordOf(ASPECTS, (aspect) => resized(before[aspect], size(aspect))) };
  },
  fresh: (foe, context, table) => ({
    ...foe,
    ...recordOf(ASPECTS, (aspect) => filled(foe[aspect].limit ?? 1)),
    phases: emptied(foe.phases),
    momentum: isInCombat(context, table) ? filled(MOMENTUM) : boxes(MOMENTUM),
    conditions: [],
  }),
});
