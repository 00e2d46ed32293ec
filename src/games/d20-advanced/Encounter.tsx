import { Crown, Dices, Shield, Sword, type IconNode } from 'lucide';
import { Act } from '@/games/shared/acting';
import { CombatBar, TurnOrder } from '@/games/shared/encounter/Combat';
import { EncounterLayout } from '@/games/shared/encounter/EncounterLayout';
import { FoeRow, type Drawer } from '@/games/shared/encounter/FoeRow';
import { conditionsDrawer, FoePanel } from '@/games/shared/encounter/Foes';
import { PlainScenes } from '@/games/shared/encounter/PlainScenes';
import { SessionButton } from '@/games/shared/encounter/SessionButton';
import { SoloLayout } from '@/games/shared/encounter/SoloLayout';
import { InlineRoll } from '@/games/shared/roll/InlineRoll';
import { LatestRolls } from '@/games/shared/roll/LatestRolls';
import { NextSteps } from '@/games/shared/roll/NextSteps';
import { Notes } from '@/games/shared/sheet/Notes';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { combatOf, combatTables, plainSession } from '@/rules/core/table/combat';
import { isTurnOf } from '@/rules/core/table/turns';
import { capitalise, dotted } from '@/rules/core/words';
import { npcs } from '@/rules/d20-advanced/building';
import { turns } from '@/rules/d20-advanced/combat';
import { characters, isDown, type Combatant } from '@/rules/d20-advanced/combatant';
import { resistanceOf } from '@/rules/d20-advanced/numbers';
import { recordFiat } from '@/rules/d20-advanced/pool';
import { scenes } from '@/rules/d20-advanced/scenes';
import type { Setup } from '@/rules/d20-advanced/setup';
import { RESISTANCES } from '@/rules/d20-advanced/terms';
import { useGameState } from '@/stores/sheets';
import { bind } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { Stepper } from '@/widgets/forms/Stepper';
import { Panel } from '@/widgets/layout/Panel';
import { Feats } from './Feats';
import {
  AbilityFields,
  AttackFields,
  FeatFields,
  ResistanceFields,
  RoleFields,
  SkillFields,
  type FieldsProps,
} from './fields';
import { ROLL_KIT } from './roll/kit';
import { Harm, LadderPanel, LOOKS, Standing, StateBadges, StateTrack } from './State';

function NpcFields(npc: FieldsProps) {
  const field = bind(npc);
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Name" autoFocus {...field('name')} />
        <Stepper label="Power Level" min={1} max={30} {...field('powerLevel')} />
      </div>
      <AbilityFields {...npc} />
      <p className="caption">Ranks in the Resistances</p>
      <ResistanceFields {...npc} />
      <AttackFields {...npc} />
      <SkillFields {...npc} />
      <FeatFields {...npc} />
      <RoleFields {...npc} />
    </>
  );
}

const KIT = { foes: npcs, Fields: NpcFields };

function NpcRoll({
  npc,
  kind,
  onDone,
}: {
  npc: Combatant;
  kind: Setup['kind'];
  onDone: () => void;
}) {
  return <InlineRoll kit={ROLL_KIT} id={npc.id} start={{ mode: kind }} onRolled={onDone} />;
}

function NpcCard({ npc }: { npc: Combatant }) {
  const isActing = isTurnOf(useGameState(), npc.id);
  const rolling = (kind: Setup['kind'], text: string, icon: IconNode): Drawer => ({
    name: text,
    text: kind === 'check' ? undefined : text,
    icon,
    isInRow: kind !== 'check',
    content: (close) => <NpcRoll npc={npc} kind={kind} onDone={close} />,
  });
  const drawers: Drawer[] = [
    rolling('attack', 'Attack', Sword),
    rolling('resist', 'Resist', Shield),
    rolling('check', 'Check', Dices),
    conditionsDrawer(() => <Harm who={npc} compact />),
  ];
  const summary = dotted(
    ...RESISTANCES.map((name) => `${capitalise(name)} ${resistanceOf(npc, name).value}`),
  );
  return (
    <FoeRow
      kit={KIT}
      foe={npc}
      out={isDown(npc) && 'Out'}
      badges={<StateBadges who={npc} />}
      summary={summary}
      brief={`Defense ${resistanceOf(npc, 'defense').value}`}
      gauges={(['injuries', 'combatDice'] as const).map((name) => ({
        look: LOOKS[name],
        track: npc[name],
      }))}
      drawers={drawers}
    >
      <div className="grid gap-x-3 gap-y-1.5 @sm:grid-cols-2">
        <StateTrack who={npc} compact name="combatDice" />
        <StateTrack who={npc} compact name="injuries" />
        {isActing && <StateTrack who={npc} compact name="actions" />}
      </div>
      <Feats who={npc} />
    </FoeRow>
  );
}

const steps = (roll: RollRecord, thread: Thread) => (
  <NextSteps kit={ROLL_KIT} roll={roll} thread={thread} />
);

export function Encounter({ id }: { id: SheetId }) {
  const combat = combatTables.get(useGameState(), id);
  const top = (
    <CombatBar turns={turns} combat={combat}>
      <SessionButton begin={plainSession(id)} />
    </CombatBar>
  );
  return (
    <EncounterLayout top={top}>
      <TurnOrder turns={turns} combat={combat} word="initiative">
        {(each) => <Standing id={each} />}
      </TurnOrder>
      <>
        <FoePanel title="NPCs" kit={KIT} table={id}>
          {(npc) => <NpcCard npc={npc} />}
        </FoePanel>
        <PlainScenes kit={KIT} scenes={scenes} table={id} /> <LadderPanel />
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
      newSession={plainSession(id)}
      hint="The GM keeps the order. Start and end the combat here for yourself, and tap a Resistance on your sheet when something is rolled against it."
    >
      <Panel title={pc.initiative === null ? 'Combat' : `Combat, at initiative ${pc.initiative}`}>
        <CombatBar turns={turns} combat={combatOf(gameState, id)} />
        <StateTrack who={pc} name="combatDice" />
        {isTurnOf(gameState, id) && <StateTrack who={pc} name="actions" />}
        <Act icon={Crown} className="w-full" action={recordFiat(id)}>
          Record a Fiat
        </Act>
      </Panel>
      <LadderPanel />
    </SoloLayout>
  );
}
