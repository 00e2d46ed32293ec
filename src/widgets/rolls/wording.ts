import { heardOf } from '@/rules/core/attempt/attempt';
import { stillIn } from '@/rules/core/collections';
import type { Change } from '@/rules/core/journal/entry';
import { latestRollOf, type Thread } from '@/rules/core/journal/thread';
import { plain, type Term } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { dotted } from '@/rules/core/words';

/** "7 Hope + 5 Fear − 1 Presence = 11" */
export function formatSum(terms: readonly Term[], total: number): string {
  const parts = terms.map(({ label, value }, at) => {
    const amount = at === 0 ? plain(value) : `${value < 0 ? '−' : '+'} ${Math.abs(value)}`;
    // A die's shape already says what it is.
    return /^d\d+$/.test(label) ? amount : `${amount} ${label}`;
  });
  return `${parts.join(' ')} = ${plain(total)}`;
}

/** "16 with Fear", "16 · Success with Hope", "Glance" */
export function headline({ total, verdict }: RollRecord): string {
  if (total === null) return verdict;
  return /^[a-z]/.test(verdict) ? `${plain(total)} ${verdict}` : dotted(plain(total), verdict);
}

/** The actor's own changes go without their name. */
export function formatChange({ who, text, spoken }: Change, actor: string): string {
  if (spoken) return `Tell ${who}: ${text}`;
  return who === '' || who === actor ? text : `${who}: ${text}`;
}

/** Those with no roll to show here: a foe's on a player's phone, or harm that was only named. */
export const unrolledAttempts = ({ attempts = [], rolls }: Thread) =>
  attempts.filter(({ id }) => stillIn(rolls, id) === null);

/** A target whose changes are listed anyway is left out. */
const verdictsIn = ({ attempts = [], answers = [], changes }: Thread) =>
  attempts
    .flatMap((attempt) => heardOf(attempt, answers))
    .filter(({ id }) => !changes.some(({ sheet }) => sheet === id))
    .flatMap(({ name, verdict, isFresh }) =>
      verdict && isFresh ? `${name}: ${verdict.text}` : [],
    );

/** `viewer` is whoever's screen this is. Anyone else is named. */
export function describeThread(thread: Thread, viewer: string): string {
  const roll = latestRollOf(thread);
  const { who, title } = roll ?? thread;
  const said = roll ? headline(roll) : unrolledAttempts(thread)[0]?.said;
  const what = said ? `${title}: ${said}` : title;
  const isNamed = who === viewer || title.includes(who);
  return dotted(
    !isNamed && who,
    what,
    ...verdictsIn(thread),
    ...thread.changes.map((change) => formatChange(change, who)),
  );
}

export const CLASH_NOTE =
  'Set aside: another device made a clashing move first, and that one stands';
