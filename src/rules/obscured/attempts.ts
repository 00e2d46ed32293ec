import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { HIT, landed, MISS, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import {
  ASKS,
  defineResolver,
  type ChoiceOffer,
  type Resolution,
  type Resolving,
} from '@/rules/core/attempt/resolver';
import { counted, totalOf, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sumOf } from '@/rules/core/numbers';
import { defineDamage } from '@/rules/core/roll/damage-roll';
import { maybe } from '@/rules/core/sheet/schema';
import { capitalise, dotted } from '@/rules/core/words';
import { findCreature, isHunter, type Creature } from './creature';
import { damageTaken, loseHp } from './harm';
import { checkTerms, hitThreshold } from './numbers';
import {
  criticalIn,
  judgeOpposed,
  keepPair,
  LEANS,
  pairDice,
  type Lean,
  type Outcome,
} from './pairs';
import { gainStatus } from './statuses';
import { ATTRIBUTES, type Attribute } from './terms';

/** OB-22: a status, and the Core Threshold for shaking it off. */
export const inflictedSchema = maybe(v.object({ name: v.string(), threshold: v.number() }));
type Inflicted = v.InferOutput<typeof inflictedSchema>;

const attemptData = v.variant('type', [
  v.object({ type: v.literal('attack'), total: v.number(), inflicts: inflictedSchema }),
  v.object({ type: v.literal('damage'), amount: v.number(), kind: v.string() }),
  v.object({
    type: v.literal('forced'),
    attribute: v.picklist(ATTRIBUTES),
    threshold: v.number(),
    inflicts: inflictedSchema,
  }),
  v.object({
    type: v.literal('opposed'),
    total: v.number(),
    attribute: v.picklist(ATTRIBUTES),
    lean: v.picklist(LEANS),
    rulings: v.record(v.string(), v.string()),
  }),
]);
type AttemptData = v.InferOutput<typeof attemptData>;
type Asked<Type extends AttemptData['type']> = Resolving<
  Extract<AttemptData, { type: Type }>,
  Lean
>;

const FAILED: Verdict = { outcome: 'success', text: 'Fails the check', isHit: true };
const PASSED: Verdict = { outcome: 'failure', text: 'Passes the check', isHit: false };
const CONTESTED: Record<Outcome, Verdict> = {
  success: { outcome: 'success', text: 'Loses', isHit: null },
  tie: { outcome: 'tie', text: 'Ties', isHit: null },
  failure: { outcome: 'failure', text: 'Wins', isHit: null },
};

function struck(
  gameState: SheetState,
  creature: Creature,
  verdict: Verdict,
  inflicts: Inflicted,
): Resolution {
  if (!verdict.isHit || !inflicts) return { verdict };
  return {
    verdict: { ...verdict, text: dotted(verdict.text, inflicts.name) },
    intents: [gainStatus(gameState, creature, inflicts)],
  };
}

/** The target's own check. It is thrown once, and stands however the attempt changes. */
function checkOf(
  creature: Creature,
  attribute: Attribute,
  lean: Lean,
  question: Resolving<unknown, Lean>,
) {
  const dice =
    question.dice.length > 0
      ? question.dice
      : keepPair(question.throwDice(pairDice(lean, 'check', creature.name)), lean);
  return { dice, total: totalOf(counted(dice)) + sumOf(checkTerms(creature, attribute)) };
}

/** OB-4, OB-5: anyone's pair can be critical. */
function withCritical(verdict: Verdict, dice: readonly Die[]): Verdict {
  const critical = criticalIn(dice);
  return { ...verdict, text: dotted(verdict.text, critical && `Critical ${critical}`) };
}

/** OB-25. A Hunter's player throws their own dice. */
function resolveForced(gameState: SheetState, creature: Creature, question: Asked<'forced'>) {
  const { data, choice, called } = question;
  if (called) return struck(gameState, creature, called, data.inflicts);
  if (isHunter(creature) && choice === null) return ASKS;
  const { dice, total } = checkOf(creature, data.attribute, choice ?? 'even', question);
  const verdict = withCritical(total >= data.threshold ? PASSED : FAILED, dice);
  return {
    ...struck(gameState, creature, verdict, data.inflicts),
    dice,
    note: `${total} against CT ${data.threshold}`,
  };
}

function resolveOpposed(creature: Creature, question: Asked<'opposed'>): Resolution {
  const { data, called } = question;
  if (called) return { verdict: called };
  const { dice, total } = checkOf(creature, data.attribute, data.lean, question);
  return {
    verdict: withCritical(CONTESTED[judgeOpposed(data.total, total, data.rulings)], dice),
    dice,
    note: `rolled ${total}`,
  };
}

function resolveDamage(
  gameState: SheetState,
  creature: Creature,
  amount: number,
  kind: string,
): Resolution {
  const taken = damageTaken(creature, amount, kind);
  const falls = taken.amount > 0 && taken.amount >= creature.hp.value;
  return {
    verdict: landed(dotted(`−${taken.amount} HP`, taken.note, falls && 'down')),
    intents: loseHp(gameState, creature, taken.amount),
  };
}

function say(data: AttemptData): string {
  const status = 'inflicts' in data && data.inflicts;
  switch (data.type) {
    case 'attack':
      return `${data.total} to hit${status ? `, for ${status.name}` : ''}`;
    case 'damage':
      return `${data.amount} ${data.kind} damage`.replace('  ', ' ');
    case 'forced':
      return `check ${capitalise(data.attribute)} against CT ${data.threshold}${status ? `, or be ${status.name}` : ''}`;
    case 'opposed':
      return `${data.total} against ${capitalise(data.attribute)}`;
  }
}

const CALLS = {
  attack: [HIT, MISS],
  damage: [],
  forced: [FAILED, PASSED],
  opposed: Object.values(CONTESTED),
};

export const attempts = defineResolver({
  data: attemptData,
  choice: v.picklist(LEANS),
  say,
  calls: ({ type }) => CALLS[type],
  resolve(gameState, question) {
    const { data, target, called } = question;
    const creature = findCreature(gameState, target);
    if (!creature) return null;
    switch (data.type) {
      case 'attack': {
        const needs = hitThreshold(creature).value;
        return {
          ...struck(
            gameState,
            creature,
            called ?? (data.total >= needs ? HIT : MISS),
            data.inflicts,
          ),
          note: `HT ${needs}`,
        };
      }
      case 'damage':
        return resolveDamage(gameState, creature, data.amount, data.kind);
      case 'forced':
        return resolveForced(gameState, creature, { ...question, data });
      case 'opposed':
        return resolveOpposed(creature, { ...question, data });
    }
  },
  offers: (_gameState, { data }, verdict): ChoiceOffer<Lean>[] =>
    data.type === 'forced' && !verdict
      ? [
          { label: `Roll ${capitalise(data.attribute)}`, isMain: true, choice: 'even' },
          { label: 'With edge', choice: 'edge' },
          { label: 'With setback', choice: 'setback' },
        ]
      : [],
});

export const damageRolls = defineDamage((targets, amount, kind) =>
  attempts.on(targets, { type: 'damage', amount, kind }),
);

export const sendDamage = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], amount: number, kind: string) => ({
    actor: source,
    run: (context) => {
      if (amount < 1) refuse('Enter the damage, 1 or more.');
      return declare(
        context,
        source,
        'Damage',
        attempts.on(targets, { type: 'damage', amount, kind }),
      );
    },
  }),
);
