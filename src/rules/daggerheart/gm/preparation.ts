import * as v from 'valibot';
import { action, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { plural, sum, times } from '@/rules/core/numbers';
import { defineSheet, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { derived, type Derived } from '@/rules/core/sheet/derived';
import { flag, integer, many, maybe, oneOf, text } from '@/rules/core/sheet/schema';
import { privateLog } from '@/rules/core/sheet/sheet';
import { requireName } from '@/rules/core/table/roster';
import { numbered } from '@/rules/core/words';
import { characters } from '../character/character';
import { tierOf } from '../character/derived';
import { adversaries, unharmed, type AdversaryValues } from './adversary';
import { environments } from './environment';
import { playersAt } from './spotlight';
import type { Table } from './table';

// DH-32: encounters prepared ahead, in the GM's private log. Each holds its own copy of its adversaries.

export const plans = defineSheet('plan', {
  name: text(),
  players: integer(4),
  tier: integer(1),
  challenge: oneOf(['easier', 'usual', 'harder'], 'usual'),
  /** Everything in it deals more damage. */
  isBoosted: flag(),
  /** For Minions, `count` is of groups as large as the party. */
  lines: many(v.object({ count: v.number(), foe: adversaries.schema })),
  environment: maybe(environments.schema),
});

export type PlanValues = ValuesOf<typeof plans>;

export const DAMAGE_BOOST = 2;

// prettier-ignore
export const BATTLE_POINTS: Record<AdversaryValues['type'], number> = {
  minion: 1, social: 1, support: 1, horde: 2, ranged: 2, skulk: 2, standard: 2, leader: 3, bruiser: 4, solo: 5,
};

export const pointsSpent = ({ lines }: PlanValues) =>
  sum(lines.map(({ count, foe }) => count * BATTLE_POINTS[foe.type]));

export function budgetOf({ players, tier, challenge, isBoosted, lines }: PlanValues): Derived {
  const countOf = (...types: AdversaryValues['type'][]) =>
    sum(lines.filter(({ foe }) => types.includes(foe.type)).map(({ count }) => count));
  const adjustments: [applies: boolean, label: string, value: number][] = [
    [challenge === 'easier', 'Easier', -1],
    [challenge === 'harder', 'Harder', 2],
    [countOf('solo') >= 2, 'Two or more Solos', -2],
    [isBoosted, 'More damage', -2],
    [lines.some(({ foe }) => foe.tier < tier), 'A lower tier', 1],
    [
      lines.length > 0 && countOf('bruiser', 'horde', 'leader', 'solo') === 0,
      'No Bruiser, Horde, Leader or Solo',
      1,
    ],
  ];
  const terms = adjustments
    .filter(([applies]) => applies)
    .map(([, label, value]) => ({ label, value }));
  return derived([{ label: plural(players, 'player'), value: 3 * players + 2 }, ...terms]);
}

export const headsIn = ({ players }: PlanValues, { count, foe }: PlanValues['lines'][number]) =>
  count * (foe.type === 'minion' ? players : 1);

/** A new plan, sized for the party. */
export function blankPlan(gameState: SheetState, table: Table): PlanValues {
  const levels = characters.inLog(gameState, table.log).map(({ level }) => level);
  return plans.values({
    players: playersAt(gameState, table).length || undefined,
    tier: tierOf(Math.max(1, ...levels)),
  });
}

export const plansAt = (gameState: SheetState, table: SheetId) =>
  plans.inLog(gameState, privateLog(table));

/** With no id, it is a new one. */
export const savePlan = defineMove(
  'save-plan',
  (table: SheetId, id: SheetId | null, typed: PlanValues) =>
    action(table, 'plan', (context) => {
      const values = { ...typed, name: requireName(typed.name, 'encounter') };
      if (values.lines.length === 0 && !values.environment)
        refuse('Add an adversary or an environment first.');
      const old = plans.find(context, id);
      const place = old ?? { id: toSheetId(context.newId()), log: privateLog(table) };
      return {
        actor: place.id,
        title: `Prepared ${values.name}`,
        intents: old ? plans.on(old).edit(old, values) : [plans.create(place, values)],
      };
    }),
);

/** It takes the place of whatever is there. The plan stays, to be used again. */
export const startPlan = defineMove('start-plan', (id: SheetId) =>
  action(id, 'foe', (context) => {
    const plan = plans.get(context, id);
    const place = () => ({ id: toSheetId(context.newId()), log: plan.log });
    const leaving = [
      ...adversaries.inLog(context, plan.log),
      ...environments.inLog(context, plan.log),
    ].map((each) => adversaries.on(each).remove());
    const names: string[] = [];
    const arrivals = plan.lines.flatMap((line) =>
      times(headsIn(plan, line), () => {
        const name = numbered(line.foe.name, names);
        names.push(name);
        return adversaries.create(place(), {
          ...unharmed(line.foe),
          name,
          damageBonus: plan.isBoosted ? DAMAGE_BOOST : 0,
        });
      }),
    );
    const setting = plan.environment ? [environments.create(place(), plan.environment)] : [];
    return { title: `${plan.name} began`, intents: [...leaving, ...arrivals, ...setting] };
  }),
);
