import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { landed, type Target, type Verdict } from '@/rules/core/attempt/attempt';
import { declare } from '@/rules/core/attempt/making';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import {
  ASKS,
  defineResolver,
  type ChoiceOffer,
  type Resolution,
} from '@/rules/core/attempt/resolver';
import { formatFormula, formulaSchema } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { plain, times } from '@/rules/core/numbers';
import { defineDamage } from '@/rules/core/roll/damage-roll';
import { flag, maybe } from '@/rules/core/sheet/schema';
import { hostOf } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { capitalise, dotted } from '@/rules/core/words';
import { blockOf, characters, qualityTerm, type Character } from './character';
import { foes, foeSheets, isOut, type Foe } from './foe';
import { describeLoss, explainSoak, foeLoss, harm, PLAIN_BLOW, type Blow } from './harm';
import { canReact, initiativeTarget, momentumCost, payMomentum } from './skirmish';
import { bestPlacement, resultOf, successesOf, tweakSchema, valuesOf } from './successes';
import { ASPECTS, DEFENCES, MOMENTUM, type Aspect } from './terms';

const attemptData = v.variant('type', [
  /** Dice against a Target Number that only the Referee knows. */
  v.object({
    type: v.picklist(['attack', 'initiative']),
    faces: v.array(v.number()),
    options: v.array(v.array(tweakSchema)),
    /** It began the skirmish, perhaps on a device that has no foes to give Momentum to. */
    opensSkirmish: flag(),
  }),
  /** LN-26: a foe's attack, which its target meets with a Challenge of their own. */
  v.object({ type: v.literal('threat'), rating: v.number(), damage: formulaSchema }),
  v.object({ type: v.literal('damage'), amount: v.number(), aspect: v.picklist(ASPECTS) }),
]);
type AttemptData = v.InferOutput<typeof attemptData>;
type DataOf<Type> = AttemptData & { type: Type };

/** How a character meets a threat, or what they put between themselves and damage. */
const choiceSchema = v.object({
  defence: maybe(v.picklist(DEFENCES)),
  blocks: flag(),
  endures: flag(),
});
type Choice = v.InferOutput<typeof choiceSchema>;
export const NO_DEFENCE: Choice = v.parse(choiceSchema, {});

/** LN-7: a Sacrifice can still hit, if its roller accepts the cost. */
const resultVerdict = (successes: number): Verdict => ({
  outcome: resultOf(successes),
  text: capitalise(resultOf(successes)),
  isHit: successes > 0,
});

function resolveDice(
  gameState: SheetState,
  foe: Foe,
  { type, faces, options, opensSkirmish }: DataOf<'attack' | 'initiative'>,
): Resolution {
  const target =
    type === 'attack'
      ? foe.defense
      : (initiativeTarget(gameState, hostOf(foe.log)) ?? foe.initiative);
  const successes = successesOf(faces, bestPlacement(options, faces, target), target);
  const stirred = opensSkirmish ? foes.at(gameState, hostOf(foe.log)) : [];
  const intents = stirred.map((each) => quietly(foeSheets.on(each).add('momentum', MOMENTUM)));
  return { verdict: resultVerdict(successes), intents, note: `TN ${target}` };
}

/** Players do not learn the amount, which would give a foe's Soak away. */
function resolveFoeDamage(gameState: SheetState, foe: Foe, blow: Blow): Resolution {
  const loss = foeLoss(foe, blow.amount, blow.aspect);
  const isFelled = blow.aspect === 'body' && loss >= foe.body.value;
  return {
    verdict: landed(isFelled ? 'Out of the fight' : loss > 0 ? 'Hurt' : 'Unhurt'),
    intents: harm(gameState, foe.id, blow),
    note: explainSoak(gameState, foe.id, blow.amount),
  };
}

const blowOf = ({ amount, aspect }: DataOf<'damage'>, choice: Choice | null): Blow => ({
  ...PLAIN_BLOW,
  amount,
  aspect,
  blocks: choice?.blocks ?? false,
  endures: choice?.endures ?? false,
});

