import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import type { Move } from '@/rules/core/action/move';
import { answerOf, type Target } from '@/rules/core/attempt/attempt';
import { groupBy, stillIn } from '@/rules/core/collections';
import type { Thread } from '@/rules/core/journal/thread';
import { stemOf } from '@/rules/core/words';
import type { Trigger } from '../abilities/ability';
import { canPayAtTable } from '../abilities/costs';
import { abilitiesOffered, featuresOf, type Usable } from '../abilities/in-play';
import type { Tag } from '../abilities/modifier';
import type { Prompting } from '../abilities/use-feature';
import { characters } from '../character/character';
import { statesOf } from '../character/conditions';
import { kindsIn } from '../character/traits';
import { countdownOf } from '../gm/countdown-notes';
import { spotlightsUsed } from '../gm/gm-moves';
import type { Table } from '../gm/table';
import { occasionAfter, offersAfterDamage } from '../harm/after-damage';
import { answers } from '../harm/answers';
import { defenceSchema } from '../harm/attempt-data';
import { attempts, blowHeard } from '../harm/attempts';
import { damageRolls } from '../harm/damage-roll';
import { FALL } from '../harm/foe-harm';
import { standsApart } from '../roll/after-roll';
import { dualityRolls, occasionOf } from '../roll/duality-roll';
import { isDefeated, type Adversary } from './adversary';
import { actorsAt } from './environment';

// What adversaries and environments can do about what has just happened. It is all worked out on the GM's device.

/** One ability whose moment has come. */
export interface Cue {
  foe: Adversary;
  usable: Usable;
  /** What set it off. */
  text: string;
  prompting: Prompting;
  /** Whoever it would most likely be used on. */
  targets: Target[];
  /** For one that answers a blow afresh, such as taking half. */
  move?: Move;
}

interface Moment {
  at: Trigger;
  event: string;
  text: string;
  tags?: readonly Tag[];
  marked?: number;
  /** The attacker, the roller or the one who was hurt. */
  other?: Target;
  /** It was aimed at this very foe. */
  isOwn?: boolean;
}

function cuesAt(
  gameState: SheetState,
  foe: Adversary,
  { at, event, text, tags = [], marked, other, isOwn }: Moment,
): Cue[] {
  const pc = characters.find(gameState, other?.id ?? null);
  return featuresOf(foe).flatMap((feature) =>
    abilitiesOffered(foe, {
      at,
      tags,
      against: pc && statesOf(pc),
      using: isOwn ? feature.id : null,
    })
      .filter(
        (usable) =>
          usable.feature === feature &&
          !feature.answered.includes(event) &&
          canPayAtTable(gameState, foe, usable),
      )
      .map((usable) => {
        const { target } = usable.ability;
        const isForOther = other && (!target || (target.most === 1 && target.who !== 'ally'));
        return {
          foe,
          usable,
          text,
          prompting: { event, tags, scope: { marked } },
          targets: isForOther ? [other] : [],
        };
      }),
  );
}

/** Moments that last until they are answered. */
function standingMoments(gameState: SheetState, table: Table, foe: Adversary): Moment[] {
  if (isDefeated(foe)) return [{ at: 'dying', event: FALL, text: `${foe.name} is defeated` }];
  const used = spotlightsUsed(table, foe);
  const spotlit = {
    at: 'spotlit',
    event: `spotlit ${table.gmTurns.value} ${used}`,
    text: `${foe.name} has the spotlight`,
  } as const;
  return [
    { at: 'arrives', event: 'arrives', text: `${foe.name} is in the scene` },
    ...(used > 0 ? [spotlit] : []),
  ];
}

function firedCues(gameState: SheetState, table: Table, foe: Adversary): Cue[] {
  return featuresOf(foe).flatMap((feature) => {
    const has = (trigger: Trigger) => feature.abilities?.some(({ when }) => when === trigger);
    // Only a countdown that its fall starts outlasts it.
    const countdown =
      has('fired') &&
      (!isDefeated(foe) || has('dying')) &&
      countdownOf(gameState, table, foe.id, feature);
    if (!countdown || countdown.fired.value === 0) return [];
    const moment = {
      at: 'fired',
      event: `${countdown.id} ${countdown.fired.value}`,
      text: `${feature.name} fires`,
    } as const;
    return cuesAt(gameState, foe, moment).filter(({ usable }) => usable.feature === feature);
  });
}

function rollMoments(foe: Adversary, { rolls }: Thread): Moment[] {
  return rolls
    .filter(dualityRolls.is)
    .filter(({ stage }) => stage === 'settled')
    .map((record) => {
      const roll = dualityRolls.parse(record);
      return {
        at: 'pc-rolled',
        event: roll.id,
        text: `${record.who}: ${record.verdict}`,
        tags: occasionOf(roll).tags,
        other: { id: record.actor, name: record.who },
        isOwn: stillIn(roll.state.aim.foes, foe.id) !== null,
      };
    });
}

