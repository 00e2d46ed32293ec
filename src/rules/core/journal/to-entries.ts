import {
  afterIntents,
  isSheetEffect,
  type EntryDraft,
  type Intent,
  type SheetEffect,
} from '../action/action';
import { refuse } from '../action/refusal';
import { isHidden, UNSEEN, UNSEEN_MOVE } from '../attempt/hiding';
import { unique } from '../collections';
import type { GameRules } from '../game';
import { toThreadId, type LogId, type SheetId } from '../ids';
import { signed } from '../numbers';
import { assumptionsOf } from '../sheet/assumption';
import { trackAt } from '../sheet/effect';
import { hostOf, isPrivate, nameOf, textField, type Sheets } from '../sheet/sheet';
import { FORMAT, type Change, type Entry } from './entry';

/** The device, the time and the ids for new entries, which the pure core cannot make itself. */
export interface Writer {
  device: string;
  time: number;
  /** The id that all of one action's entries share. */
  action: string;
  /** Each sorts after the last. */
  nextPlace: () => Pick<Entry, 'id' | 'stamp'>;
}

export function toEntries(
  game: GameRules,
  sheets: Sheets,
  drafts: readonly EntryDraft[],
  writer: Writer,
): Entry[] {
  let before = sheets;
  return drafts.flatMap((draft) => {
    refuseIfNewer(game, before, draft);
    const entries = entriesOf(game, before, draft, writer);
    before = afterIntents(before, draft.intents);
    return entries;
  });
}

/** This version cannot know what a newer one's entries did, so it must not write over them. */
function refuseIfNewer(game: GameRules, sheets: Sheets, draft: EntryDraft): void {
  const touched = draft.intents.filter(isSheetEffect).map(({ effect }) => effect.sheet);
  for (const sheet of [draft.actor, ...touched].map((id) => sheets.get(id))) {
    if (sheet && (sheet.format > FORMAT || sheet.gameVersion > game.version)) {
      refuse(`${nameOf(sheet)} was changed by a newer Tableside. Update the app to play on.`);
    }
  }
}

function entriesOf(game: GameRules, before: Sheets, draft: EntryDraft, writer: Writer): Entry[] {
  const after = afterIntents(before, draft.intents);
  const sheetOf = (id: SheetId) => after.get(id) ?? before.get(id);
  const onSheets = draft.intents.filter(isSheetEffect);
  const voids = draft.voids ?? [];
  const homeLog = sheetOf(draft.actor)?.log ?? voids[0]?.log ?? draft.actor;
  const said = draft.saidAloud
    ? [{ log: homeLog, change: { who: '', text: draft.saidAloud.text } }]
    : [];
  const changes = [...describe(before, draft.intents, homeLog), ...said];
  const host = sheetOf(hostOf(homeLog));
  const { action } = writer;

  const logs = [homeLog, draft.alsoIn ?? homeLog, ...[...onSheets, ...voids].map(({ log }) => log)];
  const isUnseenIn = (log: LogId) => !isPrivate(log) && isHidden(sheetOf(draft.actor));
  return unique(logs).map((log) => ({
    format: FORMAT,
    game: game.id,
    gameVersion: game.version,
    ...writer.nextPlace(),
    action,
    thread: draft.thread ?? toThreadId(action),
    log,
    device: writer.device,

    time: writer.time,
    actor: draft.actor,
    session: textField(host, 'session'),
    encounter: textField(host, 'encounter'),
    roll: draft.roll?.id ?? draft.rollId ?? null,
    voids: voids.filter((entry) => entry.log === log).map(({ id }) => id),
    dependsOn: draft.dependsOn ?? [],
    once: draft.once ?? null,
    event: {
      type: draft.type,
      title: isUnseenIn(log) ? UNSEEN_MOVE : draft.title,
      who: isUnseenIn(log) ? UNSEEN : nameOf(sheetOf(draft.actor)),
      changes: changes.filter((each) => each.log === log).map(({ change }) => change),
      // The dice stay in the actor's log, so a foe's numbers never reach a shared one.
      ...(draft.roll && log === homeLog && { roll: draft.roll }),
      ...attemptPartsIn(log, homeLog, draft),
      ...(draft.automatic && { automatic: true }),
      ...(draft.saidAloud && { told: draft.saidAloud.effects }),
      ...(draft.final && { final: true }),
      ...(draft.lapsed && { lapsed: true }),
      ...(draft.together && { together: draft.together }),
    },
    effects: onSheets.filter((intent) => intent.log === log).map(({ effect }) => effect),
    ...assumptionsIn(before, onSheets, log),
  }));
}

/** How a foe's answer was reached stays in its own log. Others learn the verdict. */
function attemptPartsIn(log: LogId, homeLog: LogId, { attempt, answer, alsoIn }: EntryDraft) {
  if (attempt) return log === alsoIn && { attempt };
  if (!answer) return false;
  if (log === homeLog) return { answer };
  const { target, number, to, verdict, by } = answer;
  return log === alsoIn && { answer: { attempt: answer.attempt, target, number, to, verdict, by } };
}

function assumptionsIn(sheets: Sheets, effects: readonly SheetEffect[], log: LogId) {
  const assumes = effects
    .filter((each) => each.isAssuming && each.log === log)
    .flatMap(({ effect }) => assumptionsOf(sheets.get(effect.sheet), effect));
  return assumes.length > 0 && { assumes };
}

function describe(sheets: Sheets, intents: readonly Intent[], homeLog: LogId) {
  let before = sheets;
  return intents.flatMap((intent): { log: LogId; change: Change }[] => {
    if (!isSheetEffect(intent)) {
      return [{ log: homeLog, change: { who: intent.to, text: intent.text, spoken: true } }];
    }
    const after = afterIntents(before, [intent]);
    const change = describeOne(before, after, intent);
    before = after;
    return change ? [{ log: intent.log, change: { ...change, sheet: intent.effect.sheet } }] : [];
  });
}

function describeOne(
  before: Sheets,
  after: Sheets,
  { effect, wording }: SheetEffect,
): Change | null {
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
