import * as v from 'valibot';
import { action, type Action, type SheetEffect, type SheetState } from '../action/action';
import { defineMove, unrecorded, type Move } from '../action/move';
import { groupBy } from '../collections';
import { toSheetId, type SheetId } from '../ids';
import { defineSheet, type Placed } from '../sheet/define-sheet';
import { flag, list, many, maybe, text } from '../sheet/schema';
import { nameOf, privateLog } from '../sheet/sheet';
import { requireSheet } from '../table/roster';

// All that players know of the GM's foes. Nothing else of a foe's sheet enters a shared log.

const viewList = list({
  name: text(),
  conditions: many(v.string()),
  /** How many act before it, in a game with an order of turns. */
  place: maybe(v.number()),
  isDown: flag(),
  /** Foes of one group, such as Minions of a kind, are offered as one target. */
  group: text(),
});
export type FoeView = Omit<v.InferOutput<typeof viewList.item>, 'id'> & { id: SheetId };

const published = defineSheet('public-foes', { foes: viewList });
export const publishedId = (table: SheetId) => toSheetId(`${table}-foes`);

/** An empty sheet in the private log. It marks the device that has the foes, even when none is left. */
const keepers = defineSheet('foe-keeper', {});
const keeperId = (table: SheetId) => toSheetId(`${table}-keeper`);

/** The foes that this device knows only as they were published. */
export function foesElsewhere(gameState: SheetState, table: SheetId): FoeView[] {
  if (keepers.find(gameState, keeperId(table))) return [];
  const foes = published.find(gameState, publishedId(table))?.foes ?? [];
  return foes.map((foe) => ({ ...foe, id: toSheetId(foe.id) }));
}

/** A GM's device publishes as soon as it links, even with no foes. */
export const hasBeenLinked = ({ sheets }: SheetState, table: SheetId) =>
  sheets.has(publishedId(table));

/** Whether the table's foes are on another device. */
export const isWithoutFoes = (gameState: SheetState, table: SheetId) =>
  hasBeenLinked(gameState, table) && !gameState.sheets.has(keeperId(table));

export const setHidden = defineMove('set-hidden', (id: SheetId, value: boolean) =>
  action(id, 'foe', (context) => {
    const sheet = requireSheet(context, id);
    return {
      title: `${value ? 'Hid' : 'Revealed'} ${nameOf(sheet)}`,
      intents: [{ effect: { op: 'set', sheet: id, field: 'isHidden', value }, log: sheet.log }],
    };
  }),
);

type Foe = Placed & { name: string; isHidden?: boolean };
type Seen = Pick<FoeView, 'conditions' | 'isDown'> & Partial<Pick<FoeView, 'place' | 'group'>>;

export interface PublicFoes {
  /** The revealed foes, alike on every device. */
  at: (gameState: SheetState, table: SheetId) => FoeView[];
  /** Those that can be attacked: the first of each group that still stands. */
  targetsAt: (gameState: SheetState, table: SheetId) => FoeView[];
  /** For a linked GM's device. Null if the players already see the foes as they are. */
  publishing: (gameState: SheetState, table: SheetId) => Move | null;
}

export function definePublicFoes<F extends Foe>(
  foesAt: (gameState: SheetState, table: SheetId) => F[],
  viewOf: (foe: F, gameState: SheetState) => Seen,
): PublicFoes {
  const own = (gameState: SheetState, table: SheetId): FoeView[] =>
    foesAt(gameState, table)
      .filter((foe) => !foe.isHidden)
      .map((foe) => ({
        ...viewList.make({ id: foe.id, name: foe.name, ...viewOf(foe, gameState) }),
        id: foe.id,
      }));

  function changes(gameState: SheetState, table: SheetId): SheetEffect[] {
    const now = { foes: own(gameState, table) };
    const before = published.find(gameState, publishedId(table));
    const keeper = { id: keeperId(table), log: privateLog(table) };
    return [
      ...(before
        ? published.on(before).edit(before, now)
        : [published.create({ id: publishedId(table), log: table }, now)]),
      ...(keepers.find(gameState, keeper.id) ? [] : [keepers.create(keeper, {})]),
    ];
  }

  const publish = (table: SheetId): Action => ({
    actor: table,
    run: (context) => {
      const intents = changes(context, table);
      const draft = { type: 'view', title: 'The foes changed', actor: table, final: true } as const;
      return intents.length > 0 ? [{ ...draft, intents }] : [];
    },
  });

  const at: PublicFoes['at'] = (gameState, table) => [
    ...own(gameState, table),
    ...foesElsewhere(gameState, table),
  ];
  return {
    at,
    targetsAt: (gameState, table) => {
      const standing = at(gameState, table).filter(({ isDown }) => !isDown);
      return [...groupBy(standing, ({ id, group }) => group || id).values()].flatMap((group) =>
        group.slice(0, 1),
      );
    },
    publishing: (gameState, table) =>
      changes(gameState, table).length > 0 ? unrecorded(publish(table)) : null,
  };
}
