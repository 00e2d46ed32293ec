import { type Intent, type SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { hostOf, privateLog } from '@/rules/core/sheet/sheet';
import { nameKey } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { adversaries, type Adversary } from '../foes/adversary';
import { actorOf } from '../foes/environment';
import type { Duration, Ending, Grant } from './ability';
import { grantList, type Granted } from './feature';

// Rules that are put on a creature, and how they end.

export type Holder = Character | Adversary;

export const holderOf = (gameState: SheetState, id: SheetId): Holder | undefined =>
  characters.find(gameState, id) ?? actorOf(gameState, id);

export const requireHolder = (gameState: SheetState, id: SheetId) =>
  holderOf(gameState, id) ?? refuse('That creature is no longer on this device.');

/** Ends these grants, and any that are a part of them. */
export function endGrants(holder: Holder, isEnding: (granted: Granted) => boolean): Intent[] {
  const names = holder.activeSpells.filter(isEnding).map(({ name }) => name);
  return holder.activeSpells
    .filter(({ name, grant }) => names.includes(name) || names.includes(grant?.partOf ?? ''))
    .map((granted) => characters.on(holder).drop(granted, `${granted.name} ended`));
}

const creaturesBeside = (gameState: SheetState, { id, log }: Holder): Holder[] =>
  [
    ...characters.inLog(gameState, hostOf(log)),
    ...adversaries.inLog(gameState, privateLog(hostOf(log))),
  ].filter((each) => each.id !== id);

/** Ends a grant, with its parts on any other creature that this device holds. */
export const endEverywhere = (gameState: SheetState, holder: Holder, name: string): Intent[] => [
  ...endGrants(holder, (each) => each.name === name),
  ...creaturesBeside(gameState, holder).flatMap((other) => {
    const caster = holder.activeSpells.find((each) => each.name === name)?.by;
    // Their own grant of that name, such as a Beastform, keeps its parts.
    const hasOwn = other.activeSpells.some((each) => each.name === name);
    return hasOwn || !caster
      ? []
      : endGrants(other, ({ grant, by }) => grant?.partOf === name && by === caster);
  }),
];

/** For a grant that its caster can keep on only one creature. */
export const takeFromOthers = (
  gameState: SheetState,
  holder: Holder,
  { name, isSole }: Grant,
  caster: SheetId,
) =>
  isSole
    ? creaturesBeside(gameState, holder).flatMap((other) =>
        endGrants(other, (each) => each.name === name && each.by === caster),
      )
    : [];

export const expire = (holder: Holder, durations: readonly Duration[]) =>
  endGrants(holder, ({ duration }) => durations.includes(duration));

export const endAt = (holder: Holder, moments: readonly Ending[]) =>
  endGrants(holder, ({ grant }) => grant?.ends?.some((each) => moments.includes(each)) ?? false);

/** One name is never there twice, so it takes the place of any that has it. */
export function giveGrant(holder: Holder, grant: Grant, by: SheetId, tokens: number): Intent[] {
  const { name, duration } = grant;
  const id = `grant:${nameKey(name)}`;
  const kept = grant.stacks
    ? (holder.activeSpells.find((each) => each.id === id)?.tokens.value ?? 0)
    : 0;
  const granted = grantList.make({
    id,
    name,
    duration,
    grant,
    by,
    tokens: { value: kept + tokens, limit: null },
  });
  const replaced = holder.activeSpells.filter(
    (each) => each.id !== id && (each.name === name || each.grant?.partOf === name),
  );
  const { put, drop } = characters.on(holder);
  return [...replaced.map((each) => drop(each)), put('activeSpells', granted, `${name} is active`)];
}
