import { signed } from '@/rules/core/numbers';
import { capitalise, listed } from '@/rules/core/words';
import { damageTypeName } from '../character/traits';
import {
  DURATION_NAMES,
  type Branches,
  type Step,
  type StepOf,
  type StepTrack,
  type Whom,
} from './ability';
import type { Amount, Scale } from './amount';
import type { Tag } from './modifier';
import { ANY } from './write';

// What steps do, in words that are made from their data.

const SCALE_NAMES: Partial<Record<Scale, string>> = {
  'half-proficiency': 'half Proficiency',
  'half-agility': 'half Agility',
  'finesse-or-agility': 'Finesse or Agility',
  armor: 'Armor Score',
  'armor-left': 'Armor Slots left',
  'own-hp': 'your marked HP',
  'domain-cards': 'your cards of this domain',
  spent: 'what you spend',
  'half-spent': 'half of what you spend',
  marked: 'the HP marked',
  'fear-die': 'the Fear die',
  tokens: 'its tokens',
  tier: 'tier',
  level: 'level',
};

const TRACK_NAMES: Record<StepTrack, string> = {
  hp: 'HP',
  stress: 'Stress',
  armor: 'Armor',
  hope: 'Hope',
  fear: 'Fear',
};

export function describeAmount({
  amount = 1,
  per = 'one',
  die,
  plus = 0,
  byTier,
  keepsHighest,
}: Amount): string {
  if (byTier) return `${byTier.join('/')} by tier`;
  const bonus = plus === 0 ? '' : signed(plus);
  const scale = per === 'one' ? '' : (SCALE_NAMES[per] ?? capitalise(per));
  if (die) {
    const dice = scale
      ? `${amount}d${die} × ${scale}${bonus && `, ${bonus}`}`
      : `${amount}d${die}${bonus}`;
    return keepsHighest ? `the highest of ${dice}` : dice;
  }
  if (!scale) return amount >= ANY ? 'all' : String(amount + plus);
  return `${amount === 1 ? scale : `${amount} × ${scale}`}${bonus}`;
}

export const describeTags = (tags: readonly Tag[]) =>
  listed(tags.map((tag) => tag.replaceAll('-', ' ')));

function describeDamage({ amount, type, isDirect, isWeapon, share }: StepOf<'damage'>): string {
  if (share) return share === 'half' ? 'half damage' : 'the damage';
  if (isWeapon) return 'weapon damage';
  return [describeAmount(amount), isDirect && 'direct', type && damageTypeName(type), 'damage']
    .filter(Boolean)
    .join(' ');
}

function branching(test: string, { success, failure }: Branches): string {
  const [passed, failed] = [describeSteps(success, 'bare'), describeSteps(failure, 'bare')];
  return `${test}: ${passed || 'nothing'}${failed && `; otherwise ${failed}`}`;
}

function describeDeed(step: Step): string {
  switch (step.does) {
    case 'damage':
      return describeDamage(step);
    case 'mark':
    case 'clear':
    case 'gain':
    case 'lose':
      return `${step.track === 'fear' ? `the GM ${step.does}s` : step.does} ${describeAmount(step.amount)} ${TRACK_NAMES[step.track]}`;
    case 'condition':
      return step.name;
    case 'lift':
      return `no longer ${step.name}`;
    case 'tokens':
      return `add tokens (${describeAmount(step.amount)})`;
    case 'set-tokens':
      return `set its tokens to ${describeAmount(step.amount)}`;
    case 'hold':
      return step.amount.die
        ? `roll and hold ${describeAmount(step.amount)}`
        : 'let go of held dice';
    case 'grant':
      return `${step.grant.name} (${DURATION_NAMES[step.grant.duration].toLowerCase()})`;
    case 'end':
      return `${step.name ?? 'it'} ends`;
    case 'reaction':
      return branching(`reaction roll against ${step.difficulty ?? 'your total'}, passed`, step);
    case 'chance':
      return branching(`if ${describeAmount(step.amount)} shows ${step.atLeast} or more`, step);
    case 'if':
      return branching(`if ${describeTags(step.on)}`, step);
    case 'vault':
      return 'it goes to the vault';
    case 'remind':
      return step.isByHand ? `by hand: ${step.text}` : step.text;
  }
}

const WHOM_NAMES: Record<Whom, string> = {
  self: '',
  target: 'target: ',
  allies: 'allies: ',
  party: 'the party: ',
};

/** `bare` leaves out whom they act on, where that is already said. */
export const describeSteps = (steps: readonly Step[], style?: 'bare'): string =>
  steps
    .map((step) => (style || !step.to ? '' : WHOM_NAMES[step.to]) + describeDeed(step))
    .join(', ');
