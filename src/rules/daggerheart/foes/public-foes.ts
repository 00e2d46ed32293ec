import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { stemOf } from '@/rules/core/words';
import { conditionsOf } from '../character/conditions';
import { foes, isDefeated, rosterOf } from './adversary';

export const publicFoes = definePublicFoes(
  (gameState, table) => rosterOf(foes.at(gameState, table)),
  (foe) => ({
    conditions: conditionsOf(foe),
    isDown: isDefeated(foe),
    group: foe.minion === null ? '' : stemOf(foe.name),
  }),
);
