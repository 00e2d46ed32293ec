import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import type { Target } from '@/rules/core/attempt/attempt';
import { nameOf } from '@/rules/core/sheet/sheet';
import { listed } from '@/rules/core/words';
import { attempts, describeStrike, type Strike } from '../attempts';
import type { Character } from '../character/character';
import { putAspect } from '../gm/aspects';
import { EFFECTS } from '../terms';
import type { GoalOf, Outcome } from './goal';

type Attack = GoalOf<'attack'>;

export const attackTitle = ({ targets }: Attack) =>
  `Attack ${listed(targets.map(({ name }) => name))}`.trim();

/** WG-18: a side effect needs a hit. */
function strikeOf({ harm, sideEffect }: Attack, { plan, result, itemId }: Outcome): Strike {
  const name = sideEffect.trim();
  return {
    type: 'attack',
    rank: EFFECTS.indexOf(plan.effect),
    extraMarks: plan.deals?.length ?? Number(plan.drawn.includes('damaging')),
    ...(plan.deals && { extraHarms: plan.deals }),
    harm,
    aspect: result === 'hit' && name !== '' ? { id: itemId, name } : null,
  };
}

function targetsOf({ sheets }: SheetState, { targets, target }: Attack): Target[] {
  const earlier = target && sheets.get(target.foe);
  return earlier ? [{ id: earlier.id, name: nameOf(earlier) }] : targets;
}

export const attackOn = (gameState: SheetState, attack: Attack, outcome: Outcome) =>
  outcome.result === 'miss'
    ? null
    : attempts.on(targetsOf(gameState, attack), strikeOf(attack, outcome));

/** An attack with no target is passed on by voice. */
export function strikeAloud(
  gameState: SheetState,
  pc: Character,
  attack: Attack,
  outcome: Outcome,
): Intent[] {
  if (targetsOf(gameState, attack).length > 0) return [];
  const strike = strikeOf(attack, outcome);
  return [
    tell('the GM', describeStrike(strike)),
    ...(strike.aspect ? putAspect(gameState, pc.id, strike.aspect) : []),
  ];
}