/** LN-25, LN-26: Block and Endurance are for the player to add. */
function guardsOf(
  gameState: SheetState,
  pc: Character,
  data: DataOf<'damage'>,
  chosen: Choice | null,
): ChoiceOffer<Choice>[] {
  const now = chosen ?? NO_DEFENCE;
  const guards = [
    {
      label: 'Block it',
      choice: { ...now, blocks: true },
      helps: !now.blocks && blockOf(pc) > 0 && canReact(gameState, pc),
      cost: momentumCost(gameState, pc),
    },
    {
      label: 'Endure it',
      choice: { ...now, endures: true },
      helps: !now.endures && qualityTerm(pc, 'endurance').value > 0,
    },
  ];
  return guards
    .filter(({ helps }) => helps)
    .map(({ label, choice, cost }) => ({
      label,
      choice,
      detail: dotted(describeLoss(pc, blowOf(data, choice)), cost),
    }));
}

function say(data: AttemptData): string {
  if (data.type === 'threat')
    return `defend against TN ${data.rating}, or take ${formatFormula(data.damage)}`;
  if (data.type === 'damage')
    return `${data.amount} ${data.aspect === 'body' ? '' : `${data.aspect.toUpperCase()} `}damage`;
  return `dice of ${valuesOf(data.faces, data.options[0] ?? [])
    .map(plain)
    .join(', ')}`;
}

export const attempts = defineResolver({
  data: attemptData,
  choice: choiceSchema,
  say,
  calls: (data) => ('faces' in data ? times(data.faces.length + 1, resultVerdict) : []),
  resolve(gameState, { data, source, target, choice, called, figures }) {
    const foe = foeSheets.find(gameState, target);
    const pc = characters.find(gameState, target);
    if ('faces' in data)
      return foe
        ? { ...resolveDice(gameState, foe, data), ...(called && { verdict: called }) }
        : null;
    if (data.type === 'damage' && foe) return resolveFoeDamage(gameState, foe, blowOf(data, null));
    if (!pc) return null;
    if (data.type === 'threat')
      return choice
        ? { verdict: landed(choice.defence ? `Tries to ${choice.defence}` : 'Takes the hit') }
        : ASKS;

    // Damage that they rolled for themselves has been asked about already.
    if (!choice && source !== target) return ASKS;
    const blow = blowOf(data, choice);
    // LN-25: a Block is paid for once, however the damage then changes.
    const costs = blow.blocks && !figures.blocked ? payMomentum(gameState, pc, 'Block') : [];
    return {
      costs,
      figures: {
        blocked: Number(blow.blocks || !!figures.blocked),
        poolBefore: pc[data.aspect].value,
      },
      verdict: landed(describeLoss(pc, blow)),
      intents: harm(gameState, pc.id, blow),
      note: explainSoak(gameState, pc.id, blow.amount),
    };
  },
  offers(gameState, { data, target, choice, figures }, verdict) {
    const hurt = characters.find(gameState, target);
    if (!hurt || data.type !== 'damage') return [];
    // A guard replaces this damage, so its outcome is worked out from the pool as it was.
    const pool = hurt[data.aspect];
    const pc = { ...hurt, [data.aspect]: { ...pool, value: figures.poolBefore ?? pool.value } };
    const taking = {
      label: 'Apply damage',
      detail: describeLoss(pc, blowOf(data, null)),
      isMain: true,
      choice: NO_DEFENCE,
    };
    return [...(verdict ? [] : [taking]), ...guardsOf(gameState, pc, data, choice)];
  },
});

export const damageRolls = defineDamage((targets, amount) =>
  attempts.on(targets, { type: 'damage', amount, aspect: 'body' }),
);

export const sendDamage = defineMove(
  'send-harm',
  (source: SheetId, targets: Target[], amount: number, aspect: Aspect) => ({
    actor: source,
    run: (context) => {
      if (amount < 1) refuse('Enter the damage, 1 or more.');
      return declare(
        context,
        source,
        'Damage',
        attempts.on(targets, { type: 'damage', amount, aspect }),
      );
    },
  }),
);

export const publicFoes = definePublicFoes(foes.at, (foe) => ({
  conditions: foe.conditions.map(({ name }) => name),
  isDown: isOut(foe),
}));
