import type { MoveKind } from '@/rules/core/action/move';
import { defineAnswerMoves } from '@/rules/core/attempt/answer-moves';
import { CORE_MOVES } from '@/rules/core/moves';
import { addGuest, plainSession, setInitiative } from '@/rules/core/table/combat';
import { attempts, sendRoll } from './attempts';
import { npcs, saving } from './building';
import { turns } from './combat';
import { contests } from './contest';
import { becomeStaggered, fullRest } from './harm';
import { launchPlan } from './planning';
import { activateFeat, adjustDice } from './pool';
import { invokeFiat, spendCombatDice } from './rerolls';
import { addBonus, aimAttack, rollContest, rollEffect, setNumber } from './rolls';
import { scenes } from './scenes';

export const answers = defineAnswerMoves(attempts.resolver, [contests]);

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
  ...scenes.moves,
  ...answers.moves,
  sendRoll,
  aimAttack,
  addGuest,
  setInitiative,
  plainSession,
  ...turns.moves,
  ...saving.moves,
  ...npcs.moves,
  adjustDice,
  activateFeat,
  launchPlan,
  becomeStaggered,
  fullRest,
  spendCombatDice,
  invokeFiat,
  rollContest,
  rollEffect,
  setNumber,
  addBonus,
];
