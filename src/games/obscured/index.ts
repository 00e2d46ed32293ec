import type { Game } from '@/games/game';
import { combatTables } from '@/rules/core/table/combat';
import { createTable } from '@/rules/core/table/roster';
import { dotted } from '@/rules/core/words';
import { obscured } from '@/rules/obscured';
import { checks, readCheck } from '@/rules/obscured/check';
import { hunters } from '@/rules/obscured/creature';
import { sampleParty } from '@/rules/obscured/sample';
import { displayed } from './displayed';
import { Editor } from './Editor';
import { Encounter, SoloEncounter } from './encounter/Encounter';
import { linking } from './linking';
import { CaseStamp } from './look/CaseStamp';
import { noteOf } from './note';
import { RollBuilder } from './roll/RollBuilder';
import { Sheet } from './Sheet';

export const game: Game = {
  rules: obscured,
  sampleParty,
  createTable: (id, name) => createTable(combatTables, id, name),
  describe: (sheet) => {
    const { level, archetype, player } = hunters.parse(sheet);
    return dotted(`Level ${level} ${archetype || 'Hunter'}`, player);
  },
  noteOf: (sheet) => noteOf(hunters.parse(sheet)),
  Emblem: CaseStamp,
  Sheet,
  Editor,
  RollBuilder,
  Encounter,
  SoloEncounter,
  linking,
  displayed,
  isCritical: (roll) => checks.is(roll) && readCheck(checks.parse(roll)).critical === 'success',
};
