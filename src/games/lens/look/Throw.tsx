import { facesOf } from '@/rules/core/dice/dice';
import { clamp } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { challenges } from '@/rules/lens/challenge';
import { valuesOf } from '@/rules/lens/successes';
import { Die } from '@/widgets/rolls/Die';
import { DiceRows } from '@/widgets/rolls/RollResult';

/** In px: a die that meets the target sits on the line, and one that misses hangs under it. */
const CLEARANCE = 26;
const PER_POINT = 4;
const FURTHEST = 3;

function heightOf(margin: number): number {
  const points = clamp(margin < 0 ? -margin - 1 : margin, 0, FURTHEST);
  return (margin < 0 ? -1 : 1) * (CLEARANCE + points * PER_POINT);
}

/** A challenge's dice, each above or below the line of its Target Number. */
export function Throw({ roll }: { roll: RollRecord }) {
  const state = challenges.is(roll) ? challenges.parse(roll).state : null;
  if (state?.target == null) return <DiceRows roll={roll} />;

  const { target, tweaks } = state;
  const values = valuesOf(facesOf(roll.dice), tweaks);
  return (
    <div className="relative mx-auto max-w-80">
      <p className="absolute inset-x-0 top-16 flex -translate-y-1/2 items-center after:flex-1 after:border-t-2 after:border-accent">
        <span className="nameplate">TN {target}</span>
      </p>
      <ul className="flex justify-evenly pl-14">
        {roll.dice.map((die, at) => (
          <li key={`${at} ${die.face}`} className="flex flex-col items-center">
            <span
              className="my-10"
              style={{ translate: `0 ${-heightOf((values[at] ?? 0) - target)}px` }}
            >
              <Die die={die} size="medium" />
            </span>
            <bdi aria-hidden className="text-xs text-soft">
              {die.label}
            </bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
