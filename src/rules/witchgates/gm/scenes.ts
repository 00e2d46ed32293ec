import { definePlainScenes } from '@/rules/core/table/plain-scenes';
import { foes } from './table';

export const scenes = definePlainScenes(foes);
