import {
  afterIntents,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { allStillIn, stillIn } from '@/rules/core/collections';
import { dice, keepOne } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { successOdds, type Rollable } from '@/rules/core/roll/definition';
import { inSequence, lift } from '../abilities/applying';
import { boundForTarget } from '../abilities/binding';
import { pricedNow, requireFewEnough } from '../abilities/casting';
import { costOf, formatPrice, markReacted, payAtTable, totalCost } from '../abilities/costs';
import { endAt } from '../abilities/grants';
import { modifiersOf } from '../abilities/in-play';
import { MODIFIER_KINDS, tagsWhere } from '../abilities/modifier';
import { runAbilities } from '../abilities/running';
import { spotlightWarning } from '../gm/gm-moves';
import { playersAt } from '../gm/spotlight';
import { requireTable } from '../gm/table';
import { guarding } from '../harm/harm';
import { carrying } from '../harm/strike';
import { isDefeated, type Adversary } from './adversary';
import {
  adversaryOdds,
  attacksOf,
  planAdversaryRoll,
  type AdversaryPlan,
  type AdversarySetup,
} from './adversary-plan';
import { adversaryRolls, D20 } from './adversary-roll';
import { requireActor } from './environment';
import { requireAbleToAct } from './foe-abilities';

// Paying for an adversary's roll, and throwing it.

/** DH-28: each Experience costs a Fear. */
const pricesOf = ({ usable, cast, used }: AdversaryPlan, { experiences }: AdversarySetup) => ({
  usables: [...(usable && cast ? [pricedNow(usable, cast)] : []), ...used],
  others: [{ name: 'An adversary’s Experience', fear: experiences.length }],
});

const ENDED_BY_ATTACKING = [
  (foe: Adversary) => lift(foe, 'Hidden'),
  (foe: Adversary) => endAt(foe, ['action', 'attack']),
];

function costsOf(
  gameState: SheetState,
  foe: Adversary,
  plan: AdversaryPlan,
  setup: AdversarySetup,
): Intent[] {
  const { usable, occasion } = plan;
  if (usable) requireFewEnough(usable.name, usable.ability.target, plan.targets);
  if (!setup.reaction) requireAbleToAct(foe, usable, occasion.tags);
  const { usables, others } = pricesOf(plan, setup);
  return [
    ...(usable ? markReacted(foe, usable, setup.prompting?.event) : []),
    ...payAtTable(gameState, foe, usables, others),
    ...(setup.reaction
      ? []
      : inSequence(gameState, ENDED_BY_ATTACKING, (now, ending) =>
          ending(requireActor(now, foe.id)),
        )),
  ];
}

function halvesEvasion(
  { throwDice }: ActionContext,
  foe: Adversary,
  { halving }: AdversaryPlan,
): boolean {
  return !!halving && guarding(foe, throwDice, [halving])('halve-evasion', { tags: [] }).length > 0;
}

/** DH-30: one d20 for all targets. */
export const rollForAdversary = defineMove(
  'roll-for-adversary',
  (id: SheetId, setup: AdversarySetup) => ({
    actor: id,
    run: (context) => {
      const { throwDice } = context;
      const foe = requireActor(context, id);
      if (isDefeated(foe) && setup.feature === null) refuse(`${foe.name} is defeated.`);
      const plan = planAdversaryRoll(context, foe, setup);
      const { modifiers, bonusDice, targets, advantage, strike, cast, carried } = plan;
      const { using, usingName, against } = plan.occasion;
      const tags = [...plan.occasion.tags, ...tagsWhere({ 'with-advantage': advantage > 0 })];

      const costs = costsOf(context, foe, plan, setup);
      const thrown = throwDice(dice(advantage === 0 ? 1 : 2, D20, 'd20', 'd20'));
      const ran = runAbilities(
        { sheets: afterIntents(context.sheets, costs) },
        throwDice,
        id,
        plan.used,
        { tags },
      );
      // A grant that this attack ends still counts for its damage.
      const after = requireActor({ sheets: afterIntents(context.sheets, costs) }, id);
      const lapsing = modifiersOf(foe, MODIFIER_KINDS.dealing, { tags, using, usingName }).filter(
        ({ feature }) => feature.from === 'grant' && !stillIn(after.activeSpells, feature.id),
      );
      const onMiss = boundForTarget({ user: foe, scope: {}, throwDice }, cast?.failure ?? []);
      const struck = strike && {
        ...strike,
        carried: [...carried, ...carrying(lapsing)],
        by: { id, using, usingName, tags, against },
        ...(setup.isDirect !== undefined && { isDirect: setup.isDirect }),
      };

      return adversaryRolls.begin(context, {
        actor: id,
        title: setup.reaction ? 'Reaction' : plan.name,
        dice: [...keepOne(thrown, advantage < 0 ? 'lowest' : 'highest'), ...throwDice(bonusDice)],
        costs: [...costs, ...ran.intents],
        state: {
          ...{ modifiers, targets, tags, using },
          lateBonus: 0,
          strike: setup.reaction ? null : struck,
          halvesEvasion: halvesEvasion(context, foe, plan),
          ...(cast && !strike && { cast }),
          ...(onMiss.length > 0 && { onMiss }),
        },
      });
    },
  }),
);

export const adversaryRoll: Rollable<AdversarySetup> = {
  tidy(gameState, id, setup) {
    const foe = requireActor(gameState, id);
    return {
      ...setup,
      feature: attacksOf(foe).find(({ key }) => key === setup.feature)?.key ?? null,
      targets: allStillIn(playersAt(gameState, requireTable(gameState, foe)), setup.targets),
      experiences: allStillIn(foe.experiences, setup.experiences),
    };
  },
  plan(gameState, id, setup) {
    const foe = requireActor(gameState, id);
    const plan = planAdversaryRoll(gameState, foe, setup);
    costsOf(gameState, foe, plan, setup);
    const { usables, others } = pricesOf(plan, setup);
    return {
      warning: setup.reaction ? undefined : spotlightWarning(gameState, foe),
      cost: formatPrice(totalCost([...usables.map(costOf), ...others])),
      ...(plan.targets.length > 0 && { odds: successOdds(adversaryOdds(plan).success) }),
    };
  },
  roll: rollForAdversary,
};
