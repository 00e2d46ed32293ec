import { clsx } from 'clsx';
import { Crosshair, HeartCrack, Hourglass, Shield } from 'lucide';
import { answerOf, isFresh, type Answer } from '@/rules/core/attempt/attempt';
import type { Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { Glyph } from '../display/Glyph';
import { Die } from './Die';

interface AnswerLineProps {
  name: string;
  answer: Answer | undefined;
  /** In place of a verdict that has not come. */
  pending: string;
  className?: string;
}

function lookOf(answer: Answer | undefined) {
  if (!answer) return { icon: Hourglass, hue: 'text-amber' };
  if (answer.verdict.isHit === false || answer.by === 'sparing')
    return { icon: Shield, hue: 'text-soft' };
  return { icon: answer.verdict.isHit ? Crosshair : HeartCrack, hue: 'text-accent' };
}

const BY: Partial<Record<Answer['by'], string>> = {
  overruling: 'the GM’s call',
  sparing: 'spared',
};

/** One target, and how it met an attempt. */
export function AnswerLine({ name, answer, pending, className }: AnswerLineProps) {
  const { icon, hue } = lookOf(answer);
  const aside = answer && dotted(answer.workings?.note, BY[answer.by]);
  return (
    <p
      className={clsx(
        'flex flex-wrap items-center gap-x-1.5 text-left text-sm leading-tight',
        className,
      )}
    >
      <Glyph icon={icon} className={clsx('size-4 shrink-0', hue)} />
      <bdi>{name}:</bdi> <strong className={hue}>{answer?.verdict.text ?? pending}</strong>{' '}
      {answer?.workings?.dice.map((die, at) => (
        <Die key={at} die={die} size="small" />
      ))}
      {aside && <span className="text-xs text-soft">{aside}</span>}
    </p>
  );
}

export function AnswerLines({ thread: { attempts = [], answers = [] } }: { thread: Thread }) {
  return attempts.flatMap((attempt) =>
    attempt.targets.map(({ id, name }) => {
      const answer = answerOf(answers, attempt, id);
      return (
        <AnswerLine
          key={`${attempt.id} ${id}`}
          name={name}
          answer={isFresh(answer, attempt) ? answer : undefined}
          pending="No answer yet"
        />
      );
    }),
  );
}
