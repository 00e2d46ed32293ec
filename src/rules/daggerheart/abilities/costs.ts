import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { refuse, tryRule } from '@/rules/core/action/refusal';
import { groupBy, recordOf, unique } from '@/rules/core/collections';
import { plural, signed, sum } from '@/rules/core/numbers';
import type { Placed } from '@/rules/core/sheet/define-sheet';
import { roomOn } from '@/rules/core/sheet/sheet';
import { quietly, requireEnough, requireRoom } from '@/rules/core/sheet/tracks';
import { dotted, listed } from '@/rules/core/words';
import { characters, type Character, type InventoryItem } from '../character/character';
import { isCharacter, type Creature } from '../character/conditions';
import { armorOf } from '../character/derived';
import { requireTable, tableOf, tables, type Table } from '../gm/table';
import { RESOURCES, type Cost } from './ability';
import type { Holder } from './grants';
import { poolOf, trackOfUses, usesLeft, type Usable } from './in-play';
import type { InPlay } from './played';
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

export function payStress(holder: Holder, amount: number, purpose: string): Intent[] {
  requireStressRoom(holder, amount, purpose);
  return amount > 0 ? [characters.on(holder).pay('stress', amount)] : [];
}

export function payFear(table: Table, amount: number, purpose: string): Intent[] {
  requireEnough(purpose, amount, 'Fear', 'the GM', table.fear.value);
  return amount > 0 ? [tables.on(table).pay('fear', -amount)] : [];
}

export function gainFear(gameState: SheetState, pc: Placed, amount: number): Intent {
  const table = tableOf(gameState, pc);
  return table ? tables.on(table).add('fear', amount) : tell('the GM', `${signed(amount)} Fear`);
}

/** A cost that is no ability's own, such as an Experience's Hope. */
export type NamedCost = Cost & { name: string };

/** The last one gone takes its line with it. */
export function countItems(pc: Character, item: InventoryItem, by: number): Intent[] {
  requireRoom(item.count, by, pc.name, `of ${item.name}`);
  const gone = item.count.value + by === 0 ? [characters.on(pc).drop(item)] : [];
  return [quietly(characters.on(pc).item('inventory', item).pay('count', by)), ...gone];
}

export function spendUses(holder: Holder, usable: Usable, count = 1): Intent[] {
  const { name, feature, ability } = usable;
  if (!ability.limit) return [];
  const { per } = ability.limit;
  if (usesLeft(usable) < count)
    refuse(
      `${name} is used up${per === 'ever' ? '' : ` until the next ${per.replace('-', ' ')}`}.`,
    );
  return [characters.on(holder).item('features', feature).pay(trackOfUses(usable), count)];
}

export function payTokens(holder: Holder, feature: InPlay, count: number): Intent[] {
  requireEnough(feature.name, count, 'of its tokens', holder.name, feature.tokens.value);
  return count > 0 ? [characters.on(holder).item('features', feature).pay('tokens', -count)] : [];
}

export function spendHeld(holder: Holder, feature: InPlay, faces: readonly number[]): Intent[] {
  const left = faces.reduce((held, face) => {
    if (!held.includes(face))
      refuse(`${feature.name} holds no ${held.length > 0 ? face : 'dice'}.`);
    return held.toSpliced(held.indexOf(face), 1);
  }, feature.held);
  return faces.length > 0
    ? [characters.on(holder).item('features', feature).set('held', left)]
    : [];
}

function usingUp(holder: Holder, feature: InPlay): Intent[] {
  if (feature.from !== 'consumable' || !isCharacter(holder)) return [];
  const item = holder.inventory.find(({ id }) => id === feature.id);
  return item ? countItems(holder, item, -1) : [characters.on(holder).drop(feature)];
}

/** All that one feature's abilities take from the feature itself. */
function spendFrom(holder: Holder, feature: InPlay, usables: readonly Usable[]): Intent[] {
  const uses = [...groupBy(usables, ({ index }) => index).values()].flatMap((same) => {
    const [usable] = same;
    if (!usable) return [];
    // One that counts only on a success must still have a use left.
    const spent = spendUses(holder, usable, same.length);
    return usable.ability.limit?.onSuccess ? [] : spent;
  });
  return [
    ...uses,

    ...spendHeld(
      holder,
      feature,
      usables.flatMap(({ face }) => face ?? []),
    ),
    ...usingUp(holder, feature),
  ];
}

