import * as v from 'valibot';
import { action, isSheetEffect, type ActionContext, type Intent } from '@/rules/core/action/action';
import { defineMove, type Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { gainCondition, hasCondition } from '@/rules/core/sheet/conditions';
import { worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { listed } from '@/rules/core/words';
import {
  armorList,
  characters,
  inventoryList,
  weaponList,
  type Character,
} from '../character/character';
import { gainArmor, gainWeapon } from '../character/gear';
import { adjustGold, gainItem, GOLD_UNITS } from '../character/inventory';

// What the GM hands to characters.

export const lootSchema = v.variant('kind', [
  v.object({ kind: v.literal('item'), record: inventoryList.item }),
  v.object({ kind: v.literal('weapon'), record: weaponList.item }),
  v.object({ kind: v.literal('armor'), record: armorList.item }),
  v.object({ kind: v.literal('gold'), unit: v.picklist(GOLD_UNITS), count: v.number() }),
]);
export type Loot = v.InferOutput<typeof lootSchema>;

export type Gift = Loot | { kind: 'condition'; name: string };

export function giftName(gift: Gift): string {
  if (gift.kind === 'gold') return `${plural(gift.count, gift.unit)} of gold`;
  return gift.kind === 'condition' ? gift.name : gift.record.name;
}

function receiving(context: ActionContext, pc: Character, gift: Gift): Intent[] {
  const intentsOf = (move: Move) => move.run(context).flatMap(({ intents }) => intents);
  switch (gift.kind) {
    case 'item':
      return intentsOf(gainItem(pc.id, gift.record));
    case 'weapon':
      return intentsOf(gainWeapon(pc.id, gift.record));
    case 'armor':
      return intentsOf(gainArmor(pc.id, gift.record));
    case 'gold':
      return intentsOf(adjustGold(pc.id, gift.unit, gift.count));
    case 'condition':
      return hasCondition(pc, gift.name)
        ? []
        : [gainCondition(pc, requireName(gift.name, 'condition'))];
  }
}

/** Each of them gets one. */
export const give = defineMove('give', (table: SheetId, to: readonly SheetId[], gift: Gift) =>
  action(table, gift.kind === 'condition' ? 'condition' : 'loot', (context) => {
    if (to.length === 0) refuse('Choose who gets it.');
    const party = to.map((id) => characters.get(context, id));
    const names = listed(party.map(({ name }) => name));
    const name = giftName(gift);
    const intents = party.flatMap((pc) =>
      receiving(context, pc, gift).map((intent, at) =>
        at === 0 && isSheetEffect(intent) && gift.kind !== 'condition'
          ? worded(intent, `gains ${name}`)
          : intent,
      ),
    );
    if (intents.length === 0) refuse(`${names} already ${party.length > 1 ? 'have' : 'has'} that.`);
    return { title: `${name} for ${names}`, intents };
  }),
);
