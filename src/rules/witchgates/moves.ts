import type { MoveKind } from '@/rules/core/action/move';
import { defineAnswerMoves } from '@/rules/core/attempt/answer-moves';
import { CORE_MOVES } from '@/rules/core/moves';
import { attempts, sendHarm } from './attempts';
import {
  addProject,
  finishProject,
  investNotches,
  investXp,
  logPhrase,
  train,
} from './character/advancement';
import { addFind, handOver } from './character/esoterics';
import { giveMerit } from './character/giving';
import { addInjury, adjustInjury, takeHarm } from './character/harm';
import { clearBurn, drawOnMerit, markMerit } from './character/merits';
import { flashBack, lendNotch } from './character/miss-fortune';
import { completeOrder, defaultOnOrder, giveOrder, releaseOrder } from './character/orders';
import { saving } from './character/save-character';
import { addTask, concentrate } from './character/tasks';
import { rollCheck } from './check/check';
import {
  aimAttack,
  applyExpertTool,
  aspectFromSpare,
  choose,
  moveNotch,
  takeTrouble,
} from './check/choices';
import { noteAspect, speakLostWord } from './gm/aspects';
import { addTrack, markEventTrack, removeTrack, setVisibility } from './gm/event-tracks';
import { scenes } from './gm/scenes';
import { addGuest, countAction, resetActions } from './gm/spotlight';
import { foes, newSession } from './gm/table';

export const answers = defineAnswerMoves(attempts.resolver, []);

/** All that can be done in this game. Undo finds a stored move here, to play it again. */
export const MOVES: readonly MoveKind[] = [
  ...CORE_MOVES,
  ...scenes.moves,
  ...answers.moves,
  sendHarm,
  ...saving.moves,
  ...foes.moves,
  addFind,
  handOver,
  newSession,
  markMerit,
  clearBurn,
  drawOnMerit,
  giveMerit,
  lendNotch,
  flashBack,
  noteAspect,
  speakLostWord,
  addTrack,
  setVisibility,
  removeTrack,
  markEventTrack,
  addTask,
  concentrate,
  takeHarm,
  addInjury,
  adjustInjury,
  takeTrouble,
  rollCheck,
  logPhrase,
  train,
  addProject,
  investXp,
  investNotches,
  finishProject,
  giveOrder,
  completeOrder,
  defaultOnOrder,
  releaseOrder,
  choose,
  aimAttack,
  moveNotch,
  aspectFromSpare,
  applyExpertTool,
  countAction,
  resetActions,
  addGuest,
];
