import { definePlainScenes } from '@/rules/core/table/plain-scenes';
import { turns } from './combat';
import { horrors } from './horror';

export const scenes = definePlainScenes(horrors, { endCombat: turns.end });
