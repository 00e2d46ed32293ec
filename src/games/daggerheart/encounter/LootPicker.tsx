import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { GOLD_UNITS } from '@/rules/daggerheart/character/inventory';
import { giftName, type Loot } from '@/rules/daggerheart/gm/giving';
import { Button } from '@/widgets/buttons/Button';
import { useFields } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { Stepper } from '@/widgets/forms/Stepper';
import { Library } from '../library/Library';

export function GoldPicker({ verb, onPick }: { verb: string; onPick: (loot: Loot) => void }) {
  const [gold, field] = useFields<Loot & { kind: 'gold' }>({
    kind: 'gold',
    unit: 'handful',
    count: 1,
  });
  return (
    <div className="grid grid-cols-2 items-end gap-2">
      <Stepper label="How many" min={1} max={9} {...field('count')} />
      <Select label="Of" options={GOLD_UNITS} {...field('unit')} />
      <Button look="primary" className="col-span-2" onClick={() => onPick(gold)}>
        {verb} {giftName(gold)}
      </Button>
    </div>
  );
}

export function LootPicker({ onPick }: { onPick: (loot: Loot) => void }) {
  function pick(picked: Listed<Searched>) {
    if (picked.kind === 'item' || picked.kind === 'weapon' || picked.kind === 'armor')
      onPick(picked);
  }
  return <Library kinds={['item', 'weapon', 'armor']} pageSize={6} onPick={pick} />;
}
