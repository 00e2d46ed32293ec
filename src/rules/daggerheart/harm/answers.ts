import { defineAnswerMoves } from '@/rules/core/attempt/answer-moves';
import { adversaryRolls } from '../foes/adversary-roll';
import { dualityRolls } from '../roll/duality-roll';
import { tagTeams } from '../team/tag-team';
import { attempts } from './attempts';
import { damageRolls } from './damage-roll';

export const answers = defineAnswerMoves(attempts.resolver, [
  dualityRolls,
  tagTeams,
  adversaryRolls,
  damageRolls,
]);
