import * as v from 'valibot';
import { numbering } from '@/rules/core/words';
import { toSheetId, type LogId, type SheetId } from '../ids';
import type { Placed } from '../sheet/define-sheet';
import type { NamedTrack } from '../sheet/flat-values';
import { describeResizing } from '../sheet/resizing';
import { nameOf, privateLog } from '../sheet/sheet';
import { requireName, requireSheet } from '../table/roster';
import { numbered } from '../words';
import { action, type ActionContext, type SheetEffect, type SheetState } from './action';
import { defineMove, unrecorded, type Move, type MoveKind } from './move';
import { patchBetween, patched, type Patch } from './patch';
import { refuse, tryRule } from './refusal';

// Creating and editing by hand, for any game. The game supplies the checks.

export interface SheetKind<Values> {
  schema: v.GenericSchema<unknown, Values>;
  get: (gameState: SheetState, id: SheetId) => Values & Placed;
  inLog: (gameState: SheetState, log: LogId) => (Values & Placed)[];
  tracksOf: (values: Values) => NamedTrack[];
  create: (place: Placed, values: Values) => SheetEffect;
  on: (place: Placed) => { edit: (before: Values, after: Values) => SheetEffect[] };
}

export interface Saving<Values> {
  blank: Values;
  /** With no table, the character plays alone. */
  create: (id: SheetId, typed: Values, table: SheetId | null) => Move;
  /** `before` is the sheet as the editor found it, so only what was edited is written. */
  edit: (id: SheetId, before: Values, typed: Values) => Move;
  /** What that edit would leave on the tracks that it resizes. Empty if it would be refused. */
  preview: (gameState: SheetState, id: SheetId, before: Values, typed: Values) => string[];
  moves: MoveKind[];
}

/** Refuses a sheet that the rules forbid, and works out its derived parts, such as track sizes. */
type Check<Values> = (typed: Values, before: Values) => Values;

function editing<Values extends { name: string }>(
  noun: string,
  kind: SheetKind<Values>,
  check: Check<Values>,
) {
  function outcomeOf(gameState: SheetState, id: SheetId, patch: Patch) {
    const current = kind.get(gameState, id);
    return { current, after: check(v.parse(kind.schema, patched(current, patch)), current) };
  }
  const patchSheet = defineMove(`edit-${noun}`, (id: SheetId, patch: Patch) =>
    action(id, 'edit', (context) => {
      const { current, after } = outcomeOf(context, id, patch);
      return { title: `Edited ${after.name}`, intents: kind.on(current).edit(current, after) };
    }),
  );
  const edit: Saving<Values>['edit'] = (id, before, typed) =>
    patchSheet(id, patchBetween(before, typed));
  const preview: Saving<Values>['preview'] = (gameState, id, before, typed) => {
    if (!v.is(kind.schema, typed)) return [];
    const outcome = tryRule(() => outcomeOf(gameState, id, patchBetween(before, typed)));
    return outcome.ok
      ? describeResizing(kind.tracksOf(outcome.value.current), kind.tracksOf(outcome.value.after))
      : [];
  };
  return { edit, preview, patchSheet };
}

const named =
  <Values extends { name: string }>(noun: string, check: Check<Values>): Check<Values> =>
  (typed, before) =>
    check({ ...typed, name: requireName(typed.name, noun) }, before);

export function characterSaving<Values extends { name: string; session: string | null }>(
  kind: SheetKind<Values>,
  blank: NoInfer<Values>,
  check: Check<NoInfer<Values>>,
): Saving<Values> {
  const checked = named('character', check);
  const creating = (id: SheetId, typed: Values, table: SheetId | null) =>
    action(id, 'create', (context) => {
      const values = { ...checked(typed, blank), session: context.newId() };
      const log = table === null ? id : requireSheet(context, table).log;
      return {
        title: `Created ${values.name}`,
        intents: [kind.create({ id, log }, values)],
        final: true,
      };
    });
  const create: Saving<Values>['create'] = (id, typed, table) =>
    unrecorded({ ...creating(id, typed, table), visits: table });
  const { edit, preview, patchSheet } = editing('character', kind, checked);
  return { blank, create, edit, preview, moves: [patchSheet] };
}

export interface Foes<Values> {
  noun: string;
  schema: v.GenericSchema<unknown, Values>;
  /** Refuses values that the rules forbid, and works out their derived parts. */
  checked: (typed: Values) => Values;
  /** Brings these in beside those who are there, each with a name of its own. */
  arrivals: (context: ActionContext, table: SheetId, all: readonly Values[]) => SheetEffect[];
  blank: Values;
  at: (gameState: SheetState, table: SheetId) => (Values & Placed)[];
  add: (table: SheetId, typed: Values) => Move;
  edit: Saving<Values>['edit'];
  preview: Saving<Values>['preview'];
  moves: MoveKind[];
}

interface FoeRules<Values> {
  noun: string;
  blank: Values;
  check: Check<Values>;
  /** The foe with its harm and conditions cleared, ready to enter the fight. */
  fresh: (values: Values, context: ActionContext, table: SheetId) => Values;
}

export const MAX_FOES = 200;

export function requireRoomFor(foes: number): void {
  if (foes > MAX_FOES)
    refuse(`A fight holds ${MAX_FOES} creatures at most, and this would make ${foes}.`);
}

/** Foes live in the GM's private log. */
export function foeSaving<Values extends { name: string }>(
  kind: SheetKind<Values>,
  { noun, blank, check, fresh }: FoeRules<NoInfer<Values>>,
): Foes<Values> {
  const checked = named(noun, check);
  const at: Foes<Values>['at'] = (gameState, table) => kind.inLog(gameState, privateLog(table));
  const add = defineMove(`add-${noun}`, (table: SheetId, typed: Values) =>
    action(table, 'foe', (context) => {
      requireRoomFor(at(context, table).length + 1);
      const values = fresh(checked(typed, blank), context, table);
      const name = numbered(
        values.name,
        at(context, table).map((foe) => foe.name),
      );
      const place = {
        id: toSheetId(context.newId()),
        log: privateLog(requireSheet(context, table).id),
      };
      return {
        actor: place.id,
        title: `${name} entered`,
        intents: [kind.create(place, { ...values, name })],
      };
    }),
  );
  const { edit, preview, patchSheet } = editing(noun, kind, checked);
  const arrivals: Foes<Values>['arrivals'] = (context, table, all) => {
    const present = at(context, table).map(({ name }) => name);
    requireRoomFor(present.length + all.length);
    const nameFor = numbering(present);
    return all.map((values) =>
      kind.create(
        { id: toSheetId(context.newId()), log: privateLog(table) },
        { ...fresh(values, context, table), name: nameFor(values.name) },
      ),
    );
  };

  return {
    noun,
    blank,
    at,
    add,
    edit,
    preview,
    arrivals,
    schema: kind.schema,
    checked: (typed) => checked(typed, blank),
    moves: [add, patchSheet],
  };
}

export const removeFoe = defineMove('remove-foe', (id: SheetId) =>
  action(id, 'foe', (context) => {
    const sheet = requireSheet(context, id);
    return {
      title: `Removed ${nameOf(sheet)}`,
      intents: [{ effect: { op: 'remove', sheet: id }, log: sheet.log }],
    };
  }),
);

/** Refuses any unnamed item. Each key is the noun for the message: `{ weapon: pc.weapons }`. */
export function requireNames(lists: Record<string, readonly { name: string }[]>): void {
  for (const [noun, items] of Object.entries(lists)) {
    for (const item of items) requireName(item.name, noun);
  }
}