export const totalCost = (costs: readonly Cost[]) =>
  recordOf(RESOURCES, (resource) => sum(costs.map((cost) => cost[resource] ?? 0)));

export const costOf = ({ name, ability }: Usable): NamedCost => ({ ...ability.cost, name });

function payFromPools(holder: Holder, usables: readonly Usable[]): Intent[] {
  const costing = usables.filter(({ ability }) => ability.cost?.tokens);
  return [...groupBy(costing, (usable) => poolOf(holder, usable))].flatMap(([pool, own]) =>
    payTokens(holder, pool, totalCost(own.map(costOf)).tokens),
  );
}

/** Pays for abilities all together, with anything else that the same move costs. */
export function payFor(
  holder: Holder,
  usables: readonly Usable[],
  others: readonly NamedCost[] = [],
): Intent[] {
  const parts = [...usables.map(costOf), ...others];
  const { hope, stress, hp, armor } = totalCost(parts);
  const purpose = (resource: keyof Cost) =>
    listed(unique(parts.filter((part) => part[resource]).map(({ name }) => name)));
  requireEnough(purpose('hp'), hp, 'HP', holder.name, roomOn(holder.hp));
  const common = [
    ...payFromPools(holder, usables),
    ...[...groupBy(usables, ({ feature }) => feature)].flatMap(([feature, own]) =>
      spendFrom(holder, feature, own),
    ),
    ...payStress(holder, stress, purpose('stress')),
    ...(hp > 0 ? [characters.on(holder).pay('hp', hp)] : []),
  ];
  if (!isCharacter(holder)) return common;

  requireEnough(purpose('armor'), armor, 'Armor Slots', holder.name, roomOn(armorOf(holder)));
  return [
    ...common,
    ...payHope(holder, hope, `Using ${purpose('hope')}`),
    ...(armor > 0 ? [markArmorSlots(holder, armor)] : []),
  ];
}

export const canPayFor = (holder: Holder, usable: Usable) =>
  tryRule(() => payFor(holder, [usable])).ok;

/** The same, with any Fear that an adversary's abilities cost. */
export function payAtTable(
  gameState: SheetState,
  holder: Holder,
  usables: readonly Usable[],
  others: readonly NamedCost[] = [],
): Intent[] {
  const fearful = [...usables.map(costOf), ...others].filter(({ fear }) => fear);
  const purpose = listed(unique(fearful.map(({ name }) => name)));
  return [
    ...(fearful.length > 0
      ? payFear(requireTable(gameState, holder), totalCost(fearful).fear, purpose)
      : []),
    ...payFor(holder, usables, others),
  ];
}

export const canPayAtTable = (gameState: SheetState, holder: Holder, usable: Usable) =>
  tryRule(() => payAtTable(gameState, holder, [usable])).ok;

export const formatPrice = (
  { hope = 0, fear = 0, hp = 0, stress = 0, armor = 0, tokens = 0 }: Cost = {},
  pool?: string,
) =>
  dotted(
    hope > 0 && `${hope} Hope`,
    fear > 0 && `${fear} Fear`,
    stress > 0 && `${stress} Stress`,
    hp > 0 && `${hp} HP`,
    armor > 0 && `${armor} Armor`,
    tokens > 0 && (pool ? `${tokens} from ${pool}` : plural(tokens, 'token')),
  );

const EVENTS_KEPT = 12;

/** A feature answers one roll or blow once, unless it has dice to spend. */
export function markReacted(
  holder: Holder,
  { name, feature, face }: Usable,
  event?: string,
): Intent[] {
  if (event === undefined || face !== undefined) return [];
  if (feature.answered.includes(event)) refuse(`${name} has been used on that already.`);
  return [
    characters
      .on(holder)
      .item('features', feature)
      .set('answered', [...feature.answered, event].slice(-EVENTS_KEPT)),
  ];
}
