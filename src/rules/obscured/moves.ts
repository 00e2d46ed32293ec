import type { MoveKind } from '@/rules/core/action/move';
import { defineAnswerMoves } from '@/rules/core/attempt/answer-moves';
import { CORE_MOVES } from '@/rules/core/moves';
import { addGuest, plainSession, setInitiative } from '@/rules/core/table/combat';
import { activateTrait, spendTurn } from './actions';
import { attempts, damageRolls, sendDamage } from './attempts';
import { addBonus, aimCheck, checks, rollCheck, rollDamage, setThreshold } from './check';
import { turns } from './combat';
import { forceCheck, forcedChecks, rollForcedDamage } from './forced';
import { adjustFatigue, heal, takeDamage } from './harm';
import { horrors, rollHpPool } from './horror';
import { levelUp, rerollHp, rest, rollHp, saving, spendDowntime } from './hunter';
import { scenes } from './scenes';
import { addStatus } from './statuses';

export const answers = defineAnswerMoves(attempts.resolver, [checks, forcedChecks]);

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
  ...scenes.moves,
  ...answers.moves,
  addGuest,
  setInitiative,
  plainSession,
  ...turns.moves,
  ...damageRolls.moves,
  ...saving.moves,
  ...horrors.moves,
  spendTurn,
  activateTrait,
  addStatus,
  takeDamage,
  heal,
  adjustFatigue,
  rollCheck,
  setThreshold,
  addBonus,
  rollDamage,
  forceCheck,
  rollForcedDamage,
  aimCheck,
  sendDamage,
  rollHpPool,
  levelUp,
  rollHp,
  rerollHp,
  rest,
  spendDowntime,
];
