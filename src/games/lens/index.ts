import type { Game } from '@/games/game';
import { combatTables } from '@/rules/core/table/combat';
import { createTable } from '@/rules/core/table/roster';
import { capitalise, dotted } from '@/rules/core/words';
import { lens } from '@/rules/lens';
import { characters } from '@/rules/lens/character';
import { sampleParty } from '@/rules/lens/sample';
import { displayed } from './displayed';
import { Editor } from './Editor';
import { Encounter, SoloEncounter } from './encounter/Encounter';
import { linking } from './linking';
import { Nameplate } from './look/Nameplate';
import { Throw } from './look/Throw';
import { noteOf } from './note';
import { RollBuilder } from './roll/RollBuilder';
import { Sheet } from './Sheet';

export const game: Game = {
  rules: lens,
  sampleParty,
  createTable: (id, name) => createTable(combatTables, id, name),
  describe: (sheet) => {
    const { species, campaign, player } = characters.parse(sheet);
    return dotted(species, capitalise(campaign), player);
  },
  noteOf: (sheet) => noteOf(characters.parse(sheet)),
  Emblem: Nameplate,
  Throw,
  Sheet,
  Editor,
  RollBuilder,
  Encounter,
  SoloEncounter,
  linking,
  displayed,
  isCritical: ({ outcome }) => outcome === 'triumph',
};
