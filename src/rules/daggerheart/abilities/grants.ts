import { action, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { nameKey } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { adversaries, type Adversary } from '../gm/adversary';
import { tableOf } from '../gm/table';
import type { Duration, Ending, Grant } from './ability';
import { payFear } from './costs';
import { grantList, type Granted } from './feature';

// Rules that are put on a creature, and how they end.

export type Holder = Character | Adversary;

export const isCharacter = (holder: Holder): holder is Character => 'fate' in holder;

export const holderOf = (gameState: SheetState, id: SheetId): Holder | undefined =>
  characters.find(gameState, id) ?? adversaries.find(gameState, id);

/** Ends these grants, and any that are a part of them. */
export function endGrants(holder: Holder, isEnding: (granted: Granted) => boolean): Intent[] {
  const names = holder.activeSpells.filter(isEnding).map(({ name }) => name);
  return holder.activeSpells
    .filter(({ name, grant }) => names.includes(name) || names.includes(grant?.partOf ?? ''))
    .map((granted) => characters.on(holder).drop(granted, `${granted.name} ended`));
}

export const expire = (holder: Holder, durations: readonly Duration[]) =>
  endGrants(holder, ({ duration }) => durations.includes(duration));

export const endAt = (holder: Holder, moments: readonly Ending[]) =>
  endGrants(holder, ({ grant }) => grant?.ends?.some((each) => moments.includes(each)) ?? false);

/** One name is never there twice, so it takes the place of any that has it. */
export function giveGrant(holder: Holder, grant: Grant, by: SheetId, tokens: number): Intent[] {
  const { name, duration } = grant;
  const id = `grant:${nameKey(name)}`;
  const granted = grantList.make({
    id,
    name,
    duration,
    grant,
    by,
    tokens: { value: tokens, limit: null },
  });
  const replaced = holder.activeSpells.filter(
    (each) => each.id !== id && (each.name === name || each.grant?.partOf === name),
  );
  const { put, drop } = characters.on(holder);
  return [...replaced.map((each) => drop(each)), put('activeSpells', granted, `${name} is active`)];
}

/** DH-16: the caster may always end a spell. The GM may end a temporary one, for a Fear. */
export const endSpell = defineMove(
  'end-spell',
  (id: SheetId, spellId: string, by: 'caster' | 'gm') =>
    action(id, 'spell', (context) => {
      const holder = holderOf(context, id) ?? refuse('That creature is no longer on this device.');
      const { name, duration } = itemIn(holder.activeSpells, spellId, 'spell');
      const intents = endGrants(holder, (each) => each.id === spellId);
      if (by === 'gm') {
        if (duration !== 'temporary') refuse(`${name} is not temporary.`);
        const table = tableOf(context, holder) ?? refuse(`${holder.name} is not at a table.`);
        intents.push(...payFear(table, 1, `Ending ${name}`));
      }
      return { title: `${name} ended`, intents };
    }),
);
