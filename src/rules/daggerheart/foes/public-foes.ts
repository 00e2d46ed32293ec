import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { stemOf } from '@/rules/core/words';
import { conditionsOf } from '../character/conditions';
import { foes, isDefeated } from './adversary';

export const publicFoes = definePublicFoes(foes.at, (foe) => ({
  conditions: conditionsOf(foe),
  isDown: isDefeated(foe),
  group: foe.minion === null ? '' : stemOf(foe.name),
}));
