import { playPath } from '@/games/shared/paths';
import { latestRollOf } from '@/rules/core/journal/thread';
import { hostOf } from '@/rules/core/sheet/sheet';
import type { Character } from '@/rules/d20-advanced/combatant';
import { canInterrupt } from '@/rules/d20-advanced/next-steps';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { headline } from '@/widgets/rolls/wording';
import { useRollDraft } from './roll/draft';

/** The latest roll at the table, if it was against this character and their dice could change it. */
export function Incoming({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { finishOther } = useRollDraft(pc.id);
  const [thread] = useLatestRolls(hostOf(pc.log), 1) ?? [];
  const roll = thread && latestRollOf(thread);
  if (!roll || !canInterrupt(gameState, roll, pc.id)) return null;
  return (
    <ButtonLink
      href={playPath(pc.id, 'roll')}
      look="primary"
      className="w-full"
      onClick={() => finishOther(null)}
    >
      {roll.who}: {headline(roll)}. Spend Combat Dice?
    </ButtonLink>
  );
}
