import type { MoveKind } from '@/rules/core/action/move';
import { CORE_MOVES } from '@/rules/core/moves';
import { addGuest, plainSession, setInitiative } from '@/rules/core/table/combat';
import { npcs, saving } from './building';
import { turns } from './combat';
import { becomeStaggered, fullRest } from './harm';
import { launchPlan } from './planning';
import { activateFeat, adjustDice } from './pool';
import { invokeFiat, spendCombatDice } from './rerolls';
import { addBonus, rollContest, rollEffect, setNumber } from './rolls';

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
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
