import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireName } from '@/rules/core/table/roster';
import { nameKey } from '@/rules/core/words';
import { countItems } from '../abilities/costs';
import { characters, COINS_IN, MAX_CONSUMABLES, MAX_GOLD, type InventoryItem } from './character';

/** DH-4: at most five of each consumable. */
export const oneOfItem = (item: InventoryItem): InventoryItem => ({
  ...item,
  count: { value: 1, limit: item.consumable ? MAX_CONSUMABLES : null },
});

export const gainItem = defineMove('gain-item', (id: SheetId, item: InventoryItem) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const name = requireName(item.name, 'item');
    const held = pc.inventory.find((each) => nameKey(each.name) === nameKey(name));
    if (held) return countItem(id, held.id, 1).run(context);
    const put = characters
      .on(pc)
      .put('inventory', oneOfItem({ ...item, name, id: context.newId() }));
    return [{ type: 'gear', actor: id, title: `Gained ${name}`, intents: [put] }];
  },
}));

export const countItem = defineMove('count-item', (id: SheetId, itemId: string, by: number) =>
  action(id, 'gear', (context) => {
    const pc = characters.get(context, id);
    const item = itemIn(pc.inventory, itemId, 'item');
    return {
      title: `${by > 0 ? 'Gained' : 'Dropped'} ${item.name}`,
      intents: countItems(pc, item, by),
    };
  }),
);

export const GOLD_UNITS = ['coin', 'handful', 'bag', 'chest'] as const;

export type GoldUnit = keyof typeof COINS_IN;

export const goldIn = (coins: number, unit: GoldUnit) => Math.floor(coins / COINS_IN[unit]) % 10;

export const adjustGold = defineMove('adjust-gold', (id: SheetId, unit: GoldUnit, count: number) =>
  action(id, 'gold', (context) => {
    const pc = characters.get(context, id);
    const by = count * COINS_IN[unit];
    const amount = plural(Math.abs(count), unit);
    if (pc.gold.value + by < 0) refuse(`${pc.name} has less than ${amount} of gold.`);
    if (pc.gold.value + by > MAX_GOLD) refuse(`${pc.name} cannot carry a second chest of gold.`);
    const gold = characters.on(pc);
    return {
      title: `${by > 0 ? 'Gained' : 'Spent'} ${amount} of gold`,
      intents: [by > 0 ? gold.add('gold', by) : gold.pay('gold', by)],
    };
  }),
);
