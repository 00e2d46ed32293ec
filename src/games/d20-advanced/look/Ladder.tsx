import type { Combatant } from '@/rules/d20-advanced/combatant';
import { LADDER, rungsReached } from '@/rules/d20-advanced/harm';

/** The degrees of harm, each with the margin that deals it. Those that someone has reached are lit. */
export function Ladder({ who }: { who?: Combatant }) {
  const reached = who ? rungsReached(who) : [];
  return (
    <ol aria-label="Damage ladder" className="ladder">
      {LADDER.map(({ name, margin }) => (
        <li key={name} aria-current={reached.includes(name)}>
          <span className="font-display text-sm">{name}</span>{' '}
          <span className="text-xs">{margin}</span>
        </li>
      ))}
    </ol>
  );
}
