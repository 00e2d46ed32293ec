import type { MoveKind } from '@/rules/core/action/move';
import { defineAnswerMoves } from '@/rules/core/attempt/answer-moves';
import { CORE_MOVES } from '@/rules/core/moves';
import { addGuest, setInitiative } from '@/rules/core/table/combat';
import { raisePool } from './advancement';
import { foeAttacks, rollDamage, rollFoeDamage, sufferDamage, takeHit } from './attacks';
import { attempts, damageRolls, sendDamage } from './attempts';
import {
  aimAttack,
  challenges,
  chooseSacrifice,
  placeTweak,
  rollChallenge,
  setRival,
  setTarget,
  topDie,
} from './challenge';
import { saving } from './creation';
import { foes, nextPhase } from './foe';
import { takeDamage } from './harm';
import { newSession, rest } from './rest';
import { scenes } from './scenes';
import { endSkirmish, nextRound, rush, startSkirmish } from './skirmish';

export const answers = defineAnswerMoves(attempts.resolver, [challenges]);

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
  ...scenes.moves,
  ...answers.moves,
  addGuest,
  setInitiative,
  ...damageRolls.moves,
  ...saving.moves,
  ...foes.moves,
  startSkirmish,
  nextRound,
  endSkirmish,
  rush,
  foeAttacks,
  rollChallenge,
  setTarget,
  aimAttack,
  placeTweak,
  topDie,
  chooseSacrifice,
  setRival,
  takeDamage,
  rollDamage,
  sufferDamage,
  rollFoeDamage,
  takeHit,
  sendDamage,
  nextPhase,
  rest,
  raisePool,
  newSession,
];
