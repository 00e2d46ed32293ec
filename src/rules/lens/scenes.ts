import { definePlainScenes } from '@/rules/core/table/plain-scenes';
import { foes } from './foe';
import { endSkirmish } from './skirmish';

export const scenes = definePlainScenes(foes, { endCombat: endSkirmish });
