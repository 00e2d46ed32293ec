import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { GOLD_UNITS, type GoldUnit } from '@/rules/daggerheart/character/inventory';
import { giftName, type Loot } from '@/rules/daggerheart/gm/giving';
import { Button } from '@/widgets/buttons/Button';
import { useFields } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { AmountField } from '@/widgets/forms/ParsedField';
import { Library } from '../library/Library';

export function GoldPicker({ verb, onPick }: { verb: string; onPick: (loot: Loot) => void }) {
  const [{ unit, count }, field] = useFields<{ unit: GoldUnit; count: number | null }>({
    unit: 'handful',
    count: 1,
  });
  const gold: Loot | null = count === null ? null : { kind: 'gold', unit, count };
  return (
    <div className="grid grid-cols-2 items-start gap-2">
      <AmountField label="How many" min={1} max={999} {...field('count')} />
      <Select label="Of" options={GOLD_UNITS} {...field('unit')} />
      <Button
        look="primary"
        className="col-span-2"
        disabled={!gold}
        onClick={() => gold && onPick(gold)}
      >
        {verb} {gold ? giftName(gold) : 'gold'}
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
