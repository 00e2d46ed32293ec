import * as v from 'valibot';
import type { SheetEffect } from '@/rules/core/action/action';
import type { GameRules } from '@/rules/core/game';
import { toSheetId } from '@/rules/core/ids';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { Playtest } from '@/testing/playtest';

export type Observed = Record<string, unknown>;

/** Sets up sheets, plays actions and reads the result. It holds no rule. */
export type Adapter = (given: unknown) => Promise<Observed>;

export function adapter<Entries extends v.ObjectEntries>(
  entries: Entries,
  play: (given: v.InferOutput<v.ObjectSchema<Entries, undefined>>) => Promise<Observed>,
): Adapter {
  return (given) => play(v.parse(v.object(entries), given));
}

export const PC = toSheetId('pc');

interface Kind<Input, Values> {
  values: (given: Input) => Values;
  create: (place: Placed, values: Values) => SheetEffect;
}

/** One character, with no table. */
export const alone = <Input, Values>(
  game: GameRules,
  kind: Kind<Input, Values>,
  sheet: NoInfer<Input>,
) =>
  Playtest.start(game, [kind.create({ id: PC, log: PC }, kind.values({ name: 'PC', ...sheet }))]);
