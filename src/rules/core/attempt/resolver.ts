import * as v from 'valibot';
import type { Intent, SheetState } from '../action/action';
import type { DiceSource, Die } from '../dice/dice';
import type { SheetId } from '../ids';
import type { Answer, Attempt, Target, Verdict, Workings } from './attempt';

/** One attempt, as one of its targets meets it. */
export interface Question<Data, Choice> {
  data: Data;
  source: SheetId;
  target: SheetId;
  /** What the target's owner has chosen, now or before the attempt last changed. */
  choice: Choice | null;
  /** The dice and the figures of its last answer. */
  dice: Die[];
  figures: Workings['figures'];
}

export interface Resolving<Data, Choice> extends Question<Data, Choice> {
  /** The choice is being made now, so its dice are thrown and its costs are paid. */
  isChoosing: boolean;
  /** The GM's word, in place of the rules' verdict. */
  called: Verdict | null;
  throwDice: DiceSource;
}

export interface Resolution extends Partial<Omit<Workings, 'choice'>> {
  verdict: Verdict;
  /** Replaced whenever the attempt is resolved again. */
  intents?: Intent[];
  /** Paid once, like the dice that they buy. */
  costs?: Intent[];
}

/** The target's owner must choose before anything lands. */
export const ASKS = 'asks';

/** A choice that takes one tap. */
export interface ChoiceOffer<Choice> {
  label: string;
  detail?: string;
  isMain?: boolean;
  choice: Choice;
}

export interface Resolver<Data = unknown, Choice = unknown> {
  say: (data: Data) => string;
  /** The verdicts that a person can give by hand. Harm has none: it is only passed on. */
  calls: (data: Data) => Verdict[];
  /** Null for a target that this device knows nothing of. */
  resolve: (
    gameState: SheetState,
    question: Resolving<Data, Choice>,
  ) => Resolution | typeof ASKS | null;
  /** What the target's owner can do about it. `verdict` is null until it has been answered. */
  offers: (
    gameState: SheetState,
    question: Question<Data, Choice>,
    verdict: Verdict | null,
  ) => ChoiceOffer<Choice>[];
}

/** An attempt before it has a place in the journal. */
export interface Declaration {
  targets: readonly Target[];
  data: unknown;
  resolver: Resolver;
}

interface ResolverRules<Data, Choice> extends Resolver<Data, Choice> {
  data: v.GenericSchema<unknown, Data>;
  choice: v.GenericSchema<unknown, Choice>;
}

/** A game's one way of meeting an attempt, whichever device it is run on. */
export function defineResolver<Data, Choice>(rules: ResolverRules<Data, Choice>) {
  const parse = (data: unknown) => v.parse(rules.data, data);
  const parsed = <Asked extends Question<unknown, unknown>>(question: Asked) => ({
    ...question,
    data: parse(question.data),
    choice: v.parse(v.nullable(rules.choice), question.choice),
  });
  const resolver: Resolver = {
    say: (data) => rules.say(parse(data)),
    calls: (data) => rules.calls(parse(data)),
    resolve: (gameState, question) => rules.resolve(gameState, parsed(question)),
    offers: (gameState, question, verdict) => rules.offers(gameState, parsed(question), verdict),
  };
  return {
    resolver,
    dataOf: ({ data }: Attempt) => parse(data),
    on: (targets: readonly Target[], data: Data): Declaration | null =>
      targets.length > 0 ? { targets, data: parse(data), resolver } : null,
    /** Gives a choice its type, where a screen makes one. */
    choose: (choice: Choice) => choice,
  };
}

export function questionFor(
  attempt: Attempt,
  target: SheetId,
  last: Answer | undefined,
): Question<unknown, unknown> {
  const { choice = null, dice = [], figures = {} } = last?.workings ?? {};
  return { data: attempt.data, source: attempt.source, target, choice, dice, figures };
}
