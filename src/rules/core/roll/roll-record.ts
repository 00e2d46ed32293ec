import type { Heard } from '../attempt/attempt';
import type { Die } from '../dice/dice';
import type { SheetId, ThreadId } from '../ids';
import type { Term } from '../numbers';

/** How an outcome feels, which gives it a colour and a shape in any game. */
export type Tone = 'triumph' | 'good' | 'mixed' | 'poor' | 'bad' | 'neutral';

/** What the dice mean. It is stored, so History shows a roll as it was judged at the time. */
export interface Reading {
  dice: Die[];
  /** They add up to `total`. Games that do not sum their dice have neither. */
  terms: Term[];
  total: number | null;
  outcome: string | null;
  tone: Tone;
  verdict: string;
  notes: string[];
}

/** What a roll still waits for: other people's rolls, a choice, or an option that may be passed up. */
export type Awaits = 'rolls' | 'choice' | 'option';

export interface RollRecord extends Reading {
  id: string;
  thread: ThreadId;
  parent: string | null;
  kind: string;
  actor: SheetId;
  who: string;
  title: string;
  stage: 'gathering' | 'thrown' | 'settled';
  awaits: Awaits | null;
  rulings: Record<string, string>;
  /** Its targets' verdicts. A roll from before attempts has none, and may hold a foe's numbers. */
  heard?: Heard[];
  /** Others whose roll it is too. */
  partners?: SheetId[];
  /** The combat that it was thrown in, if one was on. */
  encounter?: string;
  /** The game's own data about the roll, parsed by the schema of its kind. */
  state: unknown;
}

export type RollRef = Pick<RollRecord, 'id' | 'thread' | 'actor'>;
