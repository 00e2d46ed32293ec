import { searchKey } from '@/rules/core/words';
import { allSettings, statBlocks } from '../content/bestiary';
import { adversaryFrom, environmentFrom } from '../foes/built-in-foes';

export const ADVERSARIES = statBlocks().map((block) => ({
  ...adversaryFrom(block),
  id: searchKey(block.name),
}));

export const ENVIRONMENTS = allSettings().map((setting) => ({
  ...environmentFrom(setting),
  id: searchKey(setting.name),
}));
