import { parseNotation, type Formula } from '../core/notation';
import { boxes } from '../core/sheet';
import { capitalise } from '../core/words';
import { DAMAGE_SCALES, RENEWALS, type Feature, type GivenMechanics } from './feature';
import { DAMAGE_KINDS, ROLLED_TRAITS, type DamageType, type RolledTrait } from './traits';

// What a feature's own words say about rolls, dice and costs.

export type FeatureDamage = NonNullable<Feature['damage']>;

export interface RollCall {
  trait: RolledTrait;
  difficulty: number | null;
  /** The spell that asks for it, on a card that holds several. */
  name: string | null;
  damage: FeatureDamage | null;
}

const CALL = new RegExp(
  `\\b(${ROLLED_TRAITS.join('|')})\\s+roll\\b(?:\\s*\\(\\s*(\\d{1,2})\\s*\\))?`,
  'gi',
);
const DICE = /(?<![\w.])(\d{0,3}d\d{1,3}(?: ?[+−-] ?\d{1,3}(?!\d|d\d))?)(?!\w)/i;
const DAMAGE_AFTER =
  /^ (?:direct )?(physical|magic) damage(?: using (?:your )?(proficiency|spellcast))?/i;
const HEADING = /^([^.:\n]{2,30}):/;

/** A run of text. One that is dice has them, and says what kind of damage they are, if any. */
export interface Piece {
  text: string;
  dice: { formula: Formula; scale: FeatureDamage['scale']; type: DamageType | null } | null;
}

export function piecesOf(text: string): Piece[] {
  return text.split(DICE).map((part, at, parts) => {
    const formula = at % 2 === 1 ? parseNotation(part) : null;
    if (!formula?.ok) return { text: part, dice: null };
    const [, kind, using] = DAMAGE_AFTER.exec(parts[at + 1]?.toLowerCase() ?? '') ?? [];
    const scale = DAMAGE_SCALES.find((each) => each === using) ?? 'fixed';
    return {
      text: part,
      dice: {
        formula: formula.value,
        scale,
        type: DAMAGE_KINDS.find((each) => each === kind) ?? null,
      },
    };
  });
}

/** The first damage that a text deals: "d8+2 magic damage using your Proficiency". */
export function damageIn(text: string): FeatureDamage | null {
  const dice = piecesOf(text).find((piece) => piece.dice?.type)?.dice;
  return dice?.type ? { ...dice, type: dice.type } : null;
}

function callsIn(paragraph: string, isMentionOnly: boolean) {
  return [...paragraph.matchAll(CALL)].flatMap(([, word = '', number]) => {
    const trait = ROLLED_TRAITS.find((each) => each === word.toLowerCase());
    if (!trait || (isMentionOnly && number === undefined)) return [];
    const name = HEADING.exec(paragraph)?.[1] ?? null;
    return [
      { trait, difficulty: number ? Number(number) : null, name, damage: damageIn(paragraph) },
    ];
  });
}

/** DH-13: the rolls that a feature asks for, as in "Agility Roll (12)". */
export function callsOf({ roll, damage, reminder, text, perks, kind }: Feature): RollCall[] {
  // A built-in feature says as data all that it rolls. One with perks may only mention a roll.
  const written = reminder
    ? []
    : text
        .split(/\n(?=[^.:\n]{2,30}:)/)
        .flatMap((paragraph) => callsIn(paragraph, perks.length > 0));
  const isBareSpell = kind === 'spell' && !reminder && !text;
  const stated = roll ?? (isBareSpell ? ({ trait: 'spellcast', difficulty: null } as const) : null);
  const all: RollCall[] = stated
    ? [{ ...stated, name: null, damage: damageIn(text) }, ...written]
    : written;
  const repeats = (call: RollCall, earlier: RollCall) =>
    earlier.trait === call.trait &&
    earlier.name === call.name &&
    [null, earlier.difficulty].includes(call.difficulty);
  return all
    .filter((call, at) => !all.slice(0, at).some((earlier) => repeats(call, earlier)))
    .map((call) => ({ ...call, damage: damage ?? call.damage }));
}

export const formatCall = ({ trait, difficulty }: RollCall) =>
  `${capitalise(trait)} Roll${difficulty === null ? '' : ` (${difficulty})`}`;

/** "Spend 2 Fear" is a cost. "They must mark a Stress" is not. */
export function costIn(text: string, resource: 'Hope' | 'Stress' | 'Fear'): number {
  const paying = new RegExp(
    `(?:^|[.:,] |\\b(?:you can|you may|can|and) )(?:spend|mark) (an?|\\d{1,2}) ${resource}\\b`,
    'im',
  );
  const amount = paying.exec(text)?.[1];
  return amount === undefined ? 0 : Number(amount) || 1;
}

/** What a card's first sentence charges. A later cost is for an option, which the player marks. */
export function costsIn(text: string): GivenMechanics {
  if (HEADING.test(text)) return {};
  const [opening = ''] = text.split(/\.\s/);
  const once = /\bonce per (?:short )?(rest|long rest|session)/i.exec(opening)?.[1];
  const renews = RENEWALS.find((each) => each === once?.toLowerCase().replace(' ', '-'));
  return {
    hopeCost: costIn(opening, 'Hope'),
    stressCost: costIn(opening, 'Stress'),
    ...(renews && { renews, uses: boxes(1) }),
  };
}
