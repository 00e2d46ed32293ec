import { refuse } from '@/rules/core/action/refusal';
import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { sum } from '@/rules/core/numbers';
import { nameKey } from '@/rules/core/words';
import { characters, type CharacterValues } from './character';

/** WG-12 */
const MAX_LEGACIES = 2;

export const saving = characterSaving(characters, characters.values({}), (typed) => {
  const { skills, merits, legacies, factions } = typed;
  requireNames({ skill: skills, merit: merits, legacy: legacies, faction: factions });
  if (legacies.length > MAX_LEGACIES) refuse(`A character has ${MAX_LEGACIES} legacies at most.`);
  return typed;
});

/** WG-14: advice only. */
export const creationBudget = (pc: CharacterValues) => [
  { what: 'attribute points', used: sum(Object.values(pc.attributes)), of: 4 },
  { what: 'skill levels', used: sum(pc.skills.map(({ level }) => level)), of: 8 },
  { what: 'merits', used: pc.merits.length, of: 4 },
  { what: 'esoterics', used: pc.esoterics.length, of: 2 },
  { what: 'lost word', used: pc.lostWords.length, of: 1 },
];

/** WG-12: a legacy's drawback comes with its signature merit. */
export const bearsDrawback = (pc: CharacterValues, { signature }: { signature: string }) =>
  pc.merits.some(({ name }) => nameKey(name) === nameKey(signature));
