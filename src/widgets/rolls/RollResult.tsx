import { clsx } from 'clsx';
import { Megaphone } from 'lucide';
import { use } from 'react';
import type { Thread } from '@/rules/core/journal/thread';
import { plain } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { dotted } from '@/rules/core/words';
import { Glyph } from '../display/Glyph';
import { Badge } from '../display/text';
import { Die } from './Die';
import { RollLookContext } from './roll-look';
import { diceBySide } from './sides';
import { TONES } from './tones';
import { formatChange, formatSum, headline } from './wording';

function Workings({ roll: { terms, total, notes } }: { roll: RollRecord }) {
  return (
    <>
      {total !== null && terms.length > 1 && (
        <p className="text-xs text-soft">{formatSum(terms, total)}</p>
      )}
      {notes.length > 0 && <p className="text-xs font-medium">{dotted(...notes)}</p>}
    </>
  );
}

export function DiceRows({ roll }: { roll: RollRecord }) {
  return diceBySide(roll.dice).map((dice, side) => (
    <ul key={side} className="flex flex-wrap items-end justify-center gap-x-2 gap-y-1">
      {dice.map((die, at) => (
        <li key={`${at} ${die.face}`} className="flex max-w-24 flex-col items-center">
          <Die die={die} size={roll.dice.length > 4 ? 'medium' : 'large'} />
          <bdi aria-hidden className="max-w-full truncate text-xs text-soft">
            {die.label}
          </bdi>
        </li>
      ))}
    </ul>
  ));
}

/** A roll that has just been made, large enough to read across a table. */
export function RollResult({ roll }: { roll: RollRecord }) {
  const { Throw = DiceRows, isCritical } = use(RollLookContext);
  const { hue, icon } = TONES[roll.tone];
  return (
    <div
      key={roll.id}
      className={clsx('space-y-1.5 text-center', isCritical?.(roll) && 'critical')}
    >
      <Throw roll={roll} />
      <p
        className={clsx(
          'verdict flex flex-wrap items-center justify-center gap-x-2 font-display',
          hue,
        )}
      >
        {roll.total !== null && <span className="text-5xl leading-none">{plain(roll.total)}</span>}{' '}
        <span
          className={clsx(
            'flex items-center gap-1.5',
            roll.total === null ? 'text-3xl' : 'text-xl',
          )}
        >
          {roll.verdict}
          <Glyph icon={icon} className="size-5 shrink-0" />
        </span>
      </p>
      <Workings roll={roll} />
    </div>
  );
}

/** The same, for a list. */
export function RollLine({ roll, named }: { roll: RollRecord; named?: boolean }) {
  const { hue, icon } = TONES[roll.tone];
  const [own = [], opposing] = diceBySide(roll.dice);
  return (
    <div className="space-y-0.5 text-left">
      {named && <p className="caption">{dotted(roll.who, roll.title)}</p>}
      <div className="flex flex-wrap items-center gap-1">
        {own.map((die, at) => (
          <Die key={at} die={die} size="small" />
        ))}
        <p
          className={clsx(
            'flex items-center gap-1 font-display',
            hue,
            roll.dice.length > 0 && 'ml-1',
          )}
        >
          {headline(roll)}
          <Glyph icon={icon} className="size-4 shrink-0" />
        </p>
      </div>
      {opposing && (
        <div className="flex flex-wrap gap-1">
          {opposing.map((die, at) => (
            <Die key={at} die={die} size="small" />
          ))}
        </div>
      )}
      <Workings roll={roll} />
    </div>
  );
}

interface ChangesProps {
  thread: Thread;
  /** Whose changes go without a name. */
  actor?: string;
  className?: string;
}

export function Changes({ thread, actor = thread.who, className }: ChangesProps) {
  if (thread.changes.length === 0) return null;
  return (
    <ul aria-label="What changed" className={clsx('flex flex-wrap gap-1', className)}>
      {thread.changes.map((change, at) => (
        <li key={at} className="flex max-w-full">
          <Badge hue={change.spoken ? 'text-amber' : 'text-ink'}>
            {change.spoken && <Glyph icon={Megaphone} className="mr-1 inline size-3.5" />}
            {formatChange(change, actor)}
            {change.now !== undefined && <span className="font-normal">, now {change.now}</span>}
          </Badge>
        </li>
      ))}
    </ul>
  );
}
