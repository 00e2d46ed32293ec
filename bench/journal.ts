import { emptyBackup } from '@/formats/backup';
import { surroundingsOf } from '@/rules/core/action/context';
import type { Move } from '@/rules/core/action/move';
import { playMove } from '@/rules/core/action/play';
import { toEntryId, toSheetId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import { applyEntries } from '@/rules/core/journal/fold';
import type { Sheets } from '@/rules/core/sheet/sheet';
import { daggerheart } from '@/rules/daggerheart';
import { sampleParty } from '@/rules/daggerheart/catalogue/sample';
import { characters } from '@/rules/daggerheart/character/character';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { newId } from '@/storage/ids';
import { seededDice } from '@/testing/seeded';

/** The sample Daggerheart table, then rolls and marks by the real rules, until there are this many entries. */
export function longJournal(size: number): Entry[] {
  let stamp = Date.UTC(2026, 0, 1);
  let sheets: Sheets = new Map();
  const throwDice = seededDice(size);
  const entries: Entry[] = [];

  function play(move: Move): void {
    stamp += 20_000;
    const nextPlace = () => ({ id: toEntryId(newId()), stamp: ++stamp });
    const writer = { device: 'bench', time: stamp, action: newId(), nextPlace };
    const surroundings = surroundingsOf(move, { sheets, openRolls: [], entries: [], related: [] });
    const played = playMove(daggerheart, move, surroundings, { newId, throwDice }, writer);
    entries.push(...played);
    ({ sheets } = applyEntries(sheets, played));
  }

  const first = toSheetId(newId());
  play(sampleParty(first));
  const party = characters.inLog({ sheets }, sheets.get(first)?.log ?? first).map(({ id }) => id);
  const presence = setupOf({ source: { type: 'trait', trait: 'presence' } });
  for (let turn = 0; entries.length < size; turn++) {
    const pc = characters.get({ sheets }, party[turn % party.length] ?? first);
    play(
      turn % 3 === 0
        ? rollDuality(pc.id, presence)
        : markTrack(pc.id, 'hp', pc.hp.value > 1 ? -1 : 1),
    );
  }
  return entries;
}

export const backupOf = (size: number) =>
  JSON.stringify({ ...emptyBackup(new Date().toISOString()), entries: longJournal(size) });
