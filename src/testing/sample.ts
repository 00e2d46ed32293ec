import { expect } from 'vitest';
import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import type { GameRules } from '@/rules/core/game';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { requireSheet } from '@/rules/core/table/roster';
import { undo } from '@/rules/core/undo/undo';
import { db } from '@/storage/database';
import { lastStanding, Playtest, type Faces } from './playtest';

const FIRST = toSheetId('first');

interface Kind<View> {
  get: (gameState: SheetState, id: SheetId) => View;
}

/** A game's sample table, with its sheets as they now stand by the start of their names. */
export async function sampleAt(game: GameRules, sample: (first: SheetId) => Move) {
  const play = await Playtest.from(game, sample(FIRST));
  const idOf = (name: string) => play.idOf(name);

  return {
    play,
    idOf,
    get: <View>(kind: Kind<View>, name: string) => kind.get(play, idOf(name)),

    async undoLast() {
      const last = await lastStanding(requireSheet(play, FIRST).log);
      if (!last) throw new Error('There is nothing to undo.');
      await play.play(undo(last));
    },

    /** The reason is given, and nothing is written. */
    async expectRefused(actions: Move | Move[], reason: string, faces: Faces = {}) {
      const before = await db.journal.count();
      await expect(play.play(actions, faces)).rejects.toThrow(reason);
      expect(await db.journal.count()).toBe(before);
    },
  };
}
