import { Notes } from '@/games/shared/sheet/Notes';
import { SheetLayout } from '@/games/shared/sheet/SheetLayout';
import type { SheetId } from '@/rules/core/ids';
import { characters } from '@/rules/witchgates/character/character';
import { useGameState } from '@/stores/sheets';
import { Experience } from './Experience';
import { Factions } from './Factions';
import { Finds } from './Finds';
import { Injuries } from './Injuries';
import { MeritNotes } from './Merits';
import { MissFortune } from './MissFortune';
import { Actions, Pools } from './Pools';
import { Projects } from './Projects';
import { Concentration, Tasks } from './Tasks';
import { Vitals } from './Vitals';

export function Sheet({ id }: { id: SheetId }) {
  const pc = characters.get(useGameState(), id);
  return (
    <SheetLayout
      play={
        <>
          <Pools pc={pc} />
          <Vitals pc={pc} />
          <Actions pc={pc} />
        </>
      }
      morePlay={
        <>
          <Finds pc={pc} list="esoterics" />
          <Finds pc={pc} list="lostWords" />
          <MissFortune pc={pc} />
        </>
      }
      sections={{
        Merits: (
          <>
            <MeritNotes pc={pc} />
            <Injuries pc={pc} />
          </>
        ),
        Tasks: (
          <>
            <Concentration pc={pc} />
            <Tasks pc={pc} />
            <Factions pc={pc} />
          </>
        ),
        Growth: (
          <>
            <Experience pc={pc} />
            <Projects pc={pc} />
          </>
        ),
        Notes: <Notes owner={id} />,
      }}
    />
  );
}
