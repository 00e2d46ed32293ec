import { FreeRoll } from '@/games/shared/roll/FreeRoll';
import { RollLayout, ROLLS_SHOWN } from '@/games/shared/roll/RollLayout';
import type { SheetId } from '@/rules/core/ids';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { rollDuality } from '@/rules/daggerheart/roll/duality-roll';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { Segments } from '@/widgets/forms/Segments';
import { afterRolling, MODES, useRollDraft } from './draft';
import { SetupForm } from './SetupForm';
import { Steps } from './Steps';
import { useTeam } from './team';
import { StartGroup, StartTagTeam } from './TeamStart';
import { TeamTurn } from './TeamTurn';

function Builder({ pc }: { pc: Character }) {
  const { draft, change, finish } = useRollDraft(pc.id);
  const { mode, setup } = draft;
  const done = () =>
    finish({ mode: mode === 'free' ? mode : 'action', setup: afterRolling(setup) });
  return (
    <>
      <Segments
        label="Kind of roll"
        hideLabel
        options={MODES}
        value={mode}
        onChange={(next) => change({ mode: next })}
      />
      {(mode === 'action' || mode === 'reaction') && (
        <SetupForm
          pc={pc}
          value={{ ...setup, reaction: mode === 'reaction' }}
          onChange={(next) => change({ setup: next })}
          roll={(ready) => rollDuality(pc.id, ready)}
          onRolled={done}
        />
      )}
      {mode === 'group' && <StartGroup pc={pc} onStarted={done} />}
      {mode === 'tag-team' && <StartTagTeam pc={pc} onStarted={done} />}
      {mode === 'free' && <FreeRoll id={pc.id} onRolled={done} />}
    </>
  );
}

export function RollBuilder({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  const { isBuilding } = useRollDraft(id);
  const threads = useLatestRolls(id, ROLLS_SHOWN);
  const team = useTeam(id);
  if (!threads) return null;

  const ordered = team ? [team, ...threads.filter((thread) => thread.id !== team.id)] : threads;
  return (
    <RollLayout
      threads={ordered}
      isBuilding={isBuilding}
      steps={(roll, thread) => <Steps roll={roll} thread={thread} />}
    >
      {team ? <TeamTurn thread={team} viewer={pc} /> : <Builder pc={pc} />}
    </RollLayout>
  );
}
