import { afterIntents, isAimed, type Aimed, type Deed, type Intent } from '../action/action';
import { refuse } from '../action/refusal';
import { unique } from '../collections';
import type { GameRules } from '../game';
import { signed } from '../numbers';
import { trackAt } from '../sheet/effect';
import { hostOf, nameOf, textField, type LogId, type SheetId, type Sheets } from '../sheet/sheet';
import { FORMAT, type Change, type Entry } from './entry';

/** What the pure core cannot know for itself. */
export interface Writer {
  device: string;
  time: number;
  nextStamp: () => number;
  newId: () => string;
}

export function toEntries(
  game: GameRules,
  sheets: Sheets,
  deeds: readonly Deed[],
  writer: Writer,
): Entry[] {
  const action = writer.newId();
  let before = sheets;
  return deeds.flatMap((deed) => {
    refuseIfNewer(game, before, deed);
    const entries = entriesOf(game, before, deed, { ...writer, action });
    before = afterIntents(before, deed.intents);
    return entries;
  });
}

/** This version cannot know what a newer one's entries did, so it must not write over them. */
function refuseIfNewer(game: GameRules, sheets: Sheets, deed: Deed): void {
  const touched = deed.intents.filter(isAimed).map(({ effect }) => effect.sheet);
  for (const sheet of [deed.actor, ...touched].map((id) => sheets.get(id))) {
    if (sheet && (sheet.format > FORMAT || sheet.gameVersion > game.version)) {
      refuse(`${nameOf(sheet)} was changed by a newer Tableside. Update the app to play on.`);
    }
  }
}

function entriesOf(
  game: GameRules,
  before: Sheets,
  deed: Deed,
  writer: Writer & { action: string },
): Entry[] {
  const after = afterIntents(before, deed.intents);
  const sheetOf = (id: SheetId) => after.get(id) ?? before.get(id);
  const aimed = deed.intents.filter(isAimed);
  const voids = deed.voids ?? [];
  const homeLog = sheetOf(deed.actor)?.log ?? voids[0]?.log ?? deed.actor;
  const said = deed.told ? [{ log: homeLog, change: { who: '', text: deed.told.text } }] : [];
  const changes = [...describe(before, deed.intents, homeLog), ...said];
  const host = sheetOf(hostOf(homeLog));
  const { action } = writer;

  return unique([homeLog, ...[...aimed, ...voids].map(({ log }) => log)]).map((log) => ({
    format: FORMAT,
    game: game.id,
    gameVersion: game.version,
    id: writer.newId(),
    action,
    thread: deed.thread ?? action,
    log,
    device: writer.device,
    stamp: writer.nextStamp(),
    time: writer.time,
    actor: deed.actor,
    session: textField(host, 'session'),
    encounter: textField(host, 'encounter'),
    roll: deed.roll?.id ?? deed.rollId ?? null,
    voids: voids.filter((entry) => entry.log === log).map(({ id }) => id),
    dependsOn: deed.dependsOn ?? [],
    once: deed.once ?? null,
    event: {
      type: deed.type,
      title: deed.title,
      who: nameOf(sheetOf(deed.actor)),
      changes: changes.filter((each) => each.log === log).map(({ change }) => change),
      // The dice stay in the actor's log, so a foe's numbers never reach a shared one.
      ...(deed.roll && log === homeLog && { roll: deed.roll }),
      ...(deed.told && { told: deed.told.effects }),
      ...(deed.final && { final: true }),
    },
    effects: aimed.filter((intent) => intent.log === log).map(({ effect }) => effect),
  }));
}

function describe(sheets: Sheets, intents: readonly Intent[], homeLog: LogId) {
  let before = sheets;
  return intents.flatMap((intent): { log: LogId; change: Change }[] => {
    if (!isAimed(intent)) {
      return [{ log: homeLog, change: { who: intent.to, text: intent.text, spoken: true } }];
    }
    const after = afterIntents(before, [intent]);
    const change = describeOne(before, after, intent);
    before = after;
    return change ? [{ log: intent.log, change }] : [];
  });
}

function describeOne(before: Sheets, after: Sheets, { effect, wording }: Aimed): Change | null {
  const sheet = after.get(effect.sheet) ?? before.get(effect.sheet);
  const who = sheet?.kind === 'table' ? '' : nameOf(sheet);
  if (typeof wording === 'string') return { who, text: wording };
  if (!wording || wording.counts === 'quietly' || effect.op !== 'add') return null;

  const now = trackAt(sheet, effect.item, effect.track).value;
  const moved = now - trackAt(before.get(effect.sheet), effect.item, effect.track).value;
  const figures = { who, track: effect.track, by: effect.by, now };
  if (moved === 0) {
    return effect.by > 0 ? { ...figures, text: `${wording.name} already full` } : null;
  }
  if (wording.counts === 'points') return { ...figures, text: `${signed(moved)} ${wording.name}` };
  if (wording.counts === 'tally') return { ...figures, text: `${wording.name} ${signed(moved)}` };
  const verb = moved > 0 ? 'marked' : 'cleared';
  return { ...figures, text: `${Math.abs(moved)} ${wording.name} ${verb}` };
}
