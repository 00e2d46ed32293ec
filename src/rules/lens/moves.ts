import type { MoveKind } from '@/rules/core/action/move';
import { CORE_MOVES } from '@/rules/core/moves';
import { addGuest, setInitiative } from '@/rules/core/table/combat';
import {
  chooseSacrifice,
  placeTweak,
  rollChallenge,
  setRival,
  setTarget,
  topDie,
} from './challenge';
import { saving } from './creation';
import { foes } from './foe';
import { damageRolls, rollDamage, rollFoeDamage, sufferDamage, takeDamage } from './harm';
import { newSession, rest } from './rest';
import { endSkirmish, foeAttacks, nextRound, rush, startSkirmish } from './skirmish';

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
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
  placeTweak,
  topDie,
  chooseSacrifice,
  setRival,
  takeDamage,
  rollDamage,
  sufferDamage,
  rollFoeDamage,
  rest,
  newSession,
];
