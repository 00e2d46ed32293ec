import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { plural } from '@/rules/core/numbers';
import { worded } from '@/rules/core/sheet/tracks';
import { dotted } from '@/rules/core/words';
import type { Character } from '../character/character';
import { marksOf } from '../character/harm';
import { wearDown, workingMerit } from '../character/merits';
import { putAspect } from '../gm/aspects';
import { opponents } from '../gm/table';
import { EFFECTS } from '../terms';
import type { GoalOf, Outcome } from './goal';

type Attack = GoalOf<'attack'>;

export function attackTitle(gameState: SheetState, { target }: Attack): string {
  if (!target) return 'Attack';
  const foe = opponents.get(gameState, target.foe);
  workingMerit(foe, target.merit);
  return `Attack ${foe.name}`;
}

/** WG-17, WG-18: the effect sets the marks. A side effect needs a hit, and resistance blocks it. */
export function strike(
  gameState: SheetState,
  pc: Character,
  attack: Attack,
  outcome: Outcome,
): Intent[] {
  const { target, harm } = attack;
  const { plan, result, itemId } = outcome;
  const foe = opponents.find(gameState, target?.foe ?? null);
  const merit = foe?.merits.find(({ id }) => id === target?.merit);
  const isResisted = foe?.resistant.includes(harm) ?? false;
  const marks =
    marksOf(EFFECTS.indexOf(plan.effect), foe?.vulnerable.includes(harm) ?? false, isResisted) +
    (plan.drawn.includes('damaging') ? 1 : 0);
  const name = attack.sideEffect.trim();
  const fires = result === 'hit' && name !== '' && !isResisted;
  const unmoved = foe && merit && opponents.on(foe).item('merits', merit).add('marks', 0);
  const why = dotted(isResisted && `resists ${harm}`, marks === 0 && 'no box marked');
  return [
    ...(unmoved && why ? [worded(unmoved, why)] : []),
    ...(foe && merit
      ? wearDown(foe, merit, marks, 'mark')
      : [tell('the GM', `${plural(marks, 'mark')} of ${harm} harm`)]),
    ...(fires ? putAspect(gameState, pc.id, { id: itemId, name }) : []),
  ];
}
