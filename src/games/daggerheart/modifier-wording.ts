import { capitalise, dotted, listed } from '@/rules/core/words';
import type { Scale } from '@/rules/daggerheart/abilities/amount';
import { isAppliedByHand } from '@/rules/daggerheart/abilities/by-hand';
import {
  MODIFIER_KINDS,
  STATS,
  type Modifier,
  type ModifierKind,
  type Tag,
} from '@/rules/daggerheart/abilities/modifier';
import { describeAmount } from '@/rules/daggerheart/abilities/step-wording';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { STAT_NAMES } from './wording';

const NAMES: Partial<Record<ModifierKind | Tag | Modifier['when'] | Scale, string>> = {
  ...STAT_NAMES,
  thresholds: 'Both thresholds',
  traits: 'Every trait',
  'holds-tokens': 'Tokens it can hold',
  bonus: 'Bonus to the roll',
  'hope-d20': 'The Hope die is a d20',
  'double-experience': 'An Experience is free, and double',
  'help-die': 'A larger help die',
  'reroll-hope': 'Reroll the Hope die',
  'reroll-both': 'Reroll both dice',
  'fear-to-hope': 'Turn Fear to Hope',
  'earn-hope': 'Earn Hope',
  'earn-token': 'Earn a token',
  damage: 'Bonus to damage',
  'extra-die': 'One more damage die',
  'drop-lowest': 'A spare die replaces the lowest',
  halve: 'Halve it',
  reduce: 'Reduce it',
  'less-severe': 'One HP fewer',
  'firmer-armor': 'Armor softens by another step',
  'no-armor': 'Armor cannot be used',
  'clear-hp': 'Clear HP',
  'clear-stress': 'Clear Stress',
  'clear-armor': 'Clear Armor',
  'gain-hope': 'Gain Hope',
  'share-die': 'Give everyone a die',
  'hold-dice': 'Roll dice to hold',
  'extra-move': 'One more move in a rest',
  'long-move': 'A long move in a short rest',
  'session-hope': 'Hope for all as a session starts',
  'tag-team': 'A second, cheaper Tag Team',
  'extra-card': 'One more domain card',
  'ignore-burden': 'Weapons need no hands',
  experience: 'Experience',
  own: 'This weapon',
  primary: 'Primary weapon',
  'with-fear': 'With Fear',
  'hope-die-1': 'Hope die of 1',
  chosen: 'When you choose to pay',
  active: 'While it is active',
  hopeful: 'With 2 Hope or more',
  wounded: 'With 2 HP or fewer left',
  vulnerable: 'While Vulnerable',
  weaponless: 'With no weapon',
  armored: 'While in armor',
  touched: 'With 4 cards of its domain',
  one: 'Nothing',
  resist: 'Resistance',
  immune: 'Immunity',
  unhindered: 'Never',
  shrouded: 'Attacks on you have disadvantage',
  exposed: 'Takes more damage',
  hampered: 'Its attacks have disadvantage',
  'ignore-disadvantage': 'No disadvantage',
  'reroll-fear': 'Reroll the Fear die',
  'swap-dice': 'Swap the Hope and Fear dice',
  spread: 'The same roll reaches more targets',
  'spread-half': 'The same roll reaches more targets, for half damage',
  'bigger-die': 'Larger damage dice',
  'die-size': 'Damage dice of size',
  explode: 'A top face adds a die',
  'ones-count': 'A 1 counts as',
  'max-die': 'One die shows its top face',
  'reroll-low': 'Reroll low damage dice',
  double: 'Double damage',
  'as-magic': 'It deals magic damage',
  'as-physical': 'It deals physical damage',
  negate: 'It has no effect',
  intercept: 'You take it in their place',
  'free-slot': 'Takes no place in the loadout',
  unarmored: 'With no armor',
  'stressed-out': 'With Stress full',
  'armor-spent': 'With every Armor Slot marked',
  'holding-tokens': 'While it holds tokens',
  'half-agility': 'Half Agility',
};

export const modifierWord = (id: keyof typeof NAMES) => NAMES[id] ?? capitalise(id);

export const modifierOptions = <Id extends keyof typeof NAMES>(ids: readonly Id[]) =>
  ids.map((id) => ({ id, label: modifierWord(id) }));

const DICED: readonly ModifierKind[] = ['bonus', 'damage', 'help-die', ...MODIFIER_KINDS.use];
const COUNTED: readonly ModifierKind[] = [
  ...DICED,
  ...STATS,
  ...TRAITS,
  'thresholds',
  'traits',
  'holds-tokens',
  'difficulty',
  'exposed',
  'die-size',
  'ones-count',
  'earn-hope',
  'reduce',
  'session-hope',
];

export const takesDie = ({ does }: Modifier) => DICED.includes(does);
export const takesAmount = ({ does }: Modifier) => COUNTED.includes(does);

/** "Evasion +Proficiency · With 2 Hope or more" */
export function describeModifier(modifier: Modifier): string {
  const { does, on, when, names, odds } = modifier;
  const size = describeAmount(modifier).replace(/^(?=\w)/, does === 'holds-tokens' ? '' : '+');
  const limits = [...on, ...(when === 'always' ? [] : [when])].map(modifierWord);
  return dotted(
    takesAmount(modifier) ? `${modifierWord(does)} ${size}` : modifierWord(does),
    ...limits,
    names && listed(names),
    isAppliedByHand(modifier) && 'by hand',
    odds && `if ${describeAmount(odds.dice)} shows ${odds.atLeast} or more`,
  );
}
