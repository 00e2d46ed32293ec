import { capitalise, listed, uncapitalise } from '@/rules/core/words';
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
import { describeGmStep } from './gm-steps';
import { describeAmount, describeCount, describeDice, describeTags } from './terms';

// What steps do, in words that are made from their data.

export const TRACK_NAMES: Record<StepTrack, string> = {
  hp: 'HP',
  stress: 'Stress',
  armor: 'Armor',
  hope: 'Hope',
  fear: 'Fear',
  gold: 'in handfuls of gold',
};

/** `bare` leaves out whom they act on, where that is already said. `they` goes on from a subject. */
type Style = 'bare' | 'they' | undefined;

export const MAIN_DAMAGE = 'the damage';

function describeDamage({ amount, type, isDirect, isWeapon, share }: StepOf<'damage'>): string {
  if (share) return share === 'half' ? 'half damage' : MAIN_DAMAGE;
  if (isWeapon)
    return amount.per === 'proficiency'
      ? 'weapon damage'
      : `weapon damage, with ${describeCount(amount, 'dice')}`;
  const kind = [isDirect && 'direct', type && damageTypeName(type), 'damage']
    .filter(Boolean)
    .join(' ');
  if (!amount.die && amount.per === 'spent')
    return `${amount.amount ?? 1} ${kind} for each that is spent`;
  return amount.die ? describeDice(amount, kind) : describeCount(amount, kind);
}

function branching(test: string, { success, failure }: Branches, style: Style): string {
  const [passed, failed] = [describeSteps(success, style), describeSteps(failure, style)];
  return passed
    ? `if ${test}, ${passed}${failed && `; otherwise ${failed}`}`
    : `unless ${test}, ${failed}`;
}

function describeReaction(
  { trait, orTrait, difficulty, success, failure }: StepOf<'reaction'>,
  style: Style,
): string {
  const traits = [trait, orTrait].flatMap((each) => (each ? capitalise(each) : [])).join(' or ');
  const roll = `${traits && `${traits} `}reaction roll${difficulty ? ` (${difficulty})` : trait ? '' : ' against your total'}`;
  const [passed, failed] = [describeSteps(success, style), describeSteps(failure, style)];
  const lead =
    style === 'they' ? `pass ${/^[AI]/.test(roll) ? 'an' : 'a'} ${roll} or` : `${roll}, or`;
  return `${lead} ${failed || 'nothing'}${passed && ` (if they pass: ${passed})`}`;
}

function describeGrant({ grant }: StepOf<'grant'>, style: Style): string {
  const { name, conditions = [] } = grant;
  const others = conditions.filter((each) => each !== name);
  const lasts = uncapitalise(describeDuration(grant));
  if (style === 'bare') return `${name} (${listed(others) || lasts})`;
  return `${conditions.includes(name) ? 'become' : 'gain'} ${name} (${[...others, lasts].join(', ')})`;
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
  'hp-cleared': 'an HP is cleared',
  'stress-cleared': 'a Stress is cleared',
  'last-hp': 'the last HP is marked',
};

/** "Until a rest", or "Until the next attack" */
export function describeDuration({
  duration,
  ends = [],
  partOf,
  isPermanent,
}: Pick<Grant, 'duration' | 'ends' | 'partOf' | 'isPermanent'>): string {
  if (isPermanent) return 'Permanent';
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
  switch (step.does) {
    case 'damage':
      return `${{ bare: '', they: 'take ', own: 'deal ' }[style ?? 'own']}${describeDamage(step)}`;
    case 'mark':
    case 'clear':
    case 'gain':
    case 'lose':
      return `${step.track === 'fear' ? `the GM ${step.does}s` : step.does} ${describeCount(step.amount, TRACK_NAMES[step.track])}`;
    case 'condition':
      return style === 'bare' ? step.name : `become ${step.name}`;
    case 'lift':
      return style === 'bare' ? `no longer ${step.name}` : `stop being ${step.name}`;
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
      return describeGrant(step, style);
    case 'end':
      return `${step.name ?? 'it'} ends`;
    case 'reaction':
      return describeReaction(step, style);
    case 'chance':
      return branching(`${describeAmount(step.amount)} shows ${step.atLeast} or more`, step, style);
    case 'if':
      if (step.on.join() === 'success' && step.success.length === 0)
        return `on a failure, ${describeSteps(step.failure, style)}`;
      return branching(describeTags(step.on), step, style);
    case 'vault':
      return 'it goes to the vault';
    case 'summon':
    case 'countdown':
    case 'tick':
    case 'spotlight':
      return describeGmStep(step);
    case 'remind':
      return `${step.isByHand ? 'by hand: ' : ''}${uncapitalise(step.text).replace(/\.$/, '')}`;
  }
}

const SUBJECTS: Record<Whom, string> = {
  self: 'you',
  target: 'they',
  allies: 'your allies',
  party: 'the characters',
};

/** These read as a clause of their own, with no subject before them. */
const standsAlone = (step: Step) =>
  ['remind', 'end', 'vault', 'if', 'chance'].includes(step.does) ||
  ('track' in step && step.track === 'fear');

function describeInFull(steps: readonly Step[]): string[] {
  let last: Whom | null = 'self';
  return steps.map((step, at) => {
    const whom = at === 0 && step.does === 'damage' && !step.to ? 'self' : whomOf(step);
    const style = whom === 'self' ? undefined : 'they';
    const each = whom === 'target' && 'success' in step ? 'for each target, ' : '';
    const subject = standsAlone(step) ? each : whom === last ? '' : `${SUBJECTS[whom]} `;
    last = standsAlone(step) ? null : whom;
    return `${subject}${describeDeed(step, style)}`;
  });
}

/** Whom a step acts on is said only where that changes. */
export function describeSteps(steps: readonly Step[], style?: Style): string {
  const parts = style ? steps.map((step) => describeDeed(step, style)) : describeInFull(steps);
  return parts.join(parts.some((part) => /[,;:]/.test(part)) ? '; ' : ', ');
}
