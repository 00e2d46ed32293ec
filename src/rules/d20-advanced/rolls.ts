import type { ActionContext, Intent, SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import {
  hasHit,
  hitsOf,
  isWaiting,
  refuseIfWaiting,
  targetOf,
  type Target,
} from '@/rules/core/attempt/attempt';
import { dice, totalOf, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { withLateBonus } from '@/rules/core/roll/late-bonus';
import type { Roll } from '@/rules/core/roll/roll';
import { quietly } from '@/rules/core/sheet/tracks';
import { ruled } from '@/rules/core/table/rulings';
import { isTurnOf } from '@/rules/core/table/turns';
import { combatantOf, combatants, findCombatant } from './combatant';
import {
  contestOf,
  contests,
  judge,
  SIDES,
  withBonuses,
  withNatural,
  type Contest,
  type SideName,
} from './contest';
import { spendPool, type DicePool } from './pool';
import { CRITICAL_BONUS } from './rulings';
import { ownSide, planContest, typedSide, type Setup } from './setup';

type Declared = Partial<Record<SideName, DicePool | null>>;

/** Throws the d20, and any pool that was declared before the outcome was known. */
function throwFor(context: ActionContext, planned: Contest, declared: Declared) {
  let state = planned;
  const thrown: Die[] = [];
  const costs: Intent[] = [];
  for (const name of SIDES) {
    const side = planned[name];
    const pool = declared[name];
    if (!side?.id) continue;
    if (pool) {
      const spent = spendPool(context, combatantOf(context, side.id), pool, name);
      state = { ...state, [name]: { ...side, natural: spent.face, hasSpent: true } };
      thrown.push(...spent.dice);
      costs.push(...spent.costs);
    } else if (name === 'active') {
      thrown.push(...context.throwDice(dice(1, 20, name, 'd20')));
      state = withNatural(state, name, totalOf(thrown));
    }
  }
  return { state, dice: thrown, costs };
}

/** CD-21: actions are counted as a reminder. Feats can give more, so none is refused. */
export const takesAction = (gameState: SheetState, id: SheetId, { kind }: Setup) =>
  kind === 'attack' && isTurnOf(gameState, id);

export const rollContest = defineMove('roll-contest', (id: SheetId, setup: Setup) => ({
  actor: id,
  run: (context) => {
    const who = combatantOf(context, id);
    const { title, contest, rulings } = planContest(context, who, setup);
    const declared: Declared = contest.isResisting
      ? { passive: setup.pool }
      : { active: setup.pool };
    const { costs, ...thrown } = throwFor(context, contest, declared);
    const spent = takesAction(context, id, setup)
      ? [quietly(combatants.on(who).add('actions', -1))]
      : [];
    return contests.begin(context, {
      actor: id,
      title,
      rulings,
      ...thrown,
      costs: [...costs, ...spent],
    });
  },
}));

export const leadsToEffect = (roll: Roll<Contest>) =>
  roll.state.followUp !== null &&
  !isWaiting(roll) &&
  (hasHit(roll) ?? judge(withBonuses(roll), roll.rulings)?.succeeds) !== false;

export const criticalBonus = ({ state, rulings }: Roll<Contest>) =>
  state.active.natural === 20 ? Number(ruled(CRITICAL_BONUS, rulings)) : 0;

interface EffectOptions {
  isCritical?: boolean;
  meetsHeroDice?: boolean;
}

/** CD-25: after a hit. */
export const rollEffect = defineRollMove(
  'roll-effect',
  (attack, { isCritical, meetsHeroDice }: EffectOptions = {}) => ({
    actor: attack.actor,
    thread: attack.thread,
    run: (context) => {
      const roll = contests.get(context, attack.id);
      const { followUp, passive } = roll.state;
      refuseIfWaiting(roll);
      if (!followUp || !leadsToEffect(roll)) refuse('That attack did not hit.');
      if (context.dependents.length > 0) refuse('That attack’s effect has already been rolled.');
      // A roll from before attempts has its target as its passive side.
      const earlier = findCombatant(context, passive?.id ?? null);
      const critical = { label: 'Critical', value: isCritical ? criticalBonus(roll) : 0 };
      const contest = contestOf({
        use: 'effect',
        active: ownSide(combatantOf(context, roll.actor), [...followUp.terms, critical]),
        targets: earlier ? [targetOf(earlier)] : hitsOf(roll),
        meetsHeroDice,
        resistance: followUp.resistance,
      });
      return contests.begin(context, {
        actor: roll.actor,
        title: `${followUp.name} effect`,
        rulings: roll.rulings,
        dependsOn: [roll.thread],
        ...throwFor(context, contest, {}),
      });
    },
  }),
);

/** The other side's number, if it is told after the throw or the GM has rerolled it elsewhere. */
export const setNumber = defineRollMove('set-number', (record, value: number) =>
  contests.change(record, ({ state }) => {
    const side = state.isResisting ? 'active' : 'passive';
    if (state[side]?.id) refuse('That number comes from a sheet on this device.');
    return { state: { ...state, [side]: typedSide(value, state[side]?.name) } };
  }),
);

export const aimAttack = defineRollMove('aim-attack', (record, target: Target) =>
  contests.change(record, ({ state }) => ({ state: { ...state, targets: [target] } })),
);

export const addBonus = defineRollMove('add-contest-bonus', (record, notation: string) =>
  contests.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);
