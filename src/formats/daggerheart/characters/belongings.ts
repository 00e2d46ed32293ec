import { tryRule } from '@/rules/core/action/refusal';
import { keysOf } from '@/rules/core/collections';
import { clamp, sum } from '@/rules/core/numbers';
import { isCard } from '@/rules/daggerheart/abilities/feature';
import { findNamed, recordFrom, type Catalogue } from '@/rules/daggerheart/catalogue/records';
import { cardBar, hasRoomFor } from '@/rules/daggerheart/character/cards';
import { COINS_IN, MAX_GOLD, type CharacterValues } from '@/rules/daggerheart/character/character';
import { checkGear } from '@/rules/daggerheart/character/gear';
import { oneOfItem } from '@/rules/daggerheart/character/inventory';
import { countIn, valueAt } from '../../raw';
import type { Note } from '../fields';
import type { Brought } from './brought';

// Gives an imported character their cards, gear and gold. What the rules will not allow is kept in some other way.

type Step = (
  pc: CharacterValues,
  brought: Brought,
  catalogue: Catalogue,
  note: Note,
) => CharacterValues;

const MAX_COUNT = 999;

const withCards: Step = (start, { cards }, catalogue, note) =>
  cards.reduce((pc, { name, isInVault }) => {
    const card = findNamed(catalogue.card, name);
    if (!card || !isCard(card)) {
      note(`${name} is not a card that is known here, so it is a feature with only its name.`);
      return { ...pc, features: [...pc.features, recordFrom('feature', { name, source: 'Card' })] };
    }
    const bar = cardBar(pc, card);
    if (pc.features.some((held) => isCard(held) && held.id === card.id)) return pc;
    if (bar) note(`${bar} It is kept.`);
    const fits = hasRoomFor(pc, card);
    if (!isInVault && !fits) note(`The loadout is full, so ${name} is in the vault.`);
    const place = isInVault || !fits ? 'vault' : 'loadout';
    return { ...pc, features: [...pc.features, { ...card, place }] };
  }, start);

const withInventory: Step = (pc, { inventory }, catalogue, note) => ({
  ...pc,
  inventory: inventory.map(({ name, count, text }, at) => {
    const item = oneOfItem(findNamed(catalogue.item, name) ?? recordFrom('item', { name }));
    const value = clamp(count, 0, item.count.limit ?? MAX_COUNT);
    if (value < count) note(`${value} of ${name} can be carried, not ${count}.`);
    return { ...item, id: `item-${at}`, text: text || item.text, count: { ...item.count, value } };
  }),
});

/** Equipped if it may be, or else stowed, or else carried as an item. */
const withGear =
  (list: 'weapons' | 'armors', kind: 'weapon' | 'armor'): Step =>
  (start, brought, catalogue, note) =>
    brought[list]
      .toSorted((a, b) => Number(b.equipped) - Number(a.equipped))
      .reduce((pc, { name, equipped }, at) => {
        const id = `${kind}-${at}`;
        const gear = findNamed<Catalogue[typeof kind][number]>(catalogue[kind], name);
        const holding = (isEquipped: boolean): CharacterValues => ({
          ...pc,
          [list]: [...pc[list], { ...gear, id, equipped: isEquipped }],
        });
        const faultOf = (isEquipped: boolean) => {
          const checked = tryRule(() => checkGear(holding(isEquipped)));
          return checked.ok ? null : checked.reason;
        };
        const fault = gear ? faultOf(equipped) : `${name} is not known here.`;
        if (!fault) return holding(equipped);
        const canStow = gear && !faultOf(false);
        note(`${fault} So ${name} is ${canStow ? 'not equipped' : 'in the inventory, by name'}.`);
        if (canStow) return holding(false);
        return { ...pc, inventory: [...pc.inventory, { ...recordFrom('item', { name }), id }] };
      }, start);

const withGold: Step = (pc, { gold }, _catalogue, note) => {
  if (gold === undefined) return pc;
  const coins = sum(
    keysOf(COINS_IN).map((unit) => COINS_IN[unit] * countIn(valueAt(gold, `${unit}s`))),
  );
  if (coins > MAX_GOLD)
    note(`A character holds one chest, so ${coins - MAX_GOLD} coins’ worth is left out.`);
  return { ...pc, gold: { ...pc.gold, value: clamp(coins, 0, MAX_GOLD) } };
};

const STEPS = [
  withCards,
  withInventory,
  withGear('weapons', 'weapon'),
  withGear('armors', 'armor'),
  withGold,
];

export const withBelongings: Step = (start, ...rest) =>
  STEPS.reduce((pc, step) => step(pc, ...rest), start);
