import { tell, type GameState, type Intent } from '@/rules/core/action/action';
import { refuse, tryRule } from '@/rules/core/action/refusal';
import { groupBy, recordOf, unique } from '@/rules/core/collections';
import { signed, sum } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { dotted, listed } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import type { Creature } from '../character/conditions';
import { armorOf } from '../character/derived';
import { tableOf, tables, type Table } from '../gm/table';
import type { Feature } from './feature';
import { markArmorSlots } from './recovery';

export function payHope(pc: Character, amount: number, purpose: string): Intent[] {
  requireEnough(purpose, amount, 'Hope', pc.name, pc.hope.value);
  return amount > 0 ? [characters.on(pc).pay('hope', -amount)] : [];
}

/** DH-21: a move that costs Stress is barred when there is no slot to mark. */
export function requireStressRoom(
  { name, stress }: Creature,
  amount: number,
  purpose: string,
): void {
  if (roomOn(stress) < amount)
    refuse(`${purpose} costs ${amount} Stress; ${name} has ${roomOn(stress)} left to mark.`);
}

export function payStress(pc: Character, amount: number, purpose: string): Intent[] {
  requireStressRoom(pc, amount, purpose);
  return amount > 0 ? [characters.on(pc).pay('stress', amount)] : [];
}

export type Price = Pick<Feature, 'hopeCost' | 'stressCost' | 'armorCost'>;

export const priceOf = (parts: readonly Partial<Price>[]): Price =>
  recordOf(['hopeCost', 'stressCost', 'armorCost'], (cost) =>
    sum(parts.map((part) => part[cost] ?? 0)),
  );

function spendUses(pc: Character, feature: Feature, count: number): Intent[] {
  const { name, uses, renews, tokens, tokenCost } = feature;
  const { pay } = characters.on(pc).item('features', feature);
  if (feature.isGift) return [characters.on(pc).drop(feature)];
  if (roomOn(uses) < count)
    refuse(`${name} is used up${renews ? ` until the next ${renews.replace('-', ' ')}` : ''}.`);
  requireEnough(name, count * tokenCost, 'of its tokens', pc.name, tokens.value);
  return [
    ...(uses.limit === null ? [] : [pay('uses', count)]),
    ...(tokenCost > 0 ? [pay('tokens', -count * tokenCost)] : []),
  ];
}

/** Pays for features all together, with anything else that the same move costs. */
export function payFor(
  pc: Character,
  features: readonly Feature[],
  others: readonly (Partial<Price> & { name: string })[] = [],
): Intent[] {
  const parts = [...features, ...others];
  const { hopeCost, stressCost, armorCost } = priceOf(parts);
  const purpose = (cost: keyof Price) =>
    listed(unique(parts.filter((part) => part[cost]).map(({ name }) => name)));
  requireEnough(purpose('armorCost'), armorCost, 'Armor Slots', pc.name, roomOn(armorOf(pc)));
  return [
    ...[...groupBy(features, ({ id }) => id).values()].flatMap((same) =>
      same[0] ? spendUses(pc, same[0], same.length) : [],
    ),
    ...payHope(pc, hopeCost, `Using ${purpose('hopeCost')}`),
    ...payStress(pc, stressCost, purpose('stressCost')),
    ...(armorCost > 0 ? [markArmorSlots(pc, armorCost)] : []),
  ];
}

export const canPayFor = (pc: Character, feature: Feature) =>
  tryRule(() => payFor(pc, [feature])).ok;

export function payFear(table: Table, amount: number, purpose: string): Intent[] {
  requireEnough(purpose, amount, 'Fear', 'the GM', table.fear.value);
  return amount > 0 ? [tables.on(table).pay('fear', -amount)] : [];
}

export function gainFear(gameState: GameState, pc: Character, amount: number): Intent {
  const table = tableOf(gameState, pc);
  return table ? tables.on(table).add('fear', amount) : tell('the GM', `${signed(amount)} Fear`);
}

export const formatPrice = ({ hopeCost, stressCost, armorCost }: Price) =>
  dotted(
    hopeCost > 0 && `${hopeCost} Hope`,
    stressCost > 0 && `${stressCost} Stress`,
    armorCost > 0 && `${armorCost} Armor`,
  );
