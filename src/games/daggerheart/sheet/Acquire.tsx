import { Plus } from 'lucide';
import { useState } from 'react';
import type { Move } from '@/rules/core/action/move';
import { isCard } from '@/rules/daggerheart/abilities/feature';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { cardBar, gainFeature } from '@/rules/daggerheart/character/cards';
import type { Character } from '@/rules/daggerheart/character/character';
import { tierOf } from '@/rules/daggerheart/character/derived';
import { gainArmor, gainWeapon } from '@/rules/daggerheart/character/gear';
import { gainItem } from '@/rules/daggerheart/character/inventory';
import { useDispatch } from '@/stores/dispatch';
import { IconButton } from '@/widgets/buttons/Button';
import { Dialog } from '@/widgets/layout/Dialog';
import { Library } from '../lazy';

function gain({ id }: Character, { kind, record }: Listed<Searched>): Move | null {
  switch (kind) {
    case 'card':
    case 'feature':
    case 'beastform':
      return gainFeature(id, record);
    case 'weapon':
      return gainWeapon(id, record);
    case 'armor':
      return gainArmor(id, record);
    case 'item':
      return gainItem(id, record);
    default:
      return null;
  }
}

interface AcquireProps {
  pc: Character;
  title: string;
  kinds: readonly [Searched, ...Searched[]];
}

/** Opens the catalogue, and gives the character a copy of whatever is picked. */
export function Acquire({ pc, title, kinds }: AcquireProps) {
  const dispatch = useDispatch();
  const [isOpen, setOpen] = useState(false);
  const isWithinReach = ({ kind, record }: Listed<Searched>) =>
    kind === 'card'
      ? isCard(record) && cardBar(pc, record) === null
      : !('tier' in record) || record.tier <= tierOf(pc.level);

  async function pick(picked: Listed<Searched>) {
    const action = gain(pc, picked);
    if (action && (await dispatch(action))) setOpen(false);
  }

  return (
    <>
      <IconButton icon={Plus} label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} isTall onClose={() => setOpen(false)}>
          <Library autoFocus kinds={kinds} suggests={isWithinReach} onPick={pick} />
        </Dialog>
      )}
    </>
  );
}
