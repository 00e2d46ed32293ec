import { Act } from '@/games/shared/acting';
import { isTurnOf } from '@/rules/core/table/turns';
import { listed } from '@/rules/core/words';
import { spendTurn, stoppedBy } from '@/rules/obscured/actions';
import type { Creature } from '@/rules/obscured/creature';
import { speedOf } from '@/rules/obscured/numbers';
import { useGameState } from '@/stores/sheets';
import { Hint } from '@/widgets/display/text';
import { StepRow } from '@/widgets/rolls/StepRow';

/** What is left of a creature's own turn. */
export function TurnLeft({ creature }: { creature: Creature }) {
  const { id, actions, bonusActions } = creature;
  if (!isTurnOf(useGameState(), id)) return null;
  const stopping = stoppedBy(creature);
  if (stopping) return <Hint>{stopping.name}: no actions this turn, unless it ends.</Hint>;
  const left = [
    actions.value > 0 && 'an action',
    bonusActions.value > 0 && 'a bonus action',
  ].filter((each) => each !== false);
  return (
    <StepRow
      label={`Left this turn: ${listed(left) || 'no actions'} · speed ${speedOf(creature).value} ft`}
    >
      <Act action={spendTurn(id, 'action')}>Use action</Act>
      <Act action={spendTurn(id, 'bonus-action')}>Use bonus</Act>
      <Act action={spendTurn(id, 'sprint')}>Sprint</Act>
    </StepRow>
  );
}
