import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import { SPARED } from '@/rules/core/attempt/answering';
import { answerOf, targetOf, type Answer, type Attempt } from '@/rules/core/attempt/attempt';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Trigger } from '../abilities/ability';
import { NO_CHOICES } from '../abilities/casting';
import { doesTo, featuresOf, usablesOf, type Usable } from '../abilities/in-play';
import type { Tag } from '../abilities/modifier';
import { invokeFeature } from '../abilities/use-feature';
import { characters, type Character } from '../character/character';
import { isAble } from '../character/conditions';
import { kindsIn } from '../character/traits';
import { answers } from '../harm/answers';
import { blowOf, NO_DEFENCE, type Damage } from '../harm/attempt-data';
import { attempts, blowHeard, sendDamage } from '../harm/attempts';
import { harmToCharacter } from '../harm/harm';
import { dualityRolls } from '../roll/duality-roll';
import { afterAlly, lendToRoll, shieldAlly, usableOn } from './stepping-in';

// What a character can do about what has just happened, to them or to an ally.

export interface Reaction {
  usable: Usable;
  /** Played together. */
  moves: Move[];
}

/** Something that has happened, and what one character can do about it. */
export interface Opening {
  event: string;
  text: string;
  reactions: Reaction[];
}

function afterAllysRoll(gameState: SheetState, pc: Character, record: RollRecord): Opening[] {
  if (
    !dualityRolls.is(record) ||
    record.actor === pc.id ||
    !characters.find(gameState, record.actor)
  )
    return [];
  const roll = dualityRolls.parse(record);
  if (roll.dice.some(({ unrolled }) => unrolled)) return [];
  const reactions = usableOn(pc, roll.id, afterAlly(roll)).map((usable) => ({
    usable,
    moves: [lendToRoll(record, pc.id, usable.key)],
  }));
  return [
    {
      event: roll.id,
      text: `${record.who} rolled ${record.total ?? ''}, ${record.verdict}`,
      reactions,
    },
  ];
}

function whenAllyIsHurt(
  gameState: SheetState,
  pc: Character,
  attempt: Attempt,
  data: Damage,
  ally: Character,
  answer?: Answer,
): Opening {
  const event = `${attempt.id} ${ally.id}`;
  const blow = blowOf(data, ally.id, null);
  const tags = answer
    ? [...kindsIn(blow.type), ...blowHeard(answer.verdict).tags]
    : harmToCharacter(gameState, ally, blow).tags;
  const follow = (usable: Usable): Move[] => {
    if (doesTo(usable, 'intercept'))
      return [
        answers.call(attempt, ally.id, SPARED),
        sendDamage(pc.id, [targetOf(pc)], { ...data, amount: blow.amount }),
      ];
    // Damage that has landed already is answered again, with the same choices.
    return answer
      ? [answers.choose(attempt, ally.id, answer.workings?.choice ?? NO_DEFENCE, false)]
      : [];
  };
  const reactions = usableOn(pc, event, { at: 'ally-taking', tags }).map((usable) => ({
    usable,
    moves: [shieldAlly(pc.id, usable.key, ally.id, { event, tags }), ...follow(usable)],
  }));
  return {
    event,
    text: answer
      ? `${ally.name}: ${answer.verdict.text}. Reacting changes that`
      : `Coming for ${ally.name}: ${attempt.said}`,
    reactions,
  };
}

function afterAttack(
  pc: Character,
  { id: event, source, who }: Attempt,
  at: 'missed' | 'struck',
  tags: Tag[],
  marked = 0,
): Opening {
  const choices = { ...NO_CHOICES, targets: [{ id: source, name: who }] };
  const reactions = usableOn(pc, event, { at, tags }).map((usable) => ({
    usable,
    moves: [invokeFeature(pc.id, usable.key, choices, { event, tags, scope: { marked } })],
  }));
  return { event, text: `${who} ${at === 'missed' ? 'missed' : 'hit'} ${pc.name}`, reactions };
}

function aroundAttempt(
  gameState: SheetState,
  pc: Character,
  attempt: Attempt,
  given: readonly Answer[],
): Opening[] {
  const data = attempts.dataOf(attempt);
  return attempt.targets.flatMap(({ id }) => {
    const target = characters.find(gameState, id);
    const answer = answerOf(given, attempt, id);
    if (!target || answer?.by === 'sparing' || answer?.by === 'voice') return [];
    if (id !== pc.id)
      return data.type === 'damage'
        ? whenAllyIsHurt(gameState, pc, attempt, data, target, answer)
        : [];
    if (!answer || attempt.source === pc.id) return [];
    if (data.type === 'attack')
      return answer.verdict.isHit
        ? []
        : afterAttack(pc, attempt, 'missed', ['attack', ...(data.tags ?? [])]);
    if (data.type !== 'damage') return [];
    const { marked, tags } = blowHeard(answer.verdict);
    return afterAttack(
      pc,
      attempt,
      'struck',
      ['attack', ...kindsIn(data.damageType), ...(data.tags ?? []), ...tags],
      marked,
    );
  });
}

/** What a character can do about the latest thing at their table. Nobody waits for it. */
export function openingsIn(gameState: SheetState, pc: Character, thread: Thread): Opening[] {
  if (thread.undone || !isAble(pc)) return [];
  return [
    ...thread.rolls.flatMap((record) => afterAllysRoll(gameState, pc, record)),
    ...(thread.attempts ?? []).flatMap((attempt) =>
      aroundAttempt(gameState, pc, attempt, thread.answers ?? []),
    ),
  ].filter(({ reactions }) => reactions.length > 0);
}

const ANSWERING: readonly Trigger[] = ['missed', 'struck', 'ally-rolled', 'ally-taking'];

export const isReaction = ({ ability }: Usable) => ANSWERING.includes(ability.when);

export const hasReactions = (pc: Character) => featuresOf(pc).flatMap(usablesOf).some(isReaction);
