import * as v from 'valibot';
import {
  action,
  afterIntents,
  type ActionContext,
  type GameState,
  type Intent,
  type SheetEffect,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove, type Move, type MoveKind } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetKind } from '@/rules/core/action/saving';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { defineSheet, type Placed } from '@/rules/core/sheet/define-sheet';
import { flag, integer, maybe, namedSheetSchema, text } from '@/rules/core/sheet/schema';
import { hostOf, privateLog } from '@/rules/core/sheet/sheet';
import { requireName } from './roster';

// An evening is a list of scenes, prepared in the GM's private log. Only the name of the one that is on is public.

export const sceneEntries = {
  name: text(),
  notes: text(),
  /** Its place in the list. Of two with the same, the older is first. */
  place: integer(),
  isPlayed: flag(),
};

export type SceneValues = v.InferOutput<v.ObjectSchema<typeof sceneEntries, undefined>>;

/** Any game's scene, for what they all have. Its kind is stored, so it keeps its spelling. */
const anyScene = defineSheet('plan', sceneEntries);

const stages = defineSheet('table', { scene: maybe(namedSheetSchema) });

export const sceneOn = (gameState: SheetState, table: SheetId) =>
  stages.find(gameState, table)?.scene ?? null;

const byPlace = (a: SceneValues, b: SceneValues) => a.place - b.place;

export const scenesAt = (gameState: SheetState, table: SheetId) =>
  anyScene.inLog(gameState, privateLog(table)).toSorted(byPlace);

export const moveSceneUp = defineMove('move-scene-up', (id: SheetId) =>
  action(id, 'plan', (context) => {
    const { name, log } = anyScene.get(context, id);
    const all = scenesAt(context, hostOf(log));
    const at = all.findIndex((each) => each.id === id);
    if (at < 1) refuse(`${name} is already the first scene.`);
    const moved = all.toSpliced(at - 1, 2, ...all.slice(at - 1, at + 1).toReversed());
    return {
      title: `Moved ${name} up`,
      intents: moved.flatMap((each, place) =>
        each.place === place ? [] : anyScene.on(each).set('place', place),
      ),
    };
  }),
);

interface SceneRules<Values> {
  sheets: SheetKind<Values>;
  check: (typed: Values, context: ActionContext) => Values;
  /** Takes the foes away, and ends all that lasts for a scene. */
  ending: (context: ActionContext, table: SheetId) => Intent[];
  beginning: (context: ActionContext, table: SheetId, scene: Values) => Intent[];
}

export interface Scenes<Values> {
  schema: v.GenericSchema<unknown, Values>;
  get: (gameState: GameState, id: SheetId) => Values & Placed;
  at: (gameState: SheetState, table: SheetId) => (Values & Placed)[];
  /** With no id, it is a new one. */
  save: (table: SheetId, id: SheetId | null, typed: Values) => Move;
  /** It ends whatever was on. The scene stays, to be used again. */
  start: (id: SheetId) => Move;
  end: (table: SheetId) => Move;
  moves: MoveKind[];
}

export function defineScenes<Values extends SceneValues>(
  rules: SceneRules<Values>,
): Scenes<Values> {
  const { sheets, check, ending, beginning } = rules;
  const stageAt = (table: SheetId) => stages.on({ id: table, log: table });

  const save = defineMove('save-plan', (table: SheetId, id: SheetId | null, typed: Values) =>
    action(table, 'plan', (context) => {
      const values = check(
        { ...v.parse(sheets.schema, typed), name: requireName(typed.name, 'scene') },
        context,
      );
      const title = `Prepared ${values.name}`;
      if (id !== null) {
        const old = sheets.get(context, id);
        return {
          actor: id,
          title,
          intents: sheets.on(old).edit(old, { ...values, place: old.place }),
        };
      }
      const made = { id: toSheetId(context.newId()), log: privateLog(table) };
      const place = (scenesAt(context, table).at(-1)?.place ?? -1) + 1;
      return { actor: made.id, title, intents: [sheets.create(made, { ...values, place })] };
    }),
  );

  const start = defineMove('start-plan', (id: SheetId) =>
    action(id, 'scene', (context) => {
      const scene = sheets.get(context, id);
      const table = hostOf(scene.log);
      const leaving = ending(context, table);
      const cleared = { ...context, sheets: afterIntents(context.sheets, leaving) };
      return {
        actor: table,
        title: `${scene.name} began`,
        intents: [
          ...leaving,
          ...beginning(cleared, table, scene),
          anyScene.on(scene).set('isPlayed', true),
          stageAt(table).set('scene', { id, name: scene.name }),
        ],
      };
    }),
  );

  const end = defineMove('close-scene', (table: SheetId) =>
    action(table, 'foe', (context) => ({
      title: `${sceneOn(context, table)?.name ?? 'The scene'} ended`,
      intents: [...ending(context, table), stageAt(table).set('scene', null)],
    })),
  );

  return {
    schema: sheets.schema,
    get: sheets.get,
    at: (gameState, table) => sheets.inLog(gameState, privateLog(table)).toSorted(byPlace),
    ...{ save, start, end },
    moves: [save, start, end, moveSceneUp],
  };
}

/** The name of the scene that this thread began, if it began one. */
export const sceneBegunIn = ({ type, title }: Thread) =>
  type === 'scene' ? title.replace(/ began$/, '') : null;

export const removing = ({ id, log }: Placed): SheetEffect => ({
  effect: { op: 'remove', sheet: id },
  log,
});
