import { clsx } from 'clsx';
import { Link } from 'wouter';
import { playPath } from '@/games/shared/paths';
import { hostOf } from '@/rules/core/sheet';
import { latestRollOf } from '@/rules/core/thread';
import type { Character } from '@/rules/d20-advanced/combatant';
import { contests } from '@/rules/d20-advanced/contest';
import { interruptsFor } from '@/rules/d20-advanced/rerolls';
import { useLatestRolls } from '@/stores/history';
import { useSheets } from '@/stores/sheets';
import { buttonClass } from '@/widgets/Button';
import { headline } from '@/widgets/wording';
import { keptOf, useSetup } from './roll/draft';

/** The latest roll at the table, if it was against this character and their dice could change it. */
export function Incoming({ pc }: { pc: Character }) {
  const scene = useSheets();
  const { setup, finish } = useSetup(pc.id);
  const [thread] = useLatestRolls(hostOf(pc.log), 1) ?? [];
  const roll = thread && latestRollOf(thread);
  if (!roll || !contests.is(roll) || roll.actor === pc.id || roll.outcome !== 'success')
    return null;
  if (!interruptsFor(scene, contests.parse(roll)).some(({ who }) => who.id === pc.id)) return null;
  return (
    <Link
      href={playPath(pc.id, 'roll')}
      className={clsx(buttonClass('primary'), 'w-full px-3')}
      onClick={() => finish(keptOf(setup))}
    >
      {roll.who}: {headline(roll)}. Spend Combat Dice?
    </Link>
  );
}
