import * as v from 'valibot';
import { action, assuming } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { recordOf, unique } from '@/rules/core/collections';
import { counted, dice, drop, termOf, totalOf, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sum, sumOf } from '@/rules/core/numbers';
import { defineRoll } from '@/rules/core/roll/roll';
import { emptied, resized, roomOn, type Track } from '@/rules/core/sheet/sheet';
import { requireLevelBefore } from '@/rules/core/table/roster';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { hunters, type Hunter, type HunterValues } from './creature';
import { regainHp, setFatigue } from './harm';
import { maxCharges, maxHp } from './numbers';
import { REST_FATIGUE } from './rulings';
import { hasStatus } from './status-table';
import { endTimedStatuses, loseStatus } from './statuses';
import { ATTRIBUTES, TOP_LEVEL, type Attribute } from './terms';

export const POINT_BUDGET = 30;
const LOWEST_BOUGHT = 8;
const COSTS = [0, 1, 2, 3, 4, 6, 8, 10, 12];

/** OB-8. Null if a score is one that points cannot buy. */
export function pointsSpent({ scores }: HunterValues): number | null {
  const costs = ATTRIBUTES.flatMap((attribute) => COSTS[scores[attribute] - LOWEST_BOUGHT] ?? []);
  return costs.length === ATTRIBUTES.length ? sum(costs) : null;
}

/** The tracks whose sizes follow from the scores and the level. */
const refitted = (after: HunterValues, before: HunterValues, fit = resized): HunterValues => ({
  ...after,
  hp: fit(before.hp, maxHp(after).value),
  charges: fit(before.charges, maxCharges(after)),
});

/** OB-11: what a level adds to the maximum it adds to what is left, but it neither fells nor wakes anyone. */
const grown = (pool: Track, limit: number): Track => ({
  value: pool.value === 0 ? 0 : Math.max(1, limit - roomOn(pool)),
  limit,
});

export const saving = characterSaving(hunters, hunters.values({}), (typed, before) => {
  requireNames({ attack: typed.attacks, armour: typed.armour, trait: typed.traits });
  return refitted(typed, before);
});

const changing = (hunter: Hunter, change: Partial<HunterValues>) =>
  assuming(...hunters.on(hunter).edit(hunter, refitted({ ...hunter, ...change }, hunter, grown)));

/** OB-13. `raised` is empty at the levels that raise no attribute. */
export const levelUp = defineMove(
  'level-up',
  (id: SheetId, level: number, raised: readonly Attribute[]) =>
    action(id, 'level', (context) => {
      const hunter = hunters.get(context, id);
      requireLevelBefore(hunter, level);
      if (hunter.level >= TOP_LEVEL) refuse(`${TOP_LEVEL} is the top level.`);
      if (raised.length !== 0 && unique(raised).length !== 2)
        refuse('Raise two attributes, or none.');
      const scores = recordOf(
        ATTRIBUTES,
        (name) => hunter.scores[name] + Number(raised.includes(name)),
      );

      return {
        title: `Reached level ${level}`,
        intents: changing(hunter, { level, scores, xp: emptied(hunter.xp) }),
      };
    }),
);

const REROLL_BELOW = 4;

export const hpRolls = defineRoll({
  id: 'hp',
  state: v.object({ level: v.number() }),
  read: ({ dice }) => {
    const terms = counted(dice).map((die) => termOf(die));
    return { terms, total: sumOf(terms), verdict: 'HP, before Durability' };
  },
  payouts: ({ actor, dice, state }, gameState) => {
    const hunter = hunters.get(gameState, actor);
    return {
      hp: changing(hunter, {
        hpRolls: { ...hunter.hpRolls, [state.level]: totalOf(counted(dice)) },
      }),
    };
  },
});

export const hasRolledHp = (hunter: HunterValues) => hunter.hpRolls[hunter.level] !== undefined;
export const hpDice = (level: number) => dice(level === 1 ? 2 : 1, 8, 'hp', 'd8');

/** OB-11: in place of the present level's fixed HP. */
export const rollHp = defineMove('roll-hp', (id: SheetId) => ({
  actor: id,
  run: (context) => {
    const hunter = hunters.get(context, id);
    const { level } = hunter;
    if (hasRolledHp(hunter)) refuse(`The HP for level ${level} are already rolled.`);
    const dice = context.throwDice(hpDice(level));
    return hpRolls.begin(context, {
      actor: id,
      title: `HP for level ${level}`,
      state: { level },
      dice,
    });
  },
}));

export const canReroll = ({ role, face, dropped }: Die) =>
  role === 'hp' && face < REROLL_BELOW && !dropped;

export const rerollHp = defineRollMove('reroll-hp', (record, at: number) =>
  hpRolls.change(record, (roll, context) => {
    const die = roll.dice[at];
    if (!die || !canReroll(die))
      refuse(`Only a d8 under ${REROLL_BELOW} can be rerolled, and only once.`);
    return {
      dice: [...roll.dice.with(at, drop(die)), ...context.throwDice(dice(1, 8, 'reroll', 'd8'))],
    };
  }),
);

/** OB-15. */
export const rest = defineMove('rest', (id: SheetId, isArmed: boolean) =>
  action(id, 'rest', (context) => {
    const hunter = hunters.get(context, id);
    const clearsAll = ruled(REST_FATIGUE, rulingsAt(context, id)) === 'all';
    const fatigue = Math.max(isArmed ? 1 : 0, clearsAll ? 0 : hunter.fatigue.value - 1);
    const missing =
      maxHp({ ...hunter, fatigue: { value: fatigue, limit: null } }).value - hunter.hp.value;
    const heals = missing > 0 && !hasStatus(hunter, 'Antihealing');
    return {
      title: isArmed ? 'Rested, armed' : 'Rested',
      intents: [
        ...setFatigue(hunter, fatigue),
        ...(heals ? regainHp(hunter, missing) : []),
        ...endTimedStatuses(hunter),
        hunters.on(hunter).add('charges', roomOn(hunter.charges)),
      ],
    };
  }),
);

export type Downtime = 'relax' | 'train' | { recover: string | null };

/** OB-16. Recovering also ends the named status. */
export const spendDowntime = defineMove('spend-downtime', (id: SheetId, downtime: Downtime) =>
  action(id, 'rest', (context) => {
    const hunter = hunters.get(context, id);
    if (typeof downtime === 'object') {
      return {
        title: 'Recovered',
        intents: [...setFatigue(hunter, 0), ...loseStatus(hunter, downtime.recover)],
      };
    }
    const edge = `Edge on one ${downtime === 'relax' ? 'core check' : 'attack'}`;
    return {
      title: downtime === 'relax' ? 'Relaxed' : 'Trained',
      intents: [hunters.on(hunter).set('boon', downtime, edge)],
    };
  }),
);
