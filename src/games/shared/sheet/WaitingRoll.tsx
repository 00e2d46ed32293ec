import type { SheetId } from '@/rules/core/ids';
import { useLatestRolls } from '@/stores/history';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { playPath } from '../paths';

/** On the sheet: a roll that pays nothing out until the player goes back to it. */
export function WaitingRoll({ id }: { id: SheetId }) {
  const [latest] = useLatestRolls(id, 1) ?? [];
  const roll = latest?.rolls.find(({ actor, awaits }) => actor === id && awaits === 'choice');
  if (!roll) return null;
  return (
    <ButtonLink href={playPath(id, 'roll')} look="primary" className="mx-3 mt-2 flex!">
      {roll.title} is waiting for your choice
    </ButtonLink>
  );
}
