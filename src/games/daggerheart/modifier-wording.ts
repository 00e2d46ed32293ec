import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import type { Scale } from '@/rules/daggerheart/abilities/amount';
import {
  MODIFIER_KINDS,
  type Modifier,
  type ModifierKind,
  type Tag,
} from '@/rules/daggerheart/abilities/modifier';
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
  'half-agility': 'Half Agility',
};

export const modifierWord = (id: keyof typeof NAMES) => NAMES[id] ?? capitalise(id);

export const modifierOptions = <Id extends keyof typeof NAMES>(ids: readonly Id[]) =>
  ids.map((id) => ({ id, label: modifierWord(id) }));

const DICED: readonly ModifierKind[] = ['bonus', 'damage', 'help-die', ...MODIFIER_KINDS.use];
const COUNTED: readonly ModifierKind[] = [
  ...DICED,
  ...MODIFIER_KINDS.sheet,
  'earn-hope',
  'reduce',
  'session-hope',
];

export const takesDie = ({ does }: Modifier) => DICED.includes(does);
export const takesAmount = ({ does }: Modifier) => COUNTED.includes(does);

/** "Evasion +1 × Proficiency, with 2 Hope or more" */
export function describeModifier(modifier: Modifier): string {
  const { does, amount, per, die, plus, on, when } = modifier;
  const figure = die === null ? signed(amount) : formatFormula(formulaOf(amount, die, plus));
  const size = per === 'one' ? figure : `${figure} × ${modifierWord(per)}`;
  const limits = [...on, ...(when === 'always' ? [] : [when])].map(modifierWord);
  return dotted(
    takesAmount(modifier) ? `${modifierWord(does)} ${size}` : modifierWord(does),
    ...limits,
  );
}
