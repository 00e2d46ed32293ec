import { type ReactNode } from 'react';
import { EncounterLayout } from '@/games/shared/encounter/EncounterLayout';
import { PlainScenes } from '@/games/shared/encounter/PlainScenes';
import { RoundBar } from '@/games/shared/encounter/RoundBar';
import { SessionButton } from '@/games/shared/encounter/SessionButton';
import { SoloLayout } from '@/games/shared/encounter/SoloLayout';
import { LatestRolls } from '@/games/shared/roll/LatestRolls';
import { NextSteps } from '@/games/shared/roll/NextSteps';
import { Notes } from '@/games/shared/sheet/Notes';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { combatOf, combatTables, isInCombat, type Combat } from '@/rules/core/table/combat';
import { characters } from '@/rules/lens/character';
import { newSession } from '@/rules/lens/rest';
import { scenes } from '@/rules/lens/scenes';
import { endSkirmish, nextRound, startSkirmish, type Surprised } from '@/rules/lens/skirmish';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { asChoice, useBound } from '@/widgets/forms/bind';
import { Panel } from '@/widgets/layout/Panel';
import { ROLL_KIT } from '../roll/kit';
import { Brackets, Skirmisher } from './Brackets';
import { FoeList, KIT } from './Foes';

function SkirmishBar({ combat, children }: { combat: Combat; children?: ReactNode }) {
  const surprised = useBound<Surprised | null>(null);
  const { id } = combat;
  return (
    <RoundBar
      combat={combat}
      noun="skirmish"
      start={{
        action: startSkirmish(id, surprised.value ?? 'nobody'),
        onDone: () => surprised.onChange(null),
      }}
      next={{ action: nextRound(id), label: 'Next round' }}
      end={endSkirmish(id)}
    >
      {children}
      <Chip {...asChoice(surprised, 'party')}>Party surprised</Chip>
      <Chip {...asChoice(surprised, 'foes')}>Foes surprised</Chip>
    </RoundBar>
  );
}

const steps = (roll: RollRecord, thread: Thread) => (
  <NextSteps kit={ROLL_KIT} roll={roll} thread={thread} />
);

export function Encounter({ id }: { id: SheetId }) {
  const combat = combatTables.get(useGameState(), id);
  return (
    <EncounterLayout
      top={
        <SkirmishBar combat={combat}>
          <SessionButton begin={newSession(id)} />
        </SkirmishBar>
      }
    >
      <Brackets combat={combat} />
      <>
        <FoeList combat={combat} />
        <PlainScenes kit={KIT} scenes={scenes} table={id} />
      </>
      <>
        <LatestRolls id={id} steps={steps} />
        <Notes owner={id} />
      </>
    </EncounterLayout>
  );
}

export function SoloEncounter({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  return (
    <SoloLayout
      pc={pc}
      newSession={newSession(id)}
      hint="The Referee keeps the foes. Keep your own bracket and Momentum here. A new session refills LUCK."
    >
      <Panel title="Skirmish">
        <SkirmishBar combat={combatOf(gameState, id)} />
        {isInCombat(gameState, id) && <Skirmisher pc={pc} />}
      </Panel>
    </SoloLayout>
  );
}
