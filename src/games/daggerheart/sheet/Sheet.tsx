import { Lagging } from '@/games/shared/later';
import { Conditions } from '@/games/shared/sheet/Conditions';
import { Notes } from '@/games/shared/sheet/Notes';
import { SheetLayout } from '@/games/shared/sheet/SheetLayout';
import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/daggerheart/character/character';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { useGameState } from '@/stores/sheets';
import { Panel } from '@/widgets/layout/Panel';
import { Cards } from './Cards';
import { CompanionSheet } from './CompanionSheet';
import { Equipment } from './Equipment';
import { ActiveSpells, Features, FeatureShortcuts } from './Features';
import { Gold, Inventory } from './Inventory';
import { Rolls } from './Rolls';
import { SheetCheck } from './SheetCheck';
import { Story } from './Story';
import { Vitals } from './Vitals';

export function Sheet({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  return (
    <SheetLayout
      play={
        <>
          <Vitals pc={pc} />
          <Lagging>
            <Rolls pc={pc} />
          </Lagging>
        </>
      }
      morePlay={
        <>
          <SheetCheck pc={pc} />
          <ActiveSpells pc={pc} />
          <Cards pc={pc} />
          <CompanionSheet pc={pc} />
          <Panel title="Conditions">
            <Conditions creature={pc} known={CONDITIONS} />
          </Panel>
        </>
      }
      shortcuts={<FeatureShortcuts pc={pc} />}
      sections={{
        Features: <Features pc={pc} />,
        Gear: (
          <>
            <Equipment pc={pc} />
            <Inventory pc={pc} />
            <Gold pc={pc} />
          </>
        ),
        Story: (
          <>
            <Story pc={pc} />
            <Notes owner={id} />
          </>
        ),
      }}
    />
  );
}
