import type { BuiltInClass } from '../entry';
import { ASSASSIN } from './assassin';
import { BARD } from './bard';
import { BRAWLER } from './brawler';
import { DRUID } from './druid';
import { GUARDIAN } from './guardian';
import { RANGER } from './ranger';
import { ROGUE } from './rogue';
import { SERAPH } from './seraph';
import { SORCERER } from './sorcerer';
import { WARLOCK } from './warlock';
import { WARRIOR } from './warrior';
import { WITCH } from './witch';
import { WIZARD } from './wizard';

export const CLASSES: BuiltInClass[] = [
  ASSASSIN,
  BARD,
  BRAWLER,
  DRUID,
  GUARDIAN,
  RANGER,
  ROGUE,
  SERAPH,
  SORCERER,
  WARLOCK,
  WARRIOR,
  WITCH,
  WIZARD,
];
