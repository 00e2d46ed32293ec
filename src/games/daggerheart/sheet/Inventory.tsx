import { useState } from 'react';
import { Act, ActCounter } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import { isOneTap } from '@/rules/daggerheart/abilities/casting';
import { played } from '@/rules/daggerheart/abilities/played';
import { consume } from '@/rules/daggerheart/abilities/use-feature';
import { inventoryList, type Character } from '@/rules/daggerheart/character/character';
import {
  adjustGold,
  countItem,
  gainItem,
  goldIn,
  type GoldUnit,
} from '@/rules/daggerheart/character/inventory';
import { COINS } from '@/rules/daggerheart/rulings';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { AbilityButtons } from '../AbilityButtons';
import { FeatureWords } from '../FeatureWords';
import { Acquire } from './Acquire';

export function Inventory({ pc }: { pc: Character }) {
  const [isConsumable, setConsumable] = useState(false);
  return (
    <Panel
      title="Inventory"
      actions={<Acquire pc={pc} title="Add an item from the catalogue" kinds={['item']} />}
    >
      {pc.inventory.map((item) => (
        <div key={item.id}>
          <ListRow name={item.name}>
            {item.consumable && isOneTap(played(item)) && (
              <Act aria-label={`Use ${item.name}`} action={consume(pc.id, item.id)}>
                Use
              </Act>
            )}
            <ActCounter
              value={item.count.value}
              down={`Drop ${item.name}`}
              up={`Gain ${item.name}`}
              adjust={(by) => countItem(pc.id, item.id, by)}
            />
          </ListRow>
          {!(item.consumable && isOneTap(played(item))) && (
            <AbilityButtons pc={pc} feature={played(item)} />
          )}
          <FeatureWords feature={played(item)} actor={pc.id} />
        </div>
      ))}
      <AddByName
        label="New item"
        noun="item"
        add={(name) =>
          gainItem(pc.id, inventoryList.make({ id: '', name, consumable: isConsumable }))
        }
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
    ruled(COINS, rulingsAt(useGameState(), pc.id)) === 'on' || goldIn(pc.gold.value, 'coin') > 0;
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
