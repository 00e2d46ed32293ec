import type { SetupProps } from '@/games/shared/roll/RollForm';
import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/witchgates/character/character';
import type { CheckSetup } from '@/rules/witchgates/check/definition';
import { useGameState } from '@/stores/sheets';
import { bind } from '@/widgets/forms/bind';
import { CraftedTrack } from './CraftFields';
import { GoalFields } from './GoalFields';
import { PoolFields } from './PoolFields';

export function Fields({ id, ...check }: SetupProps<CheckSetup>) {
  const pc = characters.get(useGameState(), id);
  const field = bind(check);
  return (
    <>
      <GoalFields pc={pc} {...field('goal')} />
      <PoolFields pc={pc} goal={check.value.goal} {...field('setup')} />
    </>
  );
}

export function Outlook({ id, setup: { goal } }: { id: SheetId; setup: CheckSetup }) {
  const pc = characters.get(useGameState(), id);
  return goal.type === 'craft' && <CraftedTrack pc={pc} design={goal.design} />;
}
