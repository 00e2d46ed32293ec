import type { FoeView } from '@/rules/core/attempt/public-foes';
import { groupBy } from '@/rules/core/collections';
import type { GameRules } from '@/rules/core/game';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Sheet } from '@/rules/core/sheet/sheet';
import { stemOf, uncapitalise } from '@/rules/core/words';
import { sceneBegunIn, type SceneValues } from './scenes';

// What happened in one session, from its threads.

export interface Series {
  name: string;
  limit: number;
  values: number[];
}

export interface RecapSection {
  title: string;
  lines: string[];
}

export interface Session {
  /** Oldest first. */
  threads: readonly Thread[];
  party: readonly SheetId[];
  /** The foes that the players saw, as they last were. */
  foes: readonly FoeView[];
  isCritical: (roll: RollRecord) => boolean;
  /** For the GM's copy: the scenes, with their notes. */
  secrets?: readonly SceneValues[];
}

/** "Wolf × 3, Bear" */
const tally = (names: readonly string[]) =>
  [...groupBy(names, (name) => name)].map(([name, { length }]) =>
    length > 1 ? `${name} × ${length}` : name,
  );

const isGain = ({ type, title }: Thread) =>
  type === 'loot' || (['gear', 'gold', 'item'].includes(type) && title.startsWith('Gained'));

const told = ({ type, title, who }: Thread) =>
  type === 'loot' || title.includes(who) ? title : `${who}: ${uncapitalise(title)}`;

export function recapOf({
  threads: all,
  party,
  foes,
  isCritical,
  secrets,
}: Session): RecapSection[] {
  const threads = all.filter(({ undone, isPrivate }) => !undone && (secrets ?? !isPrivate));
  const scenes = threads.flatMap((thread) => sceneBegunIn(thread) ?? []);
  const criticals = threads
    .flatMap(({ rolls }) => rolls)
    .filter((roll) => isCritical(roll) && (secrets ?? party.includes(roll.actor)))
    .map(({ who, title }) => `${who}: ${title}`);
  const notes = (secrets ?? []).filter(({ name, notes }) => notes !== '' && scenes.includes(name));

  return [
    { title: 'Scenes', lines: scenes },
    {
      title: 'Foes defeated',
      lines: tally(foes.filter(({ isDown }) => isDown).map(({ name }) => stemOf(name))),
    },
    { title: 'Criticals', lines: tally(criticals) },
    { title: 'Levels', lines: threads.filter(({ type }) => type === 'level').map(told) },
    { title: 'Loot', lines: threads.filter(isGain).map(told) },
    { title: 'The GM’s notes', lines: notes.map(({ name, notes }) => `${name}: ${notes}`) },
  ].filter(({ lines }) => lines.length > 0);
}

/** The foes that were ever in sight, as they last were. `states` are those of their sheets, or of the published list. */
export function foesSeen({ foes }: GameRules, table: Sheet, states: readonly Sheet[]): FoeView[] {
  const views = states.flatMap((sheet) =>
    foes.at(
      {
        sheets: new Map([
          [table.id, table],
          [sheet.id, sheet],
        ]),
      },
      table.id,
    ),
  );
  return [...new Map(views.map((view) => [view.id, view])).values()];
}
