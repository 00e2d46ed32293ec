import {
  afterIntents,
  type ActionContext,
  type EntryDraft,
  type Intent,
  type SheetState,
} from '../action/action';
import { refuse } from '../action/refusal';
import { sameData } from '../collections';
import { toThreadId, type SheetId } from '../ids';
import { hostOf, isPrivate, privateLog } from '../sheet/sheet';
import { requireSheet } from '../table/roster';
import { answerAll, isGuest } from './answering';
import type { Attempt } from './attempt';
import { isHidden, publicNameOf, UNSEEN_MOVE } from './hiding';
import { foesElsewhere } from './public-foes';
import type { Declaration } from './resolver';
import { sceneAt } from './scene';

type Making = Pick<Attempt, 'id' | 'thread' | 'source' | 'title'>;

const isInFight = (gameState: SheetState, host: SheetId, id: SheetId) =>
  gameState.sheets.has(id) ||
  isGuest(gameState, host, id) ||
  foesElsewhere(gameState, host).some((foe) => foe.id === id);

/** The attempt as it now is, and the answers that this device can give at once. Null if its targets have all left. */
export function makeAttempt(
  context: ActionContext,
  declaration: Declaration,
  { id, thread, source, title }: Making,
) {
  const { data, resolver } = declaration;
  const before = context.focus.attempts.find((each) => each.id === id);
  // A roll can still be changed after its maker has left the fight.
  const maker = before ? context.sheets.get(source) : requireSheet(context, source);
  const host = hostOf(maker?.log ?? before?.log ?? source);
  const late = (before?.targets ?? []).filter(
    ({ id, isLate }) => isLate && !declaration.targets.some((each) => each.id === id),
  );
  const targets = [...declaration.targets, ...late].filter(
    (target) =>
      isInFight(context, host, target.id) || before?.targets.some((each) => each.id === target.id),
  );
  if (targets.length === 0) return null;

  const isFoe = (each: SheetId) => isPrivate(context.sheets.get(each)?.log ?? host);
  const isSecret = isFoe(source) && targets.every((target) => isFoe(target.id));
  const attempt: Attempt = {
    id,
    thread,
    source,
    log: isSecret ? privateLog(host) : host,
    who: before?.who ?? (maker?.kind === 'table' ? 'The GM' : publicNameOf(maker)),
    title: before?.title ?? (isHidden(maker) ? UNSEEN_MOVE : title),
    scene: before?.scene ?? sceneAt(context, host),
    targets,
    said: resolver.say(data),
    data,
  };
  return {
    attempt,
    isChanged: !sameData(before, attempt),
    answers: answerAll(context, resolver, attempt),
  };
}

/** For an attempt with no roll, such as harm that the GM names. */
export function declare(
  context: ActionContext,
  source: SheetId,
  title: string,
  declaration: Declaration | null,
  costs: Intent[] = [],
): EntryDraft[] {
  const id = context.newId('roll');
  const thread = toThreadId(id);
  const paid = { ...context, sheets: afterIntents(context.sheets, costs) };
  const made = declaration && makeAttempt(paid, declaration, { id, thread, source, title });

  const { attempt, answers } = made ?? refuse('Choose a target.');
  return [
    { type: 'attack', title, actor: source, thread, attempt, alsoIn: attempt.log, intents: costs },
    ...answers,
  ];
}
