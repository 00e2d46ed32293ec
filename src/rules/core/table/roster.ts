import {
  action,
  assuming,
  type ActionContext,
  type Intent,
  type SheetEffect,
  type SheetState,
} from '../action/action';
import { defineMove, unrecorded, type Move } from '../action/move';
import { refuse } from '../action/refusal';
import { toSheetId, type LogId, type SheetId } from '../ids';
import { defineSheet, type Placed } from '../sheet/define-sheet';
import { text } from '../sheet/schema';
import {
  isGivenUp,
  nameOf,
  privateLog,
  type Contents,
  type Sheet,
  type Sheets,
} from '../sheet/sheet';
import { isBlank } from '../words';

// What can be done with a character or a table in any game.

const notebooks = defineSheet('notes', { notes: text() });

export const notesOf = (sheets: Sheets, owner: SheetId) =>
  notebooks.find({ sheets }, privateLog(owner))?.notes ?? '';

function writeNotes(context: ActionContext, owner: SheetId, notes: string): SheetEffect {
  const id = privateLog(owner);
  const notebook = notebooks.find(context, id);
  return notebook
    ? notebooks.on(notebook).set('notes', notes)
    : notebooks.create({ id, log: id }, { notes });
}

export const saveNotes = defineMove('save-notes', (owner: SheetId, notes: string) =>
  action(owner, 'notes', (context) => ({
    title: 'Notes saved',
    intents: [writeNotes(context, owner, notes)],
  })),
);

export function requireName(name: string, of: string): string {
  return isBlank(name) ? refuse(`Give the ${of} a name.`) : name.trim();
}

export const requireSheet = ({ sheets }: SheetState, id: SheetId) =>
  sheets.get(id) ?? refuse('That is no longer on this device.');

function snapshot(id: SheetId, log: LogId, sheet: Sheet, fields = sheet.fields): SheetEffect {
  // The device that moves or copies a character takes over playing it.
  const contents: Contents = {
    fields: { ...fields, heldBy: null },
    tracks: sheet.tracks,
    items: sheet.items,
  };
  return { effect: { op: 'create', sheet: id, kind: sheet.kind, contents }, log };
}

const givenUp = ({ id, log }: Placed, value: boolean): SheetEffect => ({
  effect: { op: 'set', sheet: id, field: 'isGivenUp', value },
  log,
});

/**
 * Erasing, at a linked table, whose log every device must hold alike. It takes a character out of the bin
 * everywhere. If another device restored them meanwhile they stay, whichever came first.
 */
export const giveUp = (id: SheetId): Move =>
  unrecorded(
    action(id, 'delete', (context) => {
      const sheet = requireSheet(context, id);
      return { title: `Erased ${nameOf(sheet)}`, final: true, intents: [givenUp(sheet, true)] };
    }),
  );

export const setBinned = defineMove('set-binned', (id: SheetId, binned: boolean) =>
  action(id, binned ? 'delete' : 'restore', (context) => {
    const sheet = requireSheet(context, id);
    return {
      title: `${binned ? 'Deleted' : 'Restored'} ${nameOf(sheet)}`,
      intents: [
        { effect: { op: 'bin', sheet: id, binned }, log: sheet.log },
        ...(binned && isGivenUp(sheet) ? [givenUp(sheet, false)] : []),
      ],
    };
  }),
);

export const rename = defineMove('rename', (id: SheetId, name: string) =>
  action(id, 'edit', (context) => {
    const sheet = requireSheet(context, id);
    const value = requireName(name, sheet.kind);
    return {
      title: `Renamed ${nameOf(sheet)} to ${value}`,
      intents: [{ effect: { op: 'set', sheet: id, field: 'name', value }, log: sheet.log }],
    };
  }),
);

/** The picture itself is kept outside the journal. */
export const setPortrait = defineMove('set-portrait', (id: SheetId, portrait: string | null) =>
  action(id, 'edit', (context) => ({
    title: portrait === null ? 'Portrait removed' : 'New portrait',
    intents: [
      {
        effect: { op: 'set', sheet: id, field: 'portrait', value: portrait },
        log: requireSheet(context, id).log,
      },
    ],
  })),
);

export const duplicate = defineMove('duplicate', (id: SheetId) => ({
  actor: id,
  run: (context) => {
    const sheet = requireSheet(context, id);
    const copy = toSheetId(context.newId());
    const fields = { ...sheet.fields, name: `${nameOf(sheet)} (copy)` };
    const notes = notesOf(context.sheets, id);
    const draft = { type: 'duplicate', title: `Duplicated ${nameOf(sheet)}` } as const;
    const intents = [
      snapshot(copy, sheet.log === id ? copy : sheet.log, sheet, fields),
      ...(notes ? [writeNotes(context, copy, notes)] : []),
    ];
    // It is in the original's history too, so that an undo there finds the copy that was made of it.
    return [
      { ...draft, actor: copy, intents },
      { ...draft, actor: id, intents: [] },
    ];
  },
}));

/** Moves a character to a table's log, or with no table to its own, as a snapshot. */
export const takeSeat = defineMove('take-seat', (id: SheetId, tableId: SheetId | null) => {
  const seating = action(id, 'seat', (context) => {
    const sheet = requireSheet(context, id);
    const table = tableId === null ? undefined : requireSheet(context, tableId);
    const log = table?.log ?? id;
    if (table && table.game !== sheet.game) refuse(`${nameOf(table)} plays another game.`);
    if (log === sheet.log) refuse(`${nameOf(sheet)} is already there.`);
    return {
      title: `${nameOf(sheet)} ${table ? `joined ${nameOf(table)}` : 'left the table'}`,
      intents: [{ effect: { op: 'remove', sheet: id }, log: sheet.log }, snapshot(id, log, sheet)],
    };
  });
  return { ...seating, visits: tableId };
});

interface TableKind<Values> {
  values: (given: { name: string; session: string }) => Values;
  create: (place: Placed, values: Values) => SheetEffect;
}

/** A table is the first sheet of its own shared log. */
export function createTable<Values>(
  tables: TableKind<Values>,
  id: SheetId,
  typedName: string,
): Move {
  const creating = action(id, 'create', (context) => {
    const name = requireName(typedName, 'table');
    const values = tables.values({ name, session: context.newId() });
    return {
      title: `Created ${name}`,
      intents: [tables.create({ id, log: id }, values)],
      final: true,
    };
  });
  return unrecorded(creating);
}

/** Opens the next game session of a table, or of a character with none, and renews what it should. */
export function beginSession(
  context: ActionContext,
  host: Placed & { sessionNumber: number },
  renewed: Intent[],
) {
  const number = host.sessionNumber + 1;
  const set = (field: string, value: unknown): SheetEffect => ({
    effect: { op: 'set', sheet: host.id, field, value },
    log: host.log,
  });
  return {
    title: `Session ${number} began`,
    intents: [
      set('session', context.newId()),
      ...assuming(set('sessionNumber', number)),
      ...renewed,
    ],
  };
}

export function requireLevelBefore(character: { name: string; level: number }, next: number): void {
  if (character.level !== next - 1)
    refuse(`${character.name} is level ${character.level}, so cannot take level ${next} now.`);
}
