import * as v from 'valibot';
import type { SheetState } from '../action/action';
import type { Move } from '../action/move';
import type { SheetId } from '../ids';
import type { NextStep, StepState } from './next-step';
import type { RollRecord, Tone } from './roll-record';

// A game's everyday roll, from its setup to its last step. One screen draws any game's from this.

export interface Odds {
  /** The chance that matters most, and what it is the chance of. */
  chance: number;
  caption: string;
  slices: readonly { label: string; tone: Tone; chance: number }[];
}

/** What the player sees before they throw. */
export interface Forecast {
  /** In place of "Roll dice". */
  verb?: string;
  /** "2d12 +3" */
  dice?: string;
  cost?: string;
  odds?: Odds;
  /** For a roll whose outcome is known without dice. */
  outcome?: string;
  note?: string;
  warning?: string;
}

export interface Rollable<Setup> {
  /** Drops whatever a setup names that has since gone, and fills in what must be chosen. */
  tidy: (gameState: SheetState, id: SheetId, setup: Setup) => Setup;
  /** It refuses a roll that cannot be made. */
  plan: (gameState: SheetState, id: SheetId, setup: Setup) => Forecast;
  roll: (id: SheetId, setup: Setup) => Move;
}

/** The setups that a suggestion can start from. */
export interface Recent<Setup> {
  /** The one on screen. */
  current?: Setup;
  /** The last that this creature rolled in the same mode. */
  last?: Setup;
}

export interface RollDefinition<Setup, Mode extends string, Form = never> extends Rollable<Setup> {
  schema: v.GenericSchema<unknown, Setup>;
  modes: readonly [Mode, ...Mode[]];
  modeOf: (setup: Setup) => Mode;
  /** Sensible preselections. */
  suggest: (gameState: SheetState, id: SheetId, mode: Mode, recent: Recent<Setup>) => Setup;
  /** What stays for the next roll. */
  keep: (setup: Setup) => Setup;
  /** For any kind of roll that the game has. */
  steps: (state: StepState, roll: RollRecord) => NextStep<Form>[];
}

/** For a roll that simply succeeds or fails. */
export const successOdds = (chance: number, caption = 'to succeed'): Odds => ({
  chance,
  caption,
  slices: [
    { label: 'Success', tone: 'good', chance },
    { label: 'Failure', tone: 'bad', chance: Math.max(0, 1 - chance) },
  ],
});
