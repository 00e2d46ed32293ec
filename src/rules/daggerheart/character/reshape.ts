import { assuming, type SheetEffect } from '@/rules/core/action/action';
import { recordOf } from '@/rules/core/collections';
import type { Track } from '@/rules/core/sheet/sheet';
import { modifiersOf } from '../abilities/in-play';
import { STATS } from '../abilities/modifier';
import { characters, MAX_HOPE, type Character, type CharacterValues } from './character';
import { statOf, workedOut } from './derived';

const sized = (track: Track, limit: number): Track => ({
  value: Math.min(track.value, limit),
  limit,
});

/** Gives each track the size that the rest of the sheet says. DH-1: each scar takes a Hope slot. */
export const withSlots = (pc: CharacterValues): CharacterValues => ({
  ...pc,
  hp: sized(pc.hp, Math.max(1, statOf(pc, 'hp').value)),
  stress: sized(pc.stress, statOf(pc, 'stress').value),
  hope: sized(pc.hope, Math.max(0, MAX_HOPE - pc.scars + modifiersOf(pc, ['hope-slot']).length)),
  tagTeams: sized(pc.tagTeams, 1 + modifiersOf(pc, ['tag-team']).length),
});

/** The effects of changing a character in play. A number set by hand changes by as much as its computed value does. */
export function reshape(pc: Character, change: Partial<CharacterValues>): SheetEffect[] {
  const after = { ...pc, ...change };
  const byHand = recordOf(STATS, (stat) => {
    const set = pc.byHand[stat];
    return set === null ? null : set + workedOut(after, stat) - workedOut(pc, stat);
  });
  return assuming(...characters.on(pc).edit(pc, withSlots({ ...after, byHand })));
}
