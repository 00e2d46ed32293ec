import type { GameState } from '../action/action';
import type { Move } from '../action/move';
import { targetOf, type Target } from '../attempt/attempt';
import { FIGHT_IS_OVER, isClosed } from '../attempt/scene';
import type { Thread } from '../journal/thread';
import type { NamedSheet } from '../sheet/schema';
import type { RollRecord } from './roll-record';

// What can be done next with a roll, as data. A step is listed only if the rules allow it.

/** What a step is about, which gives it an icon. */
export type StepSign = 'damage' | 'critical' | 'reroll' | 'dice' | 'yes' | 'no' | 'tool' | 'send';

interface Step {
  /** Only the roller's device offers this, so that two devices cannot both take it. */
  isRollersOwn?: true;
}

export interface MoveStep extends Step {
  kind: 'move';
  label: string;
  cost?: string;
  detail?: string;
  weight?: 'main' | 'minor' | 'harmful';
  sign?: StepSign;
  move: Move;
}

/** Several moves under one heading. */
interface GroupStep extends Step {
  kind: 'group';
  label: string;
  steps: MoveStep[];
}

/** One of a few, which can be changed again. */
export interface ChoiceStep extends Step {
  kind: 'choice';
  label: string;
  /** Too many, or too long, to show side by side. */
  isLong?: true;
  options: { label: string; isChosen: boolean; move: Move }[];
}

/** A number that is heard after the throw, such as a threshold. */
export interface NumberStep extends Step {
  kind: 'number';
  label: string;
  /** The roll has no verdict without it. */
  isNeeded: boolean;
  move: (value: number) => Move;
}

export interface TextStep extends Step {
  kind: 'text';
  label: string;
  /** The button that brings the field up. With none, the field is always there. */
  opener?: string;
  placeholder?: string;
  submit: string;
  move: (text: string) => Move;
}

/** A step with fields that only its game knows. */
interface FormStep<Form> extends Step {
  kind: 'form';
  form: Form;
}

interface NoteStep extends Step {
  kind: 'note';
  label: string;
}

export type NextStep<Form = never> =
  MoveStep | GroupStep | ChoiceStep | NumberStep | TextStep | NoteStep | FormStep<Form>;

/** What the list of steps is worked out from. */
export interface StepState extends GameState {
  thread: Thread;
}

export const moveStep = (
  label: string,
  move: Move,
  rest: Omit<MoveStep, 'kind' | 'label' | 'move'> = {},
): MoveStep => ({ kind: 'move', label, move, ...rest });

export const groupStep = (label: string, steps: MoveStep[]): GroupStep | false =>
  steps.length > 0 && { kind: 'group', label, steps };

/** For a roll that was thrown before its target was named. */
export const aimStep = (candidates: readonly NamedSheet[], aim: (target: Target) => Move) =>
  groupStep(
    'Name its target',
    candidates.map((each) => moveStep(each.name, aim(targetOf(each)), { weight: 'minor' })),
  );

export const bonusStep = (move: TextStep['move']): TextStep => ({
  kind: 'text',
  opener: 'Add a bonus',
  label: 'Late bonus',
  placeholder: '+2 or 1d6',
  submit: 'Add',
  move,
});

/** Leaves out the steps whose conditions did not hold. */
export const offered = <Form = never>(...steps: (NextStep<Form> | false | null)[]) =>
  steps.filter((step) => step !== false && step !== null);

/** A game's steps for a roll, unless the roll has closed with its fight. */
export function stepsOpen<Form>(
  steps: (state: StepState, roll: RollRecord) => NextStep<Form>[],
  state: StepState,
  roll: RollRecord,
): NextStep<Form>[] {
  return isClosed(state, roll, state.thread.attempts ?? [])
    ? [{ kind: 'note', label: FIGHT_IS_OVER }]
    : steps(state, roll);
}
