import type { SheetState } from '@/rules/core/action/action';
import type { LogId } from '@/rules/core/ids';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { useGameState } from '@/stores/sheets';

interface Kind<Character> {
  inLog: (gameState: SheetState, log: LogId) => Character[];
}

/** The other characters at this one's table, on this device. */
export const useAllies = <Character extends Placed>(kind: Kind<Character>, pc: Placed) =>
  kind.inLog(useGameState(), pc.log).filter(({ id }) => id !== pc.id);
