import { memberOf } from '@/rules/core/collections';
import { parseNotation, type Formula } from '@/rules/core/dice/notation';
import { boxes } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import {
  DAMAGE_KINDS,
  ROLLED_TRAITS,
  type DamageType,
  type RolledTrait,
} from '../character/traits';
import { COUNTDOWN_KINDS, type CountdownKind, type Loop } from '../gm/countdown-kinds';
import { RENEWALS } from './ability';
import { DAMAGE_SCALES, type Feature, type GivenMechanics, type Mechanics } from './feature';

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
const DICE = /(?<![\w.])\d{0,3}d\d{1,3}(?: ?[+−-] ?\d{1,3}(?!\d|d\d))?(?!\w)/;
const COST = /(?<!must |to )\b(?:spend|mark) (?:an?|\d) (?:Hope|Stress)\b/;
const COUNTDOWN = /(?:(?:progress|consequence|long-term) )?countdown \((?:loop )?[\dd+]{1,6}\)/;
const TAPPABLE = new RegExp(`(${COUNTDOWN.source}|${COST.source}|${DICE.source})`, 'i');
const DAMAGE_AFTER =
  /^ (?:direct )?(physical|magic) damage(?: using (?:your )?(proficiency|spellcast))?/i;
const HEADING = /^([^.:\n]{2,30}):/;

export interface WrittenDice {
  formula: Formula;
  scale: FeatureDamage['scale'];
  /** The kind of damage that they are, if any. */
  type: DamageType | null;
  isDirect?: boolean;
}

/** A run of text, which may be something to roll, to pay or to start. */
export interface Piece {
  text: string;
  dice?: WrittenDice;
  cost?: { resource: 'hope' | 'stress'; amount: number };
  countdown?: { kind: CountdownKind; start: string; loop: Loop };
}

function dicePiece(text: string, following: string): Piece {
  const parsed = parseNotation(text);
  if (!parsed.ok) return { text };
  const [, kind, using] = DAMAGE_AFTER.exec(following.toLowerCase()) ?? [];
  const scale = memberOf(DAMAGE_SCALES, using) ?? 'fixed';
  // DH-19: Proficiency is the number of dice, whatever number a text puts before them.
  const dice = parsed.value.dice.map((group) =>
    scale === 'fixed' ? group : { ...group, count: 1 },
  );
  return {
    text,
    dice: {
      formula: { ...parsed.value, dice },
      scale,
      type: memberOf(DAMAGE_KINDS, kind) ?? null,
      ...(kind && /^ direct /i.test(following) && { isDirect: true }),
    },
  };
}

function pieceOf(text: string, following: string): Piece {
  const words = text.toLowerCase();
  if (words.includes('countdown')) {
    const kind = COUNTDOWN_KINDS.find((each) => words.startsWith(each)) ?? 'standard';
    return {
      text,
      countdown: {
        kind,
        start: words.replace(/.*[( ]|\)/g, ''),
        loop: words.includes('loop') ? 'same' : 'once',
      },
    };
  }
  if (!/^(?:spend|mark)/.test(words)) return dicePiece(text, following);
  return {
    text,
    cost: {
      resource: words.endsWith('hope') ? 'hope' : 'stress',
      amount: Number(words.split(' ')[1]) || 1,
    },
  };
}

export const piecesOf = (text: string): Piece[] =>
  text
    .split(TAPPABLE)
    .map((part, at, parts) => (at % 2 === 1 ? pieceOf(part, parts[at + 1] ?? '') : { text: part }));

/** The first damage that a text deals: "d8+2 magic damage using your Proficiency". */
export function damageIn(text: string): (FeatureDamage & Pick<WrittenDice, 'isDirect'>) | null {
  const dice = piecesOf(text).find((piece) => piece.dice?.type)?.dice;
  return dice?.type ? { ...dice, type: dice.type } : null;
}

function callsIn(paragraph: string, isMentionOnly: boolean) {
  return [...paragraph.matchAll(CALL)].flatMap(([, word = '', number]) => {
    const trait = memberOf(ROLLED_TRAITS, word.toLowerCase());
    if (!trait || (isMentionOnly && number === undefined)) return [];
    const name = HEADING.exec(paragraph)?.[1] ?? null;
    return [
      { trait, difficulty: number ? Number(number) : null, name, damage: damageIn(paragraph) },
    ];
  });
}

/** DH-13: the rolls that a feature asks for, as in "Agility Roll (12)". */
export function callsOf({
  roll,
  damage,
  reminder,
  text,
  perks,
  kind,
}: Mechanics & Pick<Feature, 'kind'>): RollCall[] {
  // A built-in feature says as data all that it rolls. One with modifiers may only mention a roll.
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

/** What a card's first sentence charges. A later cost or limit is for one part of it, which the player marks. */
export function costsIn(text: string): GivenMechanics {
  const [opening = ''] = HEADING.test(text) ? [] : text.split(/\.\s/);
  const renewalIn = (part: string) => {
    const once = /\bonce per (?:short )?(rest|long rest|session)/i.exec(part)?.[1];
    return memberOf(RENEWALS, once?.toLowerCase().replace(' ', '-'));
  };
  const costs = { hopeCost: costIn(opening, 'Hope'), stressCost: costIn(opening, 'Stress') };
  return renewalIn(opening)
    ? { ...costs, renews: renewalIn(opening), uses: boxes(1) }
    : { ...costs, renews: renewalIn(text) };
}
