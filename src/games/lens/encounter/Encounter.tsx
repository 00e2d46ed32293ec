import { StepForward, Swords } from 'lucide-react';
import { type ReactNode } from 'react';
import { Act } from '@/games/shared/acting';
import { GmOnly } from '@/games/shared/GmOnly';
import { LatestRolls } from '@/games/shared/LatestRolls';
import { EncounterLayout } from '@/games/shared/layouts';
import { Notes } from '@/games/shared/Notes';
import { SessionButton } from '@/games/shared/SessionButton';
import { SoloLayout } from '@/games/shared/SoloLayout';
import { combatOf, combatTables, isInCombat, type Combat } from '@/rules/core/combat';
import type { RollRecord } from '@/rules/core/roll-record';
import type { SheetId } from '@/rules/core/sheet';
import { characters } from '@/rules/lens/character';
import { newSession } from '@/rules/lens/rest';
import { endSkirmish, nextRound, startSkirmish, type Surprised } from '@/rules/lens/skirmish';
import { useSheets } from '@/stores/sheets';
import { asChoice, useBound } from '@/widgets/bind';
import { Chip } from '@/widgets/Chip';
import { Panel } from '@/widgets/Panel';
import { Steps } from '../roll/Steps';
import { Brackets, Skirmisher } from './Brackets';
import { FoeList } from './Foes';

function SkirmishBar({ combat, children }: { combat: Combat; children?: ReactNode }) {
  const surprised = useBound<Surprised | null>(null);
  const { id, round, encounter } = combat;
  return (
    <div className="flex flex-wrap items-end justify-end gap-1.5">
      <p className="min-w-0 flex-1 basis-28 self-center font-display text-lg">
        {encounter === null ? 'No skirmish is on' : `Round ${round}`}
      </p>
      <GmOnly table={id}>
        {encounter === null ? (
          <>
            {' '}
            {children}
            <Chip {...asChoice(surprised, 'party')}>Party surprised</Chip>
            <Chip {...asChoice(surprised, 'foes')}>Foes surprised</Chip>
            <Act
              look="primary"
              icon={Swords}
              action={startSkirmish(id, surprised.value ?? 'nobody')}
              onDone={() => surprised.onChange(null)}
            >
              Start skirmish
            </Act>
          </>
        ) : (
          <>
            <Act look="quiet" action={endSkirmish(id)}>
              End skirmish
            </Act>
            <Act look="primary" icon={StepForward} action={nextRound(id)}>
              Next round
            </Act>{' '}
          </>
        )}
      </GmOnly>{' '}
    </div>
  );
}

const steps = (roll: RollRecord) => <Steps roll={roll} />;

export function Encounter({ id }: { id: SheetId }) {
  const combat = combatTables.get(useSheets(), id);
  return (
    <EncounterLayout
      top={
        <SkirmishBar combat={combat}>
          <SessionButton begin={newSession(id)} />
        </SkirmishBar>
      }
    >
      <Brackets combat={combat} />
      <FoeList combat={combat} />
      <>
        <LatestRolls id={id} steps={steps} />
        <Notes owner={id} />
      </>
    </EncounterLayout>
  );
}

export function SoloEncounter({ id }: { id: SheetId }) {
  const scene = useSheets();
  const pc = characters.get(scene, id);
  return (
    <SoloLayout
      pc={pc}
      newSession={newSession(id)}
      hint="The Referee keeps the foes. Keep your own bracket and Momentum here. A new session refills LUCK."
    >
      <Panel title="Skirmish">
        <SkirmishBar combat={combatOf(scene, id)} />
        {isInCombat(scene, id) && <Skirmisher pc={pc} />}
      </Panel>
    </SoloLayout>
  );
}
