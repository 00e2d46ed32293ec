import { useState } from 'react';
import { ruled, rulingsAt } from '@/rules/core/rulings';
import { capitalise } from '@/rules/core/words';
import type { Character } from '@/rules/daggerheart/character';
import { addItem, adjustGold, countItem, goldIn, type GoldUnit } from '@/rules/daggerheart/gear';
import { COINS } from '@/rules/daggerheart/rulings';
import { useDispatch } from '@/stores/dispatch';
import { useSheets } from '@/stores/sheets';
import { Chip } from '@/widgets/Chip';
import { Counter } from '@/widgets/Counter';
import { ListRow } from '@/widgets/ListRow';
import { Panel } from '@/widgets/Panel';
import { AddByName } from '../../shared/AddByName';

export function Inventory({ pc }: { pc: Character }) {
  const dispatch = useDispatch();
  const [isConsumable, setConsumable] = useState(false);
  return (
    <Panel title="Inventory">
      {pc.inventory.map(({ id, name, consumable, count }) => (
        <ListRow key={id} name={name} detail={consumable && 'Consumable'}>
          <Counter
            value={count.value}
            down={`${consumable ? 'Use' : 'Drop'} ${name}`}
            up={`Gain ${name}`}
            onAdjust={(by) => dispatch(countItem(pc.id, id, by))}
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
  const dispatch = useDispatch();
  const hasCoins =
    ruled(COINS, rulingsAt(useSheets(), pc.id)) === 'on' || goldIn(pc.gold.value, 'coin') > 0;
  const units: GoldUnit[] = hasCoins
    ? ['coin', 'handful', 'bag', 'chest']
    : ['handful', 'bag', 'chest'];
  return (
    <Panel title="Gold">
      {units.map((unit) => (
        <ListRow key={unit} name={`${capitalise(unit)}s`}>
          <Counter
            value={goldIn(pc.gold.value, unit)}
            down={`Spend a ${unit}`}
            up={`Gain a ${unit}`}
            onAdjust={(by) => dispatch(adjustGold(pc.id, unit, by))}
          />
        </ListRow>
      ))}
    </Panel>
  );
}
