import * as v from 'valibot';
import { emptyBackup } from '@/formats/backup';
import { surroundingsOf } from '@/rules/core/action/context';
import type { Move } from '@/rules/core/action/move';
import { playMove } from '@/rules/core/action/play';
import { refuse } from '@/rules/core/action/refusal';
import { toEntryId, toSheetId, type SheetId } from '@/rules/core/ids';
import type { Entry } from '@/rules/core/journal/entry';
import { applyEntries } from '@/rules/core/journal/fold';
import type { Sheets } from '@/rules/core/sheet/sheet';
import { daggerheart } from '@/rules/daggerheart';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { sampleParty } from '@/rules/daggerheart/catalogue/sample';
import { characters } from '@/rules/daggerheart/character/character';
import { levelChoicesSchema, levelUp } from '@/rules/daggerheart/character/levelling';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { newId } from '@/storage/ids';
import { seededDice } from '@/testing/seeded';

/** The sample wizard, whom every measure plays, at level 6 and with a full loadout. */
export const HERO = 'Oswin Vale';

/** What he takes at levels 2 to 6. */
const LEVELS = [
  { picks: ['hp', 'stress'], cards: ['Book of Tyfar'] },
  { picks: ['hp', 'stress'], cards: ['Book of Norai'] },
  { picks: ['evasion', 'card'], cards: ['Book of Grynn', 'Healing Hands'] },
  { picks: ['hp', 'stress'], cards: ['Smite'] },
  { picks: ['hp', 'stress'], cards: ['Banish'] },
];

/** A journal that is played by the real rules. */
class Campaign {
  readonly entries: Entry[] = [];
  sheets: Sheets = new Map();
  private stamp = Date.UTC(2026, 0, 1);
  private readonly chance = { newId, throwDice: seededDice(1) };

  play(move: Move): void {
    this.stamp += 20_000;
    const nextPlace = () => ({ id: toEntryId(newId()), stamp: ++this.stamp });
    const writer = { device: 'bench', time: this.stamp, action: newId(), nextPlace };
    const around = { sheets: this.sheets, openRolls: [], entries: [], related: [] };
    const played = playMove(daggerheart, move, surroundingsOf(move, around), this.chance, writer);
    this.entries.push(...played);
    this.sheets = applyEntries(this.sheets, played).sheets;
  }

  /** Returns its party. */
  addSampleTable() {
    const first = toSheetId(newId());
    this.play(sampleParty(first));
    return characters.inLog(this, characters.get(this, first).log);
  }

  levelUp(id: SheetId): void {
    for (const [at, { picks, cards: names }] of LEVELS.entries()) {
      const cards = BUILT_IN.card.filter(({ name }) => names.includes(name));
      const choices = v.parse(levelChoicesSchema, { picks, cards, newExperience: `Lore ${at}` });
      this.play(levelUp(id, at + 2, choices));
    }
  }
}

export interface Size {
  /** Rolls and marks are played until there are this many. */
  entries?: number;
  /** Other tables are added until there are this many. */
  sheets?: number;
}

export function backupOf({ entries = 0, sheets = 0 }: Size): string {
  const campaign = new Campaign();
  const party = campaign.addSampleTable();
  const hero = party.find(({ name }) => name === HERO) ?? refuse(`The sample has no ${HERO}.`);
  campaign.levelUp(hero.id);

  const presence = setupOf({ source: { type: 'trait', trait: 'presence' } });
  while (campaign.entries.length < entries) {
    for (const { id } of party) {
      campaign.play(rollDuality(id, presence));
      campaign.play(markTrack(id, 'hp', 1));
      campaign.play(markTrack(id, 'hp', -1));
    }
  }
  while (campaign.sheets.size < sheets) campaign.addSampleTable();
  return JSON.stringify({ ...emptyBackup(new Date().toISOString()), entries: campaign.entries });
}
