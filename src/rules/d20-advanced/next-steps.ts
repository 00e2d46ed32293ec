import type { Move } from '@/rules/core/action/move';
import { hitsOf } from '@/rules/core/attempt/attempt';
import { percent } from '@/rules/core/numbers';
import {
  aimStep,
  bonusStep,
  moveStep,
  offered,
  type MoveStep,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { capitalise, dotted, listed } from '@/rules/core/words';
import { enemiesOf } from './combat';
import { combatantOf, findCombatant, hasHeroDice } from './combatant';
import { contests, type Contest, type SideName } from './contest';
import { recipientsFor, type Recipient } from './pool';
import { fiatSide, interruptsFor, invokeFiat, spendCombatDice } from './rerolls';
import { addBonus, aimAttack, criticalBonus, leadsToEffect, rollEffect, setNumber } from './rolls';

/** CD-25. The target may declare Hero Dice first. */
export interface EffectForm {
  type: 'effect';
  /** The target's name, if they have Hero Dice to declare. */
  hero: string | null;
  steps: (meetsHeroDice: boolean) => MoveStep[];
}

/** CD-3: the GM says who is affected. */
export interface FiatForm {
  type: 'fiat';
  label: string;
  recipients: ReturnType<typeof recipientsFor>;
  likeliest: Recipient[];
  move: (affected: Recipient[]) => Move;
}

export type ContestForm = EffectForm | FiatForm;

function effectForm(state: StepState, record: RollRecord, roll: Roll<Contest>): EffectForm {
  const heroes = hitsOf(roll).filter(({ id }) => hasHeroDice(findCombatant(state, id)));
  const bonus = criticalBonus(roll);
  function steps(meetsHeroDice: boolean): MoveStep[] {
    const usual = moveStep('Roll effect', rollEffect(record, { meetsHeroDice }), {
      sign: 'damage',
    });
    if (bonus === 0) return [{ ...usual, weight: 'main' }];
    const critical = rollEffect(record, { isCritical: true, meetsHeroDice });
    return [
      moveStep(`Critical effect: +${bonus}`, critical, { weight: 'main', sign: 'critical' }),
      usual,
    ];
  }
  return { type: 'effect', hero: listed(heroes.map(({ name }) => name)) || null, steps };
}

function fiatForm(
  state: StepState,
  record: RollRecord,
  { state: contest }: Roll<Contest>,
  side: SideName,
): FiatForm {
  const npc = contest[side];
  const opponent = side === 'active' ? contest.passive : contest.active;
  const recipients = recipientsFor(state, npc?.id ?? record.actor);
  const against = [opponent, ...contest.targets];
  const opponents = recipients.filter(({ recipient }) =>
    against.some((each) =>
      'id' in recipient ? each?.id === recipient.id : each?.name === recipient.name,
    ),
  );
  const likeliest = opponents.length > 0 ? opponents : recipients.slice(-1);
  return {
    type: 'fiat',
    label: `Reroll ${npc?.name}’s ${side === 'active' ? 'roll' : 'Resistance'}`,
    recipients,
    likeliest: likeliest.map(({ recipient }) => recipient),
    move: (affected) => invokeFiat(record, affected),
  };
}

function interruptSteps(state: StepState, record: RollRecord, roll: Roll<Contest>): MoveStep[] {
  const { use, resistance } = roll.state;
  return interruptsFor(state, roll).map(({ side, who, pool, chance, milder }) => {
    const isResisting = side === 'passive';
    const detail = dotted(
      `Best of ${pool}d20 for ${isResisting ? capitalise(resistance ?? '') : `the ${use}`}, for 1 die`,
      chance !== null && `${percent(chance)} to ${isResisting ? 'resist' : 'succeed'}`,
      milder > 0 && percent(milder) !== percent(chance ?? 0) && `${percent(milder)} to take less`,
      use === 'check' && 'if a feat allows',
    );
    return moveStep(`${who.name}: spend Combat Dice`, spendCombatDice(record, side), {
      detail,
      sign: 'dice',
      isRollersOwn: true,
    });
  });
}

export function nextSteps(state: StepState, record: RollRecord): NextStep<ContestForm>[] {
  if (!contests.is(record) || !findCombatant(state, record.actor)) return [];
  const roll = contests.parse(record);
  const { active, passive, isResisting, resistance, use, targets } = roll.state;
  const isUnaimed =
    use === 'attack' && !passive && targets.length === 0 && state.dependents.length === 0;
  const other = isResisting ? active : passive;
  const fiat = fiatSide(state, roll);
  return offered<ContestForm>(
    leadsToEffect(roll) &&
      state.dependents.length === 0 && {
        kind: 'form',
        form: effectForm(state, record, roll),
        isRollersOwn: true,
      },

    ...interruptSteps(state, record, roll),
    fiat && { kind: 'form', form: fiatForm(state, record, roll, fiat) },
    !other?.id &&
      targets.length === 0 &&
      use !== 'plan' && {
        kind: 'number',
        label: isResisting ? 'New total' : capitalise(resistance ?? 'DC'),
        isNeeded: !other,
        move: (value) => setNumber(record, value),
      },
    bonusStep((notation) => addBonus(record, notation)),
    isUnaimed &&
      aimStep(enemiesOf(state, combatantOf(state, record.actor)), (target) =>
        aimAttack(record, target),
      ),
  );
}
