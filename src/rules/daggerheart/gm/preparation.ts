import * as v from 'valibot';
import {
  action,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { orRefuse } from '@/rules/core/action/refusal';
import { requireNames, requireRoomFor } from '@/rules/core/action/saving';
import { parseNotation } from '@/rules/core/dice/notation';
import { type SheetId } from '@/rules/core/ids';
import { plural, sum, times } from '@/rules/core/numbers';
import { defineSheet, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { derived, type Derived } from '@/rules/core/sheet/derived';
import { flag, integer, list, many, maybe, oneOf, text } from '@/rules/core/sheet/schema';
import { defineScenes, sceneEntries } from '@/rules/core/table/scenes';
import { characters } from '../character/character';
import { tierOf } from '../character/derived';
import { adversaries, foes, groupsOf, type AdversaryValues } from '../foes/adversary';
import { environments, environmentSaving } from '../foes/environment';
import { COUNTDOWN_KINDS, LOOPS } from './countdown-kinds';
import { startCountdown, throwStart } from './countdowns';
import { lootSchema } from './giving';
import { leavingScene } from './gm-moves';
import { playersAt } from './spotlight';
import { tables, type Table } from './table';

// DH-32: scenes prepared ahead. Each holds its own copy of its adversaries.

export const plannedCountdowns = list({
  name: text(),
  kind: oneOf(COUNTDOWN_KINDS, 'standard'),
  /** A number, or dice. */
  start: text('6'),
  loop: oneOf(LOOPS, 'once'),
  isSecret: flag(),
});

export const plans = defineSheet('plan', {
  ...sceneEntries,
  players: integer(4),
  tier: integer(1),
  challenge: oneOf(['easier', 'usual', 'harder'], 'usual'),
  /** Everything in it deals more damage. */
  isBoosted: flag(),
  /** For Minions, `count` is of groups as large as the party. */
  lines: many(v.object({ count: v.number(), foe: adversaries.schema })),
  environment: maybe(environments.schema),
  countdowns: plannedCountdowns,
  loot: many(lootSchema),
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
  return derived([
    { label: `For ${plural(players, 'player')}:`, value: 3 * players + 2 },
    ...terms,
  ]);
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

/** The fight as it stands, counted as a scene would be. */
export function planOfFight(gameState: SheetState, table: Table): PlanValues {
  const blank = blankPlan(gameState, table);
  const lines = groupsOf(foes.at(gameState, table.id)).flatMap(([foe, ...others]) =>
    foe ? { foe, count: Math.ceil((others.length + 1) / headsIn(blank, { count: 1, foe })) } : [],
  );
  return { ...blank, lines };
}

function checkPlan(typed: PlanValues): PlanValues {
  requireRoomFor(sum(typed.lines.map((line) => headsIn(typed, line))));
  requireNames({ countdown: typed.countdowns });
  for (const { start } of typed.countdowns) orRefuse(parseNotation(start));
  return typed;
}

function beginning(context: ActionContext, id: SheetId, plan: PlanValues): Intent[] {
  const table = tables.get(context, id);
  const damageBonus = plan.isBoosted ? DAMAGE_BOOST : 0;
  const arriving = plan.lines.flatMap((line) =>
    times(headsIn(plan, line), () => ({ ...line.foe, damageBonus })),
  );
  return [
    ...foes.arrivals(context, id, arriving),
    ...environmentSaving.arrivals(context, id, plan.environment ? [plan.environment] : []),
    ...plan.countdowns.flatMap(({ start, ...countdown }) =>
      startCountdown(
        table,
        { ...countdown, id: context.newId(), isOfScene: countdown.kind !== 'long-term' },
        throwStart(context, start).value,
      ),
    ),
  ];
}

export const scenes = defineScenes({
  sheets: plans,
  check: checkPlan,
  ending: leavingScene,
  beginning,
});

/** A Minion comes as a group as large as the party. */
export const bringIn = defineMove('bring-in', (id: SheetId, foe: AdversaryValues) =>
  action(id, 'foe', (context) => {
    const count = headsIn(blankPlan(context, tables.get(context, id)), { count: 1, foe });
    const arrivals = foes.arrivals(
      context,
      id,
      times(count, () => foes.checked(foe)),
    );
    return {
      actor: arrivals[0]?.effect.sheet ?? id,
      title: `${count > 1 ? `${count} × ` : ''}${foe.name} entered`,
      intents: arrivals,
    };
  }),
);
