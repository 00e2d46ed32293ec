import * as v from 'valibot';
import type { Move } from '@/rules/core/action/move';
import { requireRoomFor, type Foes } from '@/rules/core/action/saving';
import { endFight } from '@/rules/core/attempt/scene';
import type { SheetId } from '@/rules/core/ids';
import { sum, times } from '@/rules/core/numbers';
import { defineSheet, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { many, text } from '@/rules/core/sheet/schema';
import type { Intent, SheetState } from '../action/action';
import { isInCombat } from './combat';
import { defineScenes, removing, sceneEntries, type Scenes, type SceneValues } from './scenes';

// Scenes for a game with no more to prepare than its foes and some words.

export interface PlainScene<Foe> extends SceneValues {
  setting: string;
  loot: string;
  lines: { count: number; foe: Foe }[];
}

export interface PlainSceneRules<Foe> extends Scenes<PlainScene<Foe>> {
  blank: PlainScene<Foe>;
}

export const headCount = ({ lines }: PlainScene<unknown>) => sum(lines.map(({ count }) => count));

interface Endings {
  /** The game's own way to end a fight that is on. */
  endCombat?: (table: SheetId) => Move;
  /** Clears whatever else lasts for a scene. */
  clearScene?: (gameState: SheetState, table: SheetId) => Intent[];
}

export function definePlainScenes<Foe>(
  foes: Foes<Foe>,
  { endCombat, clearScene }: Endings,
): PlainSceneRules<Foe> {
  const sheets = defineSheet('plan', {
    ...sceneEntries,
    setting: text(),
    loot: text(),
    lines: many(v.object({ count: v.number(), foe: v.unknown() })),
  });
  const withFoes = <T extends ValuesOf<typeof sheets>>(scene: T) => ({
    ...scene,
    lines: scene.lines.map(({ count, foe }) => ({ count, foe: v.parse(foes.schema, foe) })),
  });

  const scenes = defineScenes<PlainScene<Foe>>({
    sheets: {
      ...sheets,
      schema: v.pipe(
        sheets.schema,
        v.transform((scene) => withFoes(scene)),
      ),
      get: (gameState, id) => withFoes(sheets.get(gameState, id)),
      inLog: (gameState, log) => sheets.inLog(gameState, log).map(withFoes),
    },
    check: (typed) => {
      requireRoomFor(headCount(typed));
      return {
        ...typed,
        lines: typed.lines.map((line) => ({ ...line, foe: foes.checked(line.foe) })),
      };
    },
    ending: (context, table) => [
      ...(endCombat && isInCombat(context, table)
        ? endCombat(table)
            .run(context)
            .flatMap(({ intents }) => intents)
        : [endFight({ id: table, log: table })]),
      ...(clearScene?.(context, table) ?? []),
      ...foes.at(context, table).map(removing),
    ],
    beginning: (context, table, { lines }) =>
      foes.arrivals(
        context,
        table,
        lines.flatMap(({ count, foe }) => times(count, () => foe)),
      ),
  });
  return { ...scenes, blank: withFoes(sheets.values({})) };
}
