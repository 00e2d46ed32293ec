import * as v from 'valibot';
import { action, type Action, type Intent } from '../core/action';
import { itemIn } from '../core/define-sheet';
import { parseNotation } from '../core/notation';
import { refuse } from '../core/refusal';
import type { SheetId } from '../core/sheet';
import { capitalise, nameKey } from '../core/words';
import {
  characters,
  DAMAGE_SCALES,
  featureList,
  type Character,
  type CharacterValues,
  type Duration,
  type Feature,
} from './character';
import { payFear, payHope, payStress } from './costs';
import { tableOf } from './table';
import { ROLLED_TRAITS, type Trait } from './traits';

export type RollCall = NonNullable<Feature['roll']>;

const CALL = new RegExp(
  `\\b(${ROLLED_TRAITS.join('|')})\\s+roll\\b(?:\\s*\\(\\s*(\\d{1,2})\\s*\\))?`,
  'gi',
);

/** DH-13: the rolls that a feature asks for, as in "Agility Roll (12)". */
export function callsOf(feature: Feature): RollCall[] {
  const written = [...feature.text.matchAll(CALL)].flatMap(([, word = '', number]) => {
    const trait = ROLLED_TRAITS.find((each) => each === word.toLowerCase());
    // A feature that changes Agility rolls mentions them without asking for one.
    const isMention = number === undefined && feature.perks.length > 0;
    return trait && !isMention ? [{ trait, difficulty: number ? Number(number) : null }] : [];
  });
  const calls = feature.roll ? [feature.roll, ...written] : written;
  const isRepeat = (call: RollCall, at: number) =>
    calls
      .slice(0, at)
      .some(
        ({ trait, difficulty }) =>
          trait === call.trait && [null, difficulty].includes(call.difficulty),
      );
  return calls.filter((call, at) => !isRepeat(call, at));
}

const WRITTEN_DAMAGE =
  /(\d*d\d+(?:\s*[+−-]\s*\d+)?)\s+(physical|magic)\s+damage(?:\s+using\s+(?:your\s+)?(proficiency|spellcast))?/;

/** As set on the feature, or else as its text says: "d8+2 magic damage using your Proficiency". */
export function damageDealtBy({ damage, text }: Feature): Feature['damage'] {
  if (damage) return damage;
  const [, dice = '', kind, using] = WRITTEN_DAMAGE.exec(text.toLowerCase()) ?? [];
  const formula = parseNotation(dice);
  const scale = DAMAGE_SCALES.find((each) => each === using) ?? 'fixed';
  return formula.ok
    ? { formula: formula.value, scale, type: kind === 'magic' ? 'magic' : 'physical' }
    : null;
}

export const formatCall = ({ trait, difficulty }: RollCall) =>
  `${capitalise(trait)} Roll${difficulty === null ? '' : ` (${difficulty})`}`;

/** DH-13: a feature keyed on a trait covers every roll with it, attacks and Spellcast included. */
export const perksOn = (pc: Character, trait: Trait) =>
  pc.features.flatMap((feature) =>
    feature.perks.filter((perk) => perk.trait === trait).map((perk) => ({ feature, perk })),
  );

export const felineInstincts = (id: string): Feature =>
  v.parse(featureList.item, {
    id,
    name: 'Feline Instincts',
    text: 'After any roll with Agility, 2 Hope buys a new Hope die. The new one stands.',
    perks: [{ type: 'reroll-hope', trait: 'agility', hope: 2 }],
  });

/** Someone who copies a katari from paper should not have to program its feature. */
export function withKnownPerks(
  before: CharacterValues,
  after: CharacterValues,
  id: string,
): Feature[] {
  const known = felineInstincts(id);
  const isKnown = (feature: Feature) => nameKey(feature.name) === nameKey(known.name);
  const isKatari = ({ ancestry }: CharacterValues) => nameKey(ancestry) === 'katari';
  const features = after.features.map((feature) =>
    isKnown(feature) && feature.perks.length === 0 ? { ...feature, perks: known.perks } : feature,
  );
  const isMissing = isKatari(after) && !isKatari(before) && !features.some(isKnown);
  return isMissing ? [...features, known] : features;
}

/** DH-16 */
export const DURATION_NAMES: Record<Duration, string> = {
  temporary: 'Temporary',
  scene: 'Until the scene ends',
  rest: 'Until a rest',
  'long-rest': 'Until a long rest',
  ended: 'Until ended',
};

export const activate = (pc: Character, spell: { id: string; name: string; duration: Duration }) =>
  characters.on(pc).put('activeSpells', spell, `${spell.name} is active`);

export const isUsable = (feature: Feature) =>
  feature.hopeCost > 0 || feature.stressCost > 0 || feature.duration !== null;

/** For a feature or a spell that needs no roll. */
export function invokeFeature(id: SheetId, featureId: string): Action {
  return action(id, 'feature', (world) => {
    const pc = characters.get(world, id);
    const { name, duration, hopeCost, stressCost } = itemIn(pc.features, featureId, 'feature');
    if (pc.activeSpells.some((spell) => spell.name === name)) refuse(`${name} is already active.`);
    const lasting = duration ? [activate(pc, { id: world.newId(), name, duration })] : [];
    return {
      title: `Used ${name}`,
      intents: [...payHope(pc, hopeCost, name), ...payStress(pc, stressCost, name), ...lasting],
    };
  });
}

/** DH-16: the caster may always end a spell. The GM may end a temporary one, for a Fear. */
export function endSpell(id: SheetId, spellId: string, by: 'caster' | 'gm'): Action {
  return action(id, 'spell', (world) => {
    const pc = characters.get(world, id);
    const spell = itemIn(pc.activeSpells, spellId, 'spell');
    const intents: Intent[] = [characters.on(pc).drop(spell)];
    if (by === 'gm') {
      if (spell.duration !== 'temporary') refuse(`${spell.name} is not temporary.`);
      const table = tableOf(world, pc) ?? refuse(`${pc.name} is not at a table.`);
      intents.push(...payFear(table, 1, `Ending ${spell.name}`));
    }
    return { title: `${spell.name} ended`, intents };
  });
}
