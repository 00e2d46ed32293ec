import type { Move } from '@/rules/core/action/move';
import type { Target } from '@/rules/core/attempt/attempt';
import type { NextStep } from '@/rules/core/roll/next-step';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import type { Usable } from '../abilities/in-play';
import type { Prompting } from '../abilities/use-feature';
import type { Character } from '../character/character';
import type { Attack, DamageChoices } from '../harm/attack';

// Next steps that have fields of their own.

export interface StrikeForm {
  type: 'damage';
  attack: Attack;
  moves: (choices: DamageChoices) => Move[];
}

/** DH-23: after Risk It All, the Hope die is shared between HP and Stress. */
export interface WinningsForm {
  type: 'winnings';
  won: number;
  likeliest: number;
  move: (hp: number) => Move;
}

/** An ability that is offered under a result, and has choices of its own. */
export interface AbilityForm {
  type: 'ability';
  pc: Character;
  usable: Usable;
  prompting: Prompting;
}

/** An ability that uses the same roll against more foes. */
export interface SpreadForm {
  type: 'spread';
  usable: Usable;
  most: number;
  candidates: NamedSheet[];
  move: (targets: Target[]) => Move;
}

export type DaggerheartForm = StrikeForm | WinningsForm | AbilityForm | SpreadForm;

export type ResultStep = NextStep<DaggerheartForm>;
