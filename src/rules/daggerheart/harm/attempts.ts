import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { HIT, landed, MISS, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { ASKS, defineResolver, type ChoiceOffer } from '@/rules/core/attempt/resolver';
import { type SheetId } from '@/rules/core/ids';
import { dotted } from '@/rules/core/words';
import { everyStep, type Step } from '../abilities/ability';
import { holderOf } from '../abilities/grants';
import { TAGS } from '../abilities/modifier';
import { characters, type Character } from '../character/character';
import { isCharacter } from '../character/conditions';
import { adversaries } from '../foes/adversary';
import type { Thrown } from '../roll/aim';
import {
  attemptData,
  blowOf,
  defenceSchema,
  firstBlowOf,
  NO_DEFENCE,
  PLAIN_DAMAGE,
  say,
  type Asked,
  type Damage,
  type DataOf,
  type Defence,
  type Harming,
} from './attempt-data';
import { evasionsOffered, resolveAttack } from './being-attacked';
import { armorBar } from './harm';
import { land, reusing } from './landing';
import { reactionIn } from './reaction-roll';

/** Whether a character has any say in it: armor, or a roll to make. */
const needsChoice = (steps: readonly Step[]) =>
  everyStep(steps).some(({ does }) => does === 'damage' || does === 'reaction');

/** What its maker's features need to know of a blow: "2 major wounded". */
const outcomeOf = ({ marked, tags }: ReturnType<typeof land>) => [marked, ...tags].join(' ');

export function blowHeard({ outcome }: Verdict) {
  const [marked, ...words] = outcome.split(' ');
  return { marked: Number(marked) || 0, tags: TAGS.filter((tag) => words.includes(tag)) };
}

function resolveSteps(gameState: SheetState, data: Harming, asked: Asked) {
  const { source, target, choice } = asked;
  const { steps = PLAIN_DAMAGE, total = 0, tags = [] } = data;
  const holder = holderOf(gameState, target);
  if (!holder) return null;
  if (isCharacter(holder) && needsChoice(steps) && !choice) return ASKS;
  const blow = blowOf(data, target, choice);
  const isHalved = data.type === 'damage' && data.halved?.includes(target);
  const { dice, source: throwDice } = reusing(asked.dice, asked.throwDice);
  const result = land(
    gameState,
    target,
    { source, steps, blow, total, tags, effort: choice ?? {} },
    throwDice,
  );
  return {
    verdict: {
      ...landed(dotted(isHalved && 'Half damage', result.text) || 'No effect'),
      outcome: outcomeOf(result),
    },
    intents: result.intents,
    dice,
  };
}

/** Only after a reaction roll is it known whether armor is needed. */
function lateArmor(
  pc: Character,
  data: Harming,
  verdict: Verdict,
  choice: Defence,
): ChoiceOffer<Defence>[] {
  const isOpen = reactionIn(data.steps) && !choice.useArmor && blowHeard(verdict).marked > 0;
  return isOpen && armorBar(pc, firstBlowOf(data, pc.id, choice)) === null
    ? [{ label: 'Use armor', choice: { ...choice, useArmor: true } }]
    : [];
}

export const attempts = defineResolver({
  data: attemptData,
  choice: defenceSchema,
  say,
  calls: ({ type }) => (type === 'attack' ? [HIT, MISS] : []),
  resolve: (gameState, asked) =>
    asked.data.type === 'attack'
      ? resolveAttack(gameState, asked.data, asked)
      : resolveSteps(gameState, asked.data, asked),
  offers(gameState, { data, target, choice }, verdict) {
    const pc = characters.find(gameState, target);
    if (pc && data.type === 'attack' && verdict?.isHit)
      return evasionsOffered(pc, data, choice?.features ?? []);
    if (pc && data.type !== 'attack' && verdict && choice)
      return lateArmor(pc, data, verdict, choice);
    const isMinion = (adversaries.find(gameState, target)?.minion ?? null) !== null;
    return data.type === 'damage' && isMinion && !choice?.isLone
      ? [{ label: 'No other Minion is in range', choice: { ...NO_DEFENCE, isLone: true } }]
      : [];
  },
});

export const attackOn = (
  targets: readonly Target[],
  { side, total }: Thrown,
  more: Partial<DataOf<'attack'>> = {},
) => attempts.on(targets, { type: 'attack', total, isCritical: side === 'critical', ...more });

export const sendDamage = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], damage: Omit<Damage, 'type'>) => ({
    actor: source,
    run: (context) => {
      if (damage.amount < 1) refuse('Enter the damage, 1 or more.');
      return declare(
        context,
        source,
        'Damage',
        attempts.on(targets, { ...damage, type: 'damage' }),
      );
    },
  }),
);
