import { definePlainScenes } from '@/rules/core/table/plain-scenes';
import { npcs } from './building';
import { turns } from './combat';

export const scenes = definePlainScenes(npcs, { endCombat: turns.end });
