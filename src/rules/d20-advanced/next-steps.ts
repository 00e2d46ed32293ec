import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { ask } from '@/rules/core/link/requests';
import { percent } from '@/rules/core/numbers';
import {
  bonusStep,
  moveStep,
  offered,
  type MoveStep,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { Roll } from '@/rules/core/roll/roll';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { capitalise, dotted } from '@/rules/core/words';
import { characters, findCombatant, hasHeroDice, npcSheets } from './combatant';
import { contests, type Contest, type SideName } from './contest';
import { recipientsFor, type Recipient } from './pool';
import { fiatSide, interruptsFor, invokeFiat, spendCombatDice } from './rerolls';
import { addBonus, criticalBonus, leadsToEffect, rollEffect, setNumber } from './rolls';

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
  const target = findCombatant(state, roll.state.passive?.id ?? null);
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
  return { type: 'effect', hero: target && hasHeroDice(target) ? target.name : null, steps };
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
  const likeliest = recipients.find(({ label }) => label === opponent?.name) ?? recipients.at(-1);
  return {
    type: 'fiat',
    label: `Reroll ${npc?.name}’s ${side === 'active' ? 'roll' : 'Resistance'}`,
    recipients,
    likeliest: likeliest ? [likeliest.recipient] : [],
    move: (affected) => invokeFiat(record, affected),
  };
}

function interruptSteps(state: StepState, record: RollRecord, roll: Roll<Contest>): MoveStep[] {
  const { use, resistance } = roll.state;
  return interruptsFor(state, roll).map(({ side, who, pool, chance, milder }) => {
    const isResisting = side === 'passive';
    const detail = dotted(
      `Best of ${pool}d20 for ${isResisting ? capitalise(resistance ?? '') : `the ${use}`}`,
      chance !== null && `${percent(chance)} to ${isResisting ? 'resist' : 'succeed'}`,
      milder > 0 && percent(milder) !== percent(chance ?? 0) && `${percent(milder)} to take less`,
      use === 'check' && 'if a feat allows',
    );
    return moveStep(`${who.name}: spend Combat Dice`, spendCombatDice(record, side), {
      detail,
      sign: 'dice',
    });
  });
}

/** An NPC's roll stays on the GM's device, so a linked player gets its total, to meet with their own dice. */
function sendStep(
  state: StepState,
  record: RollRecord,
  { use, passive, resistance }: Contest,
): MoveStep | null {
  const pc = characters.find(state, passive?.id ?? null);
  if (!pc || use !== 'attack' || !state.isRemote(pc.id) || !npcSheets.find(state, record.actor))
    return null;
  const request = {
    kind: 'harm',
    to: pc.id,
    from: record.who,
    what: resistance ?? 'defense',
    amount: record.total,
  };
  const sending = ask(pc.log, `Sent the attack to ${pc.name}`, [request]);
  return moveStep(`Let ${pc.name} answer it`, sending, { sign: 'send' });
}

export function nextSteps(state: StepState, record: RollRecord): NextStep<ContestForm>[] {
  if (!contests.is(record) || !findCombatant(state, record.actor)) return [];
  const roll = contests.parse(record);
  const { active, passive, isResisting, resistance, use } = roll.state;
  const other = isResisting ? active : passive;
  const fiat = fiatSide(state, roll);
  return offered<ContestForm>(
    leadsToEffect(roll) &&
      state.dependents.length === 0 && { kind: 'form', form: effectForm(state, record, roll) },
    sendStep(state, record, roll.state),
    ...interruptSteps(state, record, roll),
    fiat && { kind: 'form', form: fiatForm(state, record, roll, fiat) },
    !other?.id &&
      use !== 'plan' && {
        kind: 'number',
        label: isResisting ? 'New total' : capitalise(resistance ?? 'DC'),
        isNeeded: !other,
        move: (value) => setNumber(record, value),
      },
    bonusStep((notation) => addBonus(record, notation)),
  );
}

/** Whether someone else's roll has gone against this combatant, whose dice could still change it. */
export const canInterrupt = (gameState: SheetState, record: RollRecord, id: SheetId) =>
  contests.is(record) &&
  record.actor !== id &&
  record.outcome === 'success' &&
  interruptsFor(gameState, contests.parse(record)).some(({ who }) => who.id === id);