function blowMoments(gameState: SheetState, foe: Adversary, thread: Thread): Moment[] {
  // A damage attempt leaves out the tags that its target's owner does not need.
  const ofAttack = thread.rolls
    .filter(damageRolls.is)
    .flatMap((record) => damageRolls.parse(record).state.tags);
  return (thread.attempts ?? []).flatMap((attempt) =>
    attempt.targets.flatMap((target): Moment[] => {
      const data = attempts.dataOf(attempt);
      const verdict = answerOf(thread.answers ?? [], attempt, target.id)?.verdict;
      if (!verdict || data.type === 'effect') return [];
      const event = `${attempt.id} ${target.id}`;
      const attacker = characters.find(gameState, attempt.source) && {
        id: attempt.source,
        name: attempt.who,
      };

      if (data.type === 'attack') {
        const isMissed = target.id === foe.id && !verdict.isHit;
        return isMissed
          ? [
              {
                at: 'missed',
                event,
                text: `${attempt.who} missed`,
                tags: ['attack', ...(data.tags ?? [])],
                other: attacker,
              },
            ]
          : [];
      }
      const { marked, tags } = blowHeard(verdict);
      const blow = {
        event,
        marked,
        text:
          target.id === foe.id ? `It was hit: ${verdict.text}` : `${target.name}: ${verdict.text}`,
        tags: [...ofAttack, ...kindsIn(data.damageType), ...tags],
      };
      if (characters.find(gameState, target.id))
        return [
          {
            ...blow,
            at: 'pc-struck',
            other: { id: target.id, name: target.name },
            isOwn: attempt.source === foe.id,
          },
        ];
      return [{ ...blow, at: target.id === foe.id ? 'struck' : 'ally-struck', other: attacker }];
    }),
  );
}

/** What follows its own damage is offered under that roll, unless it has choices to make. */
function dealtCues(
  gameState: SheetState,
  foe: Adversary,
  { rolls, answers: given = [] }: Thread,
): Cue[] {
  return rolls
    .filter(damageRolls.is)
    .filter(({ actor }) => actor === foe.id)
    .flatMap((record) => {
      const roll = damageRolls.parse(record);
      const { tags, scope } = occasionAfter(roll, given);
      const prompting = { event: roll.id, tags, scope };
      return offersAfterDamage(gameState, foe, roll, given)
        .filter((usable) => standsApart(usable) && !usable.feature.answered.includes(roll.id))
        .map((usable) => ({ foe, usable, text: record.title, prompting, targets: [] }));
    });
}

/** Damage has landed already, so softening it is answering it again. */
function softeningCues(gameState: SheetState, foe: Adversary, thread: Thread): Cue[] {
  return (thread.attempts ?? []).flatMap((attempt) => {
    const data = attempts.dataOf(attempt);
    const answer = answerOf(thread.answers ?? [], attempt, foe.id);
    if (!answer || data.type !== 'damage') return [];
    const choice = v.parse(defenceSchema, answer.workings?.choice ?? {});
    const tags = [...kindsIn(data.damageType), ...blowHeard(answer.verdict).tags];
    return cuesAt(gameState, foe, {
      at: 'taking',
      event: attempt.id,
      text: `${foe.name} takes ${attempt.said}`,
      tags,
    })
      .filter(({ usable }) => !choice.features.includes(usable.key))
      .map((cue) => ({
        ...cue,
        move: answers.choose(
          attempt,
          foe.id,
          { ...choice, features: [...choice.features, cue.usable.key] },
          false,
        ),
      }));
  });
}

const canReact = (foe: Adversary) =>
  featuresOf(foe).some(({ abilities = [] }) =>
    abilities.some(({ when, isAutomatic }) => when !== 'use' && !isAutomatic),
  );

/** `threads` are the latest rolls, whose moments have not yet passed. */
export function cuesIn(gameState: SheetState, table: Table, threads: readonly Thread[]): Cue[] {
  const standing = threads.filter(({ undone }) => !undone);
  const cues = actorsAt(gameState, table.id)
    .filter(canReact)
    .flatMap((foe) => {
      const ofThreads = standing.flatMap((thread) => [
        ...rollMoments(foe, thread),
        ...blowMoments(gameState, foe, thread),
      ]);
      const moments = [
        ...standingMoments(gameState, table, foe),
        ...ofThreads.filter(({ at }) => at === 'struck' || !isDefeated(foe)),
      ];
      return [
        ...standing.flatMap((thread) => [
          ...softeningCues(gameState, foe, thread),
          ...dealtCues(gameState, foe, thread),
        ]),
        ...moments.flatMap((moment) => cuesAt(gameState, foe, moment)),
        ...firedCues(gameState, table, foe),
      ];
    });
  // Twenty of a kind that all see the same roll are one offer.
  return [...groupBy(cues, cueKey).values()].flatMap((same) => same.slice(0, 1));
}

export const cueKey = ({ foe, usable, prompting: { event } }: Cue) =>
  [
    usable.ability.when === 'pc-rolled' || foe.minion !== null ? stemOf(foe.name) : foe.id,
    usable.key,
    event,
  ].join(' ');
