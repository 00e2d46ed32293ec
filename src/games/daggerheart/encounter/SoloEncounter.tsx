import { SoloLayout } from '@/games/shared/encounter/SoloLayout';
import { Conditions } from '@/games/shared/sheet/Conditions';
import type { SheetId } from '@/rules/core/ids';
import { isFull } from '@/rules/core/sheet/sheet';
import { characters } from '@/rules/daggerheart/character/character';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { newSession } from '@/rules/daggerheart/gm/session';
import { useGameState } from '@/stores/sheets';
import { Panel } from '@/widgets/layout/Panel';
import { ActiveSpells } from '../sheet/Features';

export function SoloEncounter({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  const tagTeam = isFull(pc.tagTeams)
    ? 'Your Tag Team is used until the next session.'
    : 'Your Tag Team is ready.';
  return (
    <SoloLayout
      pc={pc}
      newSession={newSession(id)}
      hint={`The GM keeps Fear, and your rolls say when to tell them. ${tagTeam}`}
    >
      <ActiveSpells pc={pc} />
      <Panel title="Conditions">
        <Conditions creature={pc} known={CONDITIONS} />
      </Panel>
    </SoloLayout>
  );
}
