import { clsx } from 'clsx';
import { Link } from 'wouter';
import type { SheetId } from '@/rules/core/sheet';
import { useLatestRolls } from '@/stores/history';
import { buttonClass } from '@/widgets/Button';
import { playPath } from './paths';

/** On the sheet: a roll that pays nothing out until the player goes back to it. */
export function WaitingRoll({ id }: { id: SheetId }) {
  const [latest] = useLatestRolls(id, 1) ?? [];
  const roll = latest?.rolls.find(({ actor, awaits }) => actor === id && awaits === 'choice');
  if (!roll) return null;
  return (
    <Link
      href={playPath(id, 'roll')}
      className={clsx(buttonClass('primary'), 'mx-3 mt-2 flex! px-3')}
    >
      {roll.title} is waiting for your choice
    </Link>
  );
}
