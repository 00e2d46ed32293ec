import type { Action, ActionContext, EntryDraft } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { DiceNeeded, type DiceSource } from '@/rules/core/dice/dice';
import type { GameRules } from '@/rules/core/game';
import { toEntryId } from '@/rules/core/ids';
import { mention, openRollsOf, summarise, type Thread } from '@/rules/core/journal/thread';
import { toEntries, type Writer } from '@/rules/core/journal/to-entries';
import { builtOnBy } from '@/rules/core/journal/undo';
import { withAnswers } from '@/rules/core/link/requests';
import { keepRoll, lapsedRolls, payoutEntries, refuseIfUnfinished } from '@/rules/core/roll/roll';
import { append, threadRows, type Appended } from './append';
import { db, isSound, readDeviceMeta } from './database';
import { newId } from './ids';
import { dependentsOf, openThreads } from './queries';
import { sheetsWithout } from './refold';
import { write } from './writing';

/**
 * Reads, runs the actions and writes, all in one transaction: two tabs cannot spend the same Hope,
 * and a refusal or a failed write changes nothing. Resolves to the last thread that it wrote.
 *
 * Its last entry gets the id `attemptId`. Trying again with the same one cannot do it all twice,
 * even if the connection died after the write and before the answer.
 */
export function commit(
  game: GameRules,
  actions: readonly Action[],
  throwDice: DiceSource,
  attemptId = toEntryId(newId()),
): Promise<Thread | undefined> {
  return write(async () => {
    const [first] = actions;
    const [done, writer, opening] = await Promise.all([
      db.journal.get(attemptId),
      openWriter(),
      first && readContext(game, first, throwDice),
    ]);
    if (done) return (await db.history.get(done.entry.thread))?.thread;

    const run = async (action: Action, context: ActionContext, isLast = false) => {
      const entries = toEntries(game, context.sheets, draftsOf(game, action, context), writer);
      const final = isLast ? entries.at(-1) : undefined;
      const appended = await append(
        entries.map((entry) => (entry === final ? { ...entry, id: attemptId } : entry)),
      );
      await refuseIfBroken(appended);
      return appended.threads.at(-1);
    };

    let last: Thread | undefined;
    for (const [at, action] of actions.entries()) {
      let context = (at === 0 && opening) || (await readContext(game, action, throwDice));
      for (const roll of lapsedRolls(context, action)) {
        const keep = keepRoll(game, roll);
        await run(keep, await readContext(game, keep, throwDice));
        context = await readContext(game, action, throwDice);
      }
      last = await run(action, context, at === actions.length - 1);
    }
    return last;
  });
}

function draftsOf(game: GameRules, action: Action, context: ActionContext): EntryDraft[] {
  try {
    return withAnswers(game, context, action.run(context));
  } catch (error) {
    // Nobody should type in dice for a new roll that will then be refused.
    if (error instanceof DiceNeeded && action.thread === undefined)
      refuseIfUnfinished(context, action.actor);
    throw error;
  }
}

async function openWriter(): Promise<Writer> {
  const meta = await readDeviceMeta();
  if (meta.highestStamp === 0) await db.meta.put(meta);
  const time = Date.now();
  // Never behind an entry already seen, even if the clock has been set back.
  let stamp = meta.highestStamp;
  return {
    device: meta.device,
    time,
    newId,
    nextStamp: () => (stamp = Math.max(time, stamp + 1)),
  };
}

async function readContext(
  game: GameRules,
  action: Action,
  throwDice: DiceSource,
): Promise<ActionContext> {
  const [rows, open, focused, dependents] = await Promise.all([
    db.sheets.where('sheet.game').equals(game.id).toArray(),
    openThreads(game.id),
    action.thread ? threadRows(action.thread) : [],
    action.thread ? dependentsOf(action.thread) : [],
  ]);
  const entries = focused.map((row) => row.entry);
  const focus = summarise(entries);
  const paid = action.revises ? payoutEntries(entries, action.revises) : [];
  const current = new Map(rows.filter(isSound).map(({ id, sheet }) => [id, sheet]));
  return {
    sheets: paid.length > 0 ? await sheetsWithout(current, paid) : current,
    rolls: [
      ...open.filter(({ id }) => id !== focus?.id).flatMap(openRollsOf),
      ...(focus && !focus.undone ? focus.rolls : []),
    ],
    focus: { entries, dependents },
    newId,
    throwDice,
  };
}

/** Undo, redo and changed rolls reach into the past, and must leave the rest of it standing. */
async function refuseIfBroken({ threads, stranded: [entry] }: Appended): Promise<void> {
  if (entry && threads.some(({ id }) => id === entry.thread)) {
    refuse(`${mention(entry.event)} needs something that has since been spent or removed.`);
  }
  if (entry) refuse(builtOnBy(entry.event));

  for (const id of threads.flatMap((thread) => (thread.undone ? [] : thread.dependsOn))) {
    const needed = (await db.history.get(id))?.thread;
    if (needed?.undone) refuse(`This depends on ${mention(needed)}, which is undone.`);
  }
}
