import { playPath } from '@/games/shared/paths';
import { latestRollOf } from '@/rules/core/journal/thread';
import { hostOf } from '@/rules/core/sheet/sheet';
import type { Character } from '@/rules/d20-advanced/combatant';
import { contests } from '@/rules/d20-advanced/contest';
import { interruptsFor } from '@/rules/d20-advanced/rerolls';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { headline } from '@/widgets/rolls/wording';
import { keptOf, useSetup } from './roll/draft';

/** The latest roll at the table, if it was against this character and their dice could change it. */
export function Incoming({ pc }: { pc: Character }) {
  const gameState = useGameState();
  const { setup, finish } = useSetup(pc.id);
  const [thread] = useLatestRolls(hostOf(pc.log), 1) ?? [];
  const roll = thread && latestRollOf(thread);
  if (!roll || !contests.is(roll) || roll.actor === pc.id || roll.outcome !== 'success')
    return null;
  if (!interruptsFor(gameState, contests.parse(roll)).some(({ who }) => who.id === pc.id))
    return null;
  return (
    <ButtonLink
      href={playPath(pc.id, 'roll')}
      look="primary"
      className="w-full"
      onClick={() => finish(keptOf(setup))}
    >
      {roll.who}: {headline(roll)}. Spend Combat Dice?
    </ButtonLink>
  );
}
