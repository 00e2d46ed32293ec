import { createTable } from '@/rules/core/table/roster';
import { dotted } from '@/rules/core/words';
import { witchgates } from '@/rules/witchgates';
import { characters } from '@/rules/witchgates/character/character';
import { tables } from '@/rules/witchgates/gm/table';
import { sampleParty } from '@/rules/witchgates/sample';
import type { Game } from '../game';
import { displayed } from './displayed';
import { Editor } from './Editor';
import { Encounter, SoloEncounter } from './encounter/Encounter';
import { linking } from './linking';
import { Moons } from './look/Moons';
import { noteOf } from './note';
import { RollBuilder } from './roll/RollBuilder';
import { Sheet } from './sheet/Sheet';

export const game: Game = {
  rules: witchgates,
  sampleParty,
  createTable: (id, name) => createTable(tables, id, name),
  describe: (sheet) => {
    const { legacies, factions, player } = characters.parse(sheet);
    const names = legacies.map(({ name }) => name);
    return dotted(...names, factions[0]?.title, player) || 'Witchgates';
  },
  noteOf: (sheet) => noteOf(characters.parse(sheet)),
  Emblem: Moons,
  Sheet,
  Editor,
  RollBuilder,
  Encounter,
  SoloEncounter,
  linking,
  displayed,
};
