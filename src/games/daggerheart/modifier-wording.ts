import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import {
  PERK_KINDS,
  type Perk,
  type PerkKind,
  type Scale,
  type Tag,
} from '@/rules/daggerheart/abilities/modifier';
import { STAT_NAMES } from './wording';

const NAMES: Partial<Record<PerkKind | Tag | Perk['when'] | Scale, string>> = {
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

export const perkWord = (id: keyof typeof NAMES) => NAMES[id] ?? capitalise(id);

export const perkOptions = <Id extends keyof typeof NAMES>(ids: readonly Id[]) =>
  ids.map((id) => ({ id, label: perkWord(id) }));

const DICED: readonly PerkKind[] = ['bonus', 'damage', 'help-die', ...PERK_KINDS.use];
const COUNTED: readonly PerkKind[] = [
  ...DICED,
  ...PERK_KINDS.sheet,
  'earn-hope',
  'reduce',
  'session-hope',
];

export const takesDie = ({ does }: Perk) => DICED.includes(does);
export const takesAmount = ({ does }: Perk) => COUNTED.includes(does);

/** "Evasion +1 × Proficiency, with 2 Hope or more" */
export function describePerk(perk: Perk): string {
  const { does, amount, per, die, plus, on, when } = perk;
  const figure = die === null ? signed(amount) : formatFormula(formulaOf(amount, die, plus));
  const size = per === 'one' ? figure : `${figure} × ${perkWord(per)}`;
  const limits = [...on, ...(when === 'always' ? [] : [when])].map(perkWord);
  return dotted(takesAmount(perk) ? `${perkWord(does)} ${size}` : perkWord(does), ...limits);
}
