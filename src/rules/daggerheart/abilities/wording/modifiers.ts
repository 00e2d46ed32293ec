import { capitalise } from '@/rules/core/words';
import type { Trait } from '../../character/traits';
import { ANY } from '../amount';
import type { Modifier, ModifierKind, Stat } from '../modifier';
import { describeAmount, describeDice, STAT_NAMES, STATE_NAMES, tagName } from './terms';

// What modifiers do, in words. `#` stands for the amount, and `±` for the amount with its sign.

const PHRASES: Record<Exclude<ModifierKind, Stat | Trait>, string> = {
  thresholds: 'Both thresholds ±',
  traits: 'Every trait ±',
  'holds-tokens': 'Holds tokens, up to #',
  difficulty: 'Difficulty ±',
  resist: 'Resistance',
  immune: 'Immunity',
  unhindered: 'Never',
  shrouded: 'Attacks on you have disadvantage',
  exposed: 'Takes # more damage',
  hampered: 'Its attacks have disadvantage',
  'halve-evasion': 'Evasion is halved against the attack',

  bonus: '± to the roll',
  advantage: 'Advantage',
  disadvantage: 'Disadvantage',
  'ignore-disadvantage': 'No disadvantage',
  'hope-d20': 'The Hope die is a d20',
  'double-experience': 'An Experience is free, and double',
  'help-die': 'Your help die is #',

  'reroll-hope': 'Reroll the Hope die',
  'reroll-fear': 'Reroll the Fear die',
  'reroll-both': 'Reroll both dice',
  'reroll-ones': 'Reroll any 1s',
  'swap-dice': 'Swap the Hope and Fear dice',
  'fear-to-hope': 'Turn Fear to Hope',
  'to-fear': 'It is with Fear',
  'to-critical': 'It is a critical',
  succeed: 'It succeeds',
  'forgo-hope': 'You gain no Hope from it',
  'forgo-fear': 'The GM gains no Fear from it',
  'no-damage': 'No damage is rolled',
  spread: 'The same roll reaches # more in range',
  'spread-half': 'The same roll reaches # more in range, for half damage',
  'earn-hope': 'Earn # Hope',
  'earn-token': 'Earn a token',

  damage: '± damage',
  'extra-die': 'Proficiency ± for the damage',
  'drop-lowest': 'A spare damage die replaces the lowest',
  'bigger-die': 'Damage dice are larger, by #',
  'die-size': 'Damage dice are of size #',
  explode: 'A damage die at its top face adds another',
  'ones-count': 'A damage die’s 1 counts as #',
  'max-die': 'One damage die shows its top face',
  'reroll-low': 'Reroll damage dice up to #',
  double: 'Double damage',
  'half-damage': 'Half damage',
  'best-twice': 'The best damage die counts twice',
  'matches-double': 'Matching damage dice count double',
  combo: 'Add # to the damage again and again, until it falls',
  pierce: 'The Major threshold counts as # lower',
  nonlethal: 'It marks Stress in place of HP',
  'as-magic': 'It deals magic damage',
  'as-physical': 'It deals physical damage',

  instead: 'It deals # instead',
  direct: 'The damage is direct',
  'as-severe': 'The damage is Severe',
  'more-severe': 'Damage marks # HP more',
  halve: 'Halve the damage',
  reduce: 'Reduce the damage by #',
  'less-severe': 'Mark # HP fewer',
  'firmer-armor': 'Armor softens by another step',
  'no-armor': 'Armor cannot be used',
  negate: 'It has no effect',
  parry: 'Roll #, and leave out the attacker’s dice that match',
  frail: 'You take double damage',
  intercept: 'You take it in their place',

  'clear-hp': 'Clear # HP',
  'clear-stress': 'Clear # Stress',
  'clear-armor': 'Clear # Armor',
  'gain-hope': 'Gain # Hope',
  'share-die': 'Give everyone #',
  'hold-dice': 'Roll # to hold',

  'extra-move': 'One more move in a rest',
  'long-move': 'A long move in a short rest',
  'session-hope': '# Hope for all as a session starts',
  'tag-team': 'A second, cheaper Tag Team',
  'extra-card': 'One more domain card',
  'ignore-burden': 'Weapons need no hands',
  experience: 'One Experience is higher',
  'free-slot': 'Takes no place in the loadout',
  'hope-slot': 'One more Hope slot',
  companion: 'You have a companion',
  'spotlight-cost': 'Its spotlight always costs a Fear',
  'spotlight-stress': 'Its spotlight can cost a Stress in place of a Fear',
  slow: 'It takes one spotlight to get ready, and acts on the next',
  'companion-training': 'More level-up options for your companion: #',
};

const phrases: Partial<Record<ModifierKind, string>> = PHRASES;
const statNames: Partial<Record<ModifierKind, string>> = STAT_NAMES;

const phraseOf = (kind: ModifierKind) =>
  phrases[kind] ?? `${statNames[kind] ?? capitalise(kind)} ±`;

export const takesAmount = ({ does }: Modifier) => /[#±]/.test(phraseOf(does));

/** For a list of kinds, with no amount yet. */
export const modifierName = (kind: ModifierKind) =>
  phraseOf(kind).replace('±', '+X').replace('#', 'X');

/** An amount of 0 has a meaning of its own for these. */
const WITH_ZERO: Partial<Record<ModifierKind, string>> = {
  'ones-count': 'A damage die’s 1 counts as its top face',
  'reroll-low': 'Reroll damage dice that are under their average',
};

function filledIn(modifier: Modifier): string {
  const { does, amount, die } = modifier;
  if (does === 'holds-tokens' && amount >= ANY) return 'Holds tokens';
  if (does === 'spread' && amount >= ANY) return 'The same roll reaches all others in range';
  if (does === 'spread-half' && amount >= ANY)
    return 'The same roll reaches all others in range, for half damage';
  if (does === 'severe' && modifier.per === 'level' && amount === -1)
    return 'Your level counts only once toward Severe';
  if (does === 'damage' && die) return `+${describeDice(modifier, 'damage')}`;
  const size = does === 'die-size' ? `d${die ?? amount}` : describeAmount(modifier);
  if (does === 'damage' && !/^[\d−]/.test(size)) return `Add ${size} to the damage`;
  if (does === 'bonus' && !/^[\d−]/.test(size)) return `Add ${size} to the roll`;
  const withSign = size
    .replace(/^minus /, '− ')
    .replace(/^(?=\d)/, '+')
    .replace(/^(?=[a-z])/i, '+ ');
  return (
    (amount === 0 && WITH_ZERO[does]) || phraseOf(does).replace('±', withSign).replace('#', size)
  );
}

/** "With 2 Hope or more: Evasion + Proficiency" */
export function describeModifier(modifier: Modifier): string {
  const { on, when, names = [], odds, diceOf } = modifier;
  const state = when === 'always' ? '' : `${STATE_NAMES[when]}: `;
  if (modifier.does === 'unhindered') return `${state}You cannot be ${names.join(' or ')}`;
  const limits = [
    ...on.map(tagName),
    ...names,
    ...(diceOf ? [`the dice of ${diceOf}`] : []),
    ...(odds ? [`if ${describeAmount(odds.dice)} shows ${odds.atLeast} or more`] : []),
  ];
  return `${state}${filledIn(modifier)}${limits.length > 0 ? ` (${limits.join(', ')})` : ''}`;
}
