import type { Game } from '@/games/game';
import { counted } from '@/rules/core/dice/dice';
import { combatTables } from '@/rules/core/table/combat';
import { createTable } from '@/rules/core/table/roster';
import { dotted } from '@/rules/core/words';
import { d20Advanced } from '@/rules/d20-advanced';
import { characters } from '@/rules/d20-advanced/combatant';
import { sampleParty } from '@/rules/d20-advanced/sample';
import { displayed } from './displayed';
import { Editor } from './Editor';
import { Encounter, SoloEncounter } from './Encounter';
import { linking } from './linking';
import { RoleCaption } from './look/RoleCaption';
import { noteOf } from './note';
import { RollBuilder } from './roll/RollBuilder';
import { Sheet } from './Sheet';

export const game: Game = {
  rules: d20Advanced,
  sampleParty,
  createTable: (id, name) => createTable(combatTables, id, name),
  describe: (sheet) => {
    const { powerLevel, role, player } = characters.parse(sheet);
    return dotted(`Power Level ${powerLevel}`, role, player);
  },
  noteOf: (sheet) => noteOf(characters.parse(sheet)),
  Emblem: RoleCaption,
  Sheet,
  Editor,
  RollBuilder,
  Encounter,
  SoloEncounter,
  linking,
  displayed,
  isCritical: ({ dice }) => counted(dice).some(({ sides, face }) => sides === 20 && face === 20),
};
