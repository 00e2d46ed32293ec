import { refuse } from '@/rules/core/action/refusal';
import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { sum } from '@/rules/core/numbers';
import { linkedIn, relinked } from '@/rules/core/sheet/links';
import { characters, type CharacterValues } from './character';
import { refitted } from './refitting';

type Legacy = CharacterValues['legacies'][number];

/** WG-12 */
const MAX_LEGACIES = 2;

const signatureOf = ({ signatureId, signature }: Legacy) => ({ id: signatureId, name: signature });

/** Signature merits and orders follow a merit or a faction that is renamed. */
export const relink = (before: CharacterValues, after: CharacterValues): CharacterValues => ({
  ...after,
  legacies: after.legacies.map((legacy) => {
    const { id, name } = relinked(signatureOf(legacy), before.merits, after.merits);
    return { ...legacy, signatureId: id, signature: name };
  }),
  orders: after.orders.map((order) => {
    const { id, name } = relinked(
      { id: order.factionId, name: order.faction },
      before.factions,
      after.factions,
    );
    return { ...order, factionId: id, faction: name };
  }),
});

export const saving = characterSaving(characters, characters.values({}), (typed, before) => {
  const { skills, merits, legacies, factions } = typed;
  requireNames({ skill: skills, merit: merits, legacy: legacies, faction: factions });
  if (legacies.length > MAX_LEGACIES) refuse(`A character has ${MAX_LEGACIES} legacies at most.`);
  return relink(before, { ...typed, merits: refitted(merits, before.merits) });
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
export const bearsDrawback = (pc: CharacterValues, legacy: Legacy) =>
  linkedIn(pc.merits, signatureOf(legacy)) !== undefined;
