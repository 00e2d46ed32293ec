import { useState } from 'react';
import { ActCounter } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { ruled, rulingsAt } from '@/rules/core/rulings';
import { capitalise } from '@/rules/core/words';
import type { Character } from '@/rules/daggerheart/character';
import { addItem, adjustGold, countItem, goldIn, type GoldUnit } from '@/rules/daggerheart/gear';
import { COINS } from '@/rules/daggerheart/rulings';
import { useSheets } from '@/stores/sheets';
import { Chip } from '@/widgets/Chip';
import { ListRow } from '@/widgets/ListRow';
import { Panel } from '@/widgets/Panel';

export function Inventory({ pc }: { pc: Character }) {
  const [isConsumable, setConsumable] = useState(false);
  return (
    <Panel title="Inventory">
      {pc.inventory.map(({ id, name, consumable, count }) => (
        <ListRow key={id} name={name} detail={consumable && 'Consumable'}>
          <ActCounter
            value={count.value}
            down={`${consumable ? 'Use' : 'Drop'} ${name}`}
            up={`Gain ${name}`}
            adjust={(by) => countItem(pc.id, id, by)}
          />
        </ListRow>
      ))}
      <AddByName
        label="New item"
        noun="item"
        add={(name) => addItem(pc.id, name, isConsumable)}
        onAdded={() => setConsumable(false)}
      >
        <Chip on={isConsumable} onChange={setConsumable}>
          Consumable
        </Chip>
      </AddByName>
    </Panel>
  );
}

export function Gold({ pc }: { pc: Character }) {
  const hasCoins =
    ruled(COINS, rulingsAt(useSheets(), pc.id)) === 'on' || goldIn(pc.gold.value, 'coin') > 0;
  const units: GoldUnit[] = hasCoins
    ? ['coin', 'handful', 'bag', 'chest']
    : ['handful', 'bag', 'chest'];
  return (
    <Panel title="Gold">
      {units.map((unit) => (
        <ListRow key={unit} name={`${capitalise(unit)}s`}>
          <ActCounter
            value={goldIn(pc.gold.value, unit)}
            down={`Spend a ${unit}`}
            up={`Gain a ${unit}`}
            adjust={(by) => adjustGold(pc.id, unit, by)}
          />
        </ListRow>
      ))}
    </Panel>
  );
}
