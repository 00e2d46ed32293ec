import type { GameRules } from '@/rules/core/game';
import { publicFoes } from './combat';
import { contests } from './contest';
import { answers, MOVES } from './moves';
import { BINDING, CRITICAL_BONUS, STEP_SIZE, TOUGHNESS_TIES } from './rulings';

export const d20Advanced: GameRules = {
  id: 'd20-advanced',
  version: 1,
  moves: MOVES,
  openRolls: [],
  check: { kind: contests.id, answers: (roll, call) => contests.parse(roll).state.basis === call },
  answers,
  foes: publicFoes,
  rulings: [BINDING, TOUGHNESS_TIES, STEP_SIZE, CRITICAL_BONUS],
};
