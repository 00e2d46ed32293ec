import type { Loop } from '../../gm/countdown-kinds';
import type { GmStep, StepOf } from '../ability';
import { describeAmount, describeTags } from './terms';

const LOOP_WORDS: Record<Loop, string> = {
  once: '',
  same: 'looping',
  rising: 'looping one longer',
  falling: 'looping one shorter',
};

function describeCountdown({
  amount,
  kind,
  loop = 'once',
  on = [],
  isPaused,
}: StepOf<'countdown'>): string {
  const ticks = isPaused
    ? 'not ticked by rolls'
    : on.length > 0 && `ticked by: ${describeTags(on)}`;
  const details = [describeAmount(amount), LOOP_WORDS[loop], ticks].filter(Boolean).join(', ');
  return `start a ${kind === 'standard' ? '' : `${kind} `}countdown (${details})`;
}

export function describeGmStep(step: GmStep): string {
  switch (step.does) {
    case 'summon':
      return `${step.isReplacing ? 'give way to' : 'summon'} ${step.name} (${describeAmount(step.amount)}${step.isSpotlit ? ', spotlit at once' : ''})`;
    case 'countdown':
      return describeCountdown(step);
    case 'tick': {
      const { amount: by = 1 } = step.amount;
      return `tick its countdown ${by < 0 ? 'up' : 'down'} by ${describeAmount({ ...step.amount, amount: Math.abs(by) })}`;
    }
    case 'spotlight': {
      const halved = step.isHalved ? ', dealing half damage' : '';
      if (step.isOwn) return 'take the spotlight again, for free';
      if (step.amount.per)
        return `spotlight allies for free, as many as ${describeAmount(step.amount)}${halved}`;
      return `spotlight ${describeAmount(step.amount)} of its allies for free${halved}`;
    }
  }
}
