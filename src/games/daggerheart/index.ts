import { createTable } from '@/rules/core/table/roster';
import { dotted } from '@/rules/core/words';
import { daggerheart } from '@/rules/daggerheart';
import { characters } from '@/rules/daggerheart/character/character';
import { tables } from '@/rules/daggerheart/gm/table';
import { lazyComponent } from '@/stores/chunk';
import type { Game } from '../game';
import { displayed } from './displayed';
import { SoloEncounter } from './encounter/SoloEncounter';
import { Editor } from './lazy';
import { linking } from './linking';
import { ClassBanner } from './look/ClassBanner';
import { FEAR, HOPE } from './looks';
import { RollBuilder } from './roll/RollBuilder';
import { Sheet } from './sheet/Sheet';

export const Encounter = lazyComponent(
  async () => (await import('./encounter/Encounter')).Encounter,
);

export const game: Game = {
  rules: daggerheart,
  sampleParty: async (first) =>
    (await import('@/rules/daggerheart/catalogue/sample')).sampleParty(first),
  createTable: (id, name) => createTable(tables, id, name),
  describe: (sheet) => {
    const { level, ancestry, className, pronouns } = characters.parse(sheet);
    return dotted(`Level ${level} ${ancestry} ${className}`.trim(), pronouns);
  },
  noteOf: async (sheet) => (await import('./note')).noteOf(characters.parse(sheet)),
  Emblem: ClassBanner,
  Sheet,
  Editor,
  RollBuilder,
  Encounter,
  SoloEncounter,
  linking,
  displayed,
  isCritical: ({ outcome }) => outcome === 'critical',
  charted: [
    { ...FEAR, track: 'fear' },
    { ...HOPE, track: 'hope' },
  ],
};
