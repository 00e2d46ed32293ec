import { CombatBar, TurnOrder } from '@/games/shared/encounter/Combat';
import { EncounterLayout } from '@/games/shared/encounter/EncounterLayout';
import { PlainScenes } from '@/games/shared/encounter/PlainScenes';
import { SessionButton } from '@/games/shared/encounter/SessionButton';
import { SoloLayout } from '@/games/shared/encounter/SoloLayout';
import { LatestRolls } from '@/games/shared/roll/LatestRolls';
import { NextSteps } from '@/games/shared/roll/NextSteps';
import { Notes } from '@/games/shared/sheet/Notes';
import type { SheetId } from '@/rules/core/ids';
import { combatOf, combatTables, plainSession } from '@/rules/core/table/combat';
import { turns } from '@/rules/obscured/combat';
import { creatureOf, hunters } from '@/rules/obscured/creature';
import { hitThreshold } from '@/rules/obscured/numbers';
import { scenes } from '@/rules/obscured/scenes';
import { useGameState } from '@/stores/sheets';
import { Tally } from '@/widgets/display/Track';
import { Panel } from '@/widgets/layout/Panel';
import { useRollDraft } from '../roll/draft';
import { ROLL_KIT } from '../roll/kit';
import { StatusBadges, StatusList } from '../Statuses';
import { TurnLeft } from '../TurnLeft';
import { LOOKS } from '../Vitals';
import { HorrorList, KIT } from './Horrors';
import { TurnChecks } from './TurnChecks';

function Standing({ id }: { id: SheetId }) {
  const creature = creatureOf(useGameState(), id);
  return (
    <>
      <Tally look={LOOKS.hp} track={creature.hp} />
      <span className="text-xs text-soft">HT {hitThreshold(creature).value}</span>
      {creature.fatigue.value > 0 && <Tally look={LOOKS.fatigue} track={creature.fatigue} />}
      <StatusBadges creature={creature} />
    </>
  );
}

export function Encounter({ id }: { id: SheetId }) {
  const combat = combatTables.get(useGameState(), id);
  const top = (
    <CombatBar turns={turns} combat={combat}>
      <SessionButton begin={plainSession(id)} />
    </CombatBar>
  );
  return (
    <EncounterLayout top={top}>
      <>
        <TurnChecks key={combat.turn?.id} combat={combat} />
        <TurnOrder turns={turns} combat={combat} word="pace">
          {(each) => <Standing id={each} />}
        </TurnOrder>
      </>
      <>
        <HorrorList table={id} />
        <PlainScenes kit={KIT} scenes={scenes} table={id} />
      </>
      <>
        <LatestRolls
          id={id}
          steps={(roll, thread) => <NextSteps kit={ROLL_KIT} roll={roll} thread={thread} />}
        />
        <Notes owner={id} />
      </>
    </EncounterLayout>
  );
}

export function SoloEncounter({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const hunter = hunters.get(gameState, id);
  const { open } = useRollDraft(id);
  return (
    <SoloLayout
      pc={hunter}
      newSession={plainSession(id)}
      hint="The Overseer keeps the Horrors and the order. Start and end your own turns here, and your statuses tick."
    >
      <Panel title={hunter.initiative === null ? 'Combat' : `Combat, at pace ${hunter.initiative}`}>
        <CombatBar turns={turns} combat={combatOf(gameState, id)} />
        <TurnLeft creature={hunter} />
        <StatusList creature={hunter} onShake={open} />
      </Panel>
    </SoloLayout>
  );
}
