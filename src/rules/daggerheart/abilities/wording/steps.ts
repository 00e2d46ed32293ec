import { capitalise, uncapitalise } from '@/rules/core/words';
import { damageTypeName } from '../../character/traits';
import {
  DURATION_NAMES,
  whomOf,
  type Branches,
  type Ending,
  type Grant,
  type Step,
  type StepOf,
  type StepTrack,
  type Whom,
} from '../ability';
import type { Amount } from '../amount';
import { describeAmount, describeCount, describeTags } from './terms';

// What steps do, in words that are made from their data.

export const TRACK_NAMES: Record<StepTrack, string> = {
  hp: 'HP',
  stress: 'Stress',
  armor: 'Armor',
  hope: 'Hope',
  fear: 'Fear',
  gold: 'in handfuls of gold',
};

/** `bare` leaves out whom they act on, where that is already said. */
type Style = 'bare' | undefined;

function describeDamage({ amount, type, isDirect, isWeapon, share }: StepOf<'damage'>): string {
  if (share) return share === 'half' ? 'half damage' : 'the damage';
  if (isWeapon)
    return amount.per === 'proficiency'
      ? 'weapon damage'
      : `weapon damage, with ${describeCount(amount, 'dice')}`;
  const kind = [isDirect && 'direct', type && damageTypeName(type), 'damage']
    .filter(Boolean)
    .join(' ');
  if (amount.die && amount.per === 'proficiency')
    return describeAmount(amount).replace(' using', ` ${kind} using`);
  return amount.die ? `${describeAmount(amount)} ${kind}` : describeCount(amount, kind);
}

function branching(test: string, { success, failure }: Branches, style: Style): string {
  const [passed, failed] = [describeSteps(success, style), describeSteps(failure, style)];
  return passed
    ? `if ${test}: ${passed}${failed && `; otherwise ${failed}`}`
    : `unless ${test}: ${failed}`;
}

function describeReaction({ trait, difficulty, success, failure }: StepOf<'reaction'>): string {
  const roll = `${trait ? `${capitalise(trait)} ` : ''}reaction roll (${difficulty ?? 'your total'})`;
  const passed = describeSteps(success, 'bare');
  return `${roll}, or ${describeSteps(failure, 'bare')}${passed && `; on a success, ${passed}`}`;
}

function describeTokens({ amount, of }: { amount: Amount; of?: string }): string {
  const { amount: count = 1 } = amount;
  const tokens = describeCount(
    { ...amount, amount: Math.abs(count) },
    Math.abs(count) === 1 && !amount.per && !amount.die ? 'token' : 'tokens',
  );
  return count < 0
    ? `take ${tokens} off${of ? ` ${of}` : ''}`
    : `add ${tokens}${of ? ` to ${of}` : ''}`;
}

export const ENDING_NAMES: Record<Ending, string> = {
  action: 'the next action roll',
  attack: 'the next attack',
  'damage-dealt': 'the next damage roll',
  attacked: 'attacked',
  struck: 'hit',
  damaged: 'damaged',
  'last-hp': 'the last HP is marked',
};

/** "Until a rest", or "Until the next attack" */
export function describeDuration({
  duration,
  ends = [],
  partOf,
}: Pick<Grant, 'duration' | 'ends' | 'partOf'>): string {
  const others = [
    ...ends.map((ending) => ENDING_NAMES[ending]),
    ...(partOf ? [`${partOf} ends`] : []),
  ].join(', or ');
  if (!others) return DURATION_NAMES[duration];
  return duration === 'ended'
    ? `Until ${others}`
    : `${DURATION_NAMES[duration]}, or until ${others}`;
}

function describeDeed(step: Step, style: Style): string {
  const inner = whomOf(step) === 'self' ? style : 'bare';
  switch (step.does) {
    case 'damage':
      return describeDamage(step);
    case 'mark':
    case 'clear':
    case 'gain':
    case 'lose':
      return `${step.track === 'fear' ? `the GM ${step.does}s` : step.does} ${describeCount(step.amount, TRACK_NAMES[step.track])}`;
    case 'condition':
      return step.name;
    case 'lift':
      return `no longer ${step.name}`;
    case 'tokens':
      return describeTokens(step);
    case 'set-tokens':
      return step.amount.amount === 0
        ? 'clear its tokens'
        : `set its tokens to ${describeAmount(step.amount)}`;
    case 'hold':
      return step.amount.die
        ? `roll and hold ${describeAmount(step.amount)}`
        : 'let go of held dice';
    case 'grant':
      return `${step.grant.name} (${uncapitalise(describeDuration(step.grant))})`;
    case 'end':
      return `${step.name ?? 'it'} ends`;
    case 'reaction':
      return describeReaction(step);
    case 'chance':
      return branching(`${describeAmount(step.amount)} shows ${step.atLeast} or more`, step, inner);
    case 'if':
      return branching(describeTags(step.on), step, inner);
    case 'vault':
      return 'it goes to the vault';
    case 'remind':
      return `${step.isByHand ? 'by hand: ' : ''}${step.text.replace(/\.$/, '')}`;
  }
}

const WHOM_NAMES: Record<Whom, string> = {
  self: 'you: ',
  target: 'the target: ',
  allies: 'your allies: ',
  party: 'the party: ',
};

/** Whom a step acts on is said only where that changes. Damage is plainly the target's. */
export function describeSteps(steps: readonly Step[], style?: 'bare'): string {
  let last: Whom = 'self';
  const parts = steps.map((step) => {
    const whom = whomOf(step);
    const isNew = !style && whom !== last && step.does !== 'damage' && step.does !== 'remind';
    if (step.does !== 'remind' && step.does !== 'damage') last = whom;
    return `${isNew ? WHOM_NAMES[whom] : ''}${describeDeed(step, style)}`;
  });
  return parts.join(parts.some((part) => /[,;:]/.test(part)) ? '; ' : ', ');
}
