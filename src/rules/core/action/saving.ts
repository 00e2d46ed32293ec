import type { Placed } from '../sheet/define-sheet';
import { nameOf, privateLog, type LogId, type SheetId } from '../sheet/sheet';
import { requireName, requireSheet } from '../table/roster';
import { numbered } from '../words';
import { action, type Action, type Aimed, type Scene, type SheetScene, type World } from './action';

// Creating and editing by hand, for any game. The game supplies the checks.

interface Kind<Values> {
  get: (scene: Scene, id: SheetId) => Values & Placed;
  inLog: (scene: SheetScene, log: LogId) => (Values & Placed)[];
  create: (place: Placed, values: Values) => Aimed;
  on: (place: Placed) => { edit: (before: Values, after: Values) => Aimed[] };
}

export interface Saving<Values> {
  blank: Values;
  /** With no table, the character plays alone. */
  create: (id: SheetId, typed: Values, table: SheetId | null) => Action;
  /** `before` is the sheet as the editor found it, so only what was edited is written. */
  edit: (id: SheetId, before: Values, typed: Values) => Action;
}

/** Refuses what the rules forbid, and fills in whatever follows from the rest. */
type Check<Values> = (typed: Values, before: Values, world: World) => Values;

function editing<Values extends { name: string }>(kind: Kind<Values>, check: Check<Values>) {
  return (id: SheetId, before: Values, typed: Values): Action =>
    action(id, 'edit', (world) => {
      const after = check(typed, before, world);
      return {
        title: `Edited ${after.name}`,
        intents: kind.on(kind.get(world, id)).edit(before, after),
      };
    });
}

const named =
  <Values extends { name: string }>(noun: string, check: Check<Values>): Check<Values> =>
  (typed, before, world) =>
    check({ ...typed, name: requireName(typed.name, noun) }, before, world);

export function characterSaving<Values extends { name: string; session: string | null }>(
  kind: Kind<Values>,
  blank: NoInfer<Values>,
  check: Check<NoInfer<Values>>,
): Saving<Values> {
  const checked = named('character', check);
  const create = (id: SheetId, typed: Values, table: SheetId | null) =>
    action(id, 'create', (world) => {
      const values = { ...checked(typed, blank, world), session: world.newId() };
      const log = table === null ? id : requireSheet(world, table).log;
      return {
        title: `Created ${values.name}`,
        intents: [kind.create({ id, log }, values)],
        final: true,
      };
    });
  return { blank, create, edit: editing(kind, checked) };
}

export interface Foes<Values> {
  noun: string;
  blank: Values;
  at: (scene: SheetScene, table: SheetId) => (Values & Placed)[];
  add: (table: SheetId, typed: Values) => Action;
  edit: Saving<Values>['edit'];
}

interface FoeRules<Values> {
  noun: string;
  blank: Values;
  check: Check<Values>;
  /** Unharmed, as it enters the scene. */
  fresh: (values: Values, world: World, table: SheetId) => Values;
}

/** Foes live in the GM's private log. */
export function foeSaving<Values extends { name: string }>(
  kind: Kind<Values>,
  { noun, blank, check, fresh }: FoeRules<NoInfer<Values>>,
): Foes<Values> {
  const checked = named(noun, check);
  const at: Foes<Values>['at'] = (scene, table) => kind.inLog(scene, privateLog(table));
  const add = (table: SheetId, typed: Values) =>
    action(table, 'foe', (world) => {
      const values = fresh(checked(typed, blank, world), world, table);
      const name = numbered(
        values.name,
        at(world, table).map((foe) => foe.name),
      );
      const place = { id: world.newId(), log: privateLog(requireSheet(world, table).id) };
      return {
        actor: place.id,
        title: `${name} entered`,
        intents: [kind.create(place, { ...values, name })],
      };
    });
  return { noun, blank, at, add, edit: editing(kind, checked) };
}

export const removeFoe = (id: SheetId): Action =>
  action(id, 'foe', (world) => {
    const sheet = requireSheet(world, id);
    return {
      title: `Removed ${nameOf(sheet)}`,
      intents: [{ effect: { op: 'remove', sheet: id }, log: sheet.log }],
    };
  });

/** Takes lists by what one of their items is called: `{ weapon: pc.weapons }`. */
export function requireNames(lists: Record<string, readonly { name: string }[]>): void {
  for (const [noun, items] of Object.entries(lists)) {
    for (const item of items) requireName(item.name, noun);
  }
}
