import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { ANY, type Amount, type Scale } from '../amount';
import type { Modifier, Stat, Tag } from '../modifier';

// The words for amounts, and for what is true of a roll, a blow or a creature.

const SCALE_NAMES: Partial<Record<Scale, string>> = {
  'half-proficiency': 'half your Proficiency',
  'half-agility': 'half your Agility',
  'finesse-or-agility': 'Finesse or Agility',
  armor: 'Armor Score',
  'armor-left': 'your free Armor Slots',
  'own-hp': 'your marked HP',
  'own-stress': 'your marked Stress',
  fear: 'the GM’s Fear',
  'domain-cards': 'your cards of this domain',
  spent: 'what you spend',
  'half-spent': 'half of what you spend',
  marked: 'the HP marked',
  'fear-die': 'the Fear die',
  tokens: 'its tokens',
  'token-room': 'its free slots',
  tier: 'your tier',
  pcs: 'the number of characters',
  'stress-left': 'your unmarked Stress',
  level: 'your level',
};

export const scaleName = (per: Scale) => SCALE_NAMES[per] ?? capitalise(per);

const EACH: Partial<Record<Scale, string>> = {
  spent: 'for each that is spent',
  tokens: 'for each token',
  marked: 'for each HP marked',
  pcs: 'for each character',
  tier: 'for each tier',
};

/** `noun` is what the dice are of, such as "magic damage". */
export function describeDice(given: Amount, noun = ''): string {
  const {
    amount = 1,
    per = 'one',
    die,
    plus = 0,
    grows,
    keepsHighest,
    dropsLowest,
    countsFrom,
  } = given;
  const count = per === 'proficiency' && amount === 1 ? '' : amount;
  const scaled =
    per === 'proficiency'
      ? 'using Proficiency'
      : (EACH[per] ?? `for each point of ${scaleName(per)}`);
  const isAddedOnce = per !== 'one' && per !== 'proficiency';
  const bonus = plus === 0 ? '' : signed(plus);
  const dice = [
    `${count}d${die ?? ''}${isAddedOnce ? '' : bonus}`,
    grows && die && `(d${die + 2} from level 5)`,
    noun,
    per !== 'one' && scaled,
    isAddedOnce && bonus && `(${bonus} in all)`,
  ]
    .filter(Boolean)
    .join(' ');

  if (countsFrom) return `the dice that show ${countsFrom} or more, of ${dice}`;
  if (keepsHighest) return `the highest of ${dice}`;
  return `${dice}${dropsLowest ? ', with a spare for the lowest' : ''}`;
}

export function describeAmount(given: Amount): string {
  const { amount = 1, per = 'one', die, plus = 0, byTier, min } = given;
  if (byTier) return `${byTier.join('/')}${die ? ` d${die}` : ''} by tier`;
  if (die) return describeDice(given);
  if (per === 'one') return amount >= ANY ? 'all' : String(amount + plus).replace('-', '−');
  const multiple = { 1: '', 2: 'twice ', '-1': 'minus ' }[amount] ?? `${amount} × `;
  return `${multiple}${scaleName(per)}${plus === 0 ? '' : ` ${signed(plus)}`}${min ? ` (at least ${min})` : ''}`;
}

/** "2 Stress", "1d4 HP" or "Stress equal to your tier" */
export function describeCount(amount: Amount, noun: string): string {
  if (amount.die && !amount.countsFrom && !amount.keepsHighest && !amount.byTier)
    return describeDice(amount, noun);
  const isPlain =
    (amount.per ?? 'one') === 'one' && !amount.countsFrom && !amount.keepsHighest && !amount.byTier;
  return isPlain
    ? `${describeAmount(amount)} ${noun}`
    : `${noun} equal to ${describeAmount(amount)}`;
}

const TAG_NAMES: Partial<Record<Tag, string>> = {
  action: 'an action roll',
  reaction: 'a reaction roll',
  attack: 'an attack',
  own: 'with this',
  primary: 'with your primary weapon',
  melee: 'in Melee',
  weapon: 'with a weapon',
  spellcast: 'a Spellcast Roll',
  experience: 'with an Experience',
  'tag-team': 'in a Tag Team',
  success: 'a success',
  failed: 'a failure',
  critical: 'a critical',
  'with-hope': 'with Hope',
  'with-fear': 'with Fear',
  'hope-die-1': 'a Hope die of 1',
  'vulnerable-target': 'the target is Vulnerable',
  physical: 'physical',
  magic: 'magic',
  minor: 'Minor damage',
  major: 'Major damage or worse',
  severe: 'Severe damage',
  'armor-marked': 'armor is marked',
  'no-armor-marked': 'no armor is marked',
  wounded: 'an HP is marked',
  defeated: 'the target falls',
  'tokens-full': 'its tokens are full',
  'no-tokens': 'it has no tokens',
  'last-token': 'it has one token left',
  'no-hope': 'no Hope is left',
  'no-stress': 'no Stress is marked',
  'no-armor-left': 'no Armor Slot is left',
  'with-advantage': 'with advantage',
  'from-hiding': 'while Hidden',
};

export const tagName = (tag: Tag) => TAG_NAMES[tag] ?? capitalise(tag);

export const describeTags = (tags: readonly Tag[]) => tags.map(tagName).join(', ');

export const STATE_NAMES: Record<Modifier['when'], string> = {
  always: 'Always',
  chosen: 'When you choose to pay',
  active: 'While it is active',
  hopeful: 'With 2 Hope or more',
  wounded: 'With 2 HP or fewer left',
  vulnerable: 'While Vulnerable',
  weaponless: 'With no weapon',
  armored: 'While in armor',
  unarmored: 'With no armor',
  touched: 'With 4 cards of its domain in the loadout',
  'stressed-out': 'With Stress full',
  'armor-spent': 'With every Armor Slot marked',
  'holding-tokens': 'While it holds tokens',
  hidden: 'While Hidden',
};

export const STAT_NAMES: Record<Stat, string> = {
  evasion: 'Evasion',
  major: 'Major',
  severe: 'Severe',
  armor: 'Armor Score',
  hp: 'HP slots',
  stress: 'Stress slots',
  proficiency: 'Proficiency',
};
