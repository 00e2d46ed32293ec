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
import { diceFor, NO_FORMULA } from '@/rules/core/dice/notation';
import { chancesOf, combine, dieOdds, mapOdds, sumOdds } from '@/rules/core/dice/odds';
import type { SheetId } from '@/rules/core/ids';
import { nonZero, sumOf } from '@/rules/core/numbers';
import { successOdds, type Rollable } from '@/rules/core/roll/definition';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { mainDamageIn } from '../abilities/ability';
import { inSequence, lift } from '../abilities/applying';
import { boundForTarget } from '../abilities/binding';
import { castOf, pricedNow, requireFewEnough, type Choices } from '../abilities/casting';
import { costOf, formatPrice, markReacted, payAtTable, totalCost } from '../abilities/costs';
import { endAt } from '../abilities/grants';
import {
  abilitiesOffered,
  abilitiesUsed,
  applyingOf,
  featuresOf,
  modifiersOf,
  usablesOf,
  type Applying,
} from '../abilities/in-play';
import { MODIFIER_KINDS, tagsWhere, type ModifierKind, type Tag } from '../abilities/modifier';
import { runAbilities, tableScope } from '../abilities/running';
import type { Prompting } from '../abilities/use-feature';
import { characters, type Character } from '../character/character';
import {
  conditionsOf,
  edgeAgainst,
  isVulnerable,
  statesOf,
  type Edges,
} from '../character/conditions';
import { formulaFrom } from '../character/derived';
import { kindsIn } from '../character/traits';
import { guarding } from '../harm/harm';
import { carrying, type Strike } from '../harm/strike';
import { netAdvantage } from '../roll/duality';
import { isDefeated, standardDamage, type Adversary } from './adversary';
import { adversaryRolls, D20, reaches } from './adversary-roll';
import { requireActor } from './environment';
import { firstChoices, foeStrikeOf, requireAbleToAct } from './foe-abilities';
import { playersAt } from './spotlight';
import { requireTable } from './table';

// Setting up an adversary's roll, and throwing it.

export interface AdversarySetup {
  reaction: boolean;
  /** Players at the table, for an attack. */
  targets: string[];
  /** An Evasion or a Difficulty that is typed in. */
  needs: number | null;
  advantage: number;
  disadvantage: number;
  experiences: string[];
  /** The key of the ability that it attacks with, in place of its standard attack. */
  feature: string | null;
  choices?: Choices;
  prompting?: Prompting;
  /** The keys of the abilities that are chosen for this roll. */
  extras?: string[];
  isDirect?: boolean;
}

export const BLANK_ATTACK: AdversarySetup = {
  reaction: false,
  targets: [],
  needs: null,
  advantage: 0,
  disadvantage: 0,
  experiences: [],
  feature: null,
};

const attacksOf = (foe: Adversary) =>
  featuresOf(foe)
    .flatMap(usablesOf)
    .filter(({ ability }) => ability.roll);

/** What it attacks with: its standard attack, or an ability. */
function basisOf(gameState: SheetState, foe: Adversary, setup: AdversarySetup) {
  const usable = attacksOf(foe).find(({ key }) => key === setup.feature);
  if (!usable || setup.reaction) {
    const strike: Omit<Strike, 'by'> = {
      name: foe.attackName,
      formula: standardDamage(foe),
      type: foe.damageType,
    };
    return {
      name: foe.attackName,
      usable: null,
      cast: null,
      strike,
      range: foe.range,
      isStandard: true,
    };
  }
  const choices = setup.choices ?? firstChoices(gameState, foe, usable);
  const spent = usable.ability.spend?.isPerTarget ? setup.targets.length || 1 : choices.spent;
  const cast = castOf(foe, usable, { ...choices, spent, targets: [] });
  return {
    name: usable.name,
    usable,
    cast,
    strike: foeStrikeOf(gameState, foe, usable, cast),
    range: usable.ability.target?.range ?? foe.range,
    isStandard: !!mainDamageIn(cast.steps)?.isWeapon,
  };
}

/** One roll serves every target, so what shields them counts only if it shields them all. */
function edgesOf(
  own: readonly Applying[],
  targets: readonly (Character | undefined)[],
  tags: Tag[],
): Edges {
  const edges = edgeAgainst(targets.map((pc) => (pc ? conditionsOf(pc) : [])));
  const names = (kind: ModifierKind) =>
    own.filter(({ modifier }) => modifier.does === kind).map(({ name }) => name);
  const shrouds = targets.map((pc) =>
    pc ? modifiersOf(pc, ['shrouded'], { tags }).map(({ name }) => name) : [],
  );
  return {
    ...edges,
    advantage: [...edges.advantage, ...names('advantage')],
    disadvantage: [
      ...edges.disadvantage,
      ...names('disadvantage'),
      ...(tags.includes('attack') ? names('hampered') : []),
      ...(shrouds.every((each) => each.length > 0) ? (shrouds[0] ?? []) : []),
    ],
  };
}

function tagsOfAttack(
  foe: Adversary,
  { strike, range, isStandard }: ReturnType<typeof basisOf>,
  targets: readonly (Character | undefined)[],
): Tag[] {
  const facts = tagsWhere({
    melee: range === 'melee',
    weapon: isStandard,
    'from-hiding': conditionsOf(foe).includes('Hidden'),
    'vulnerable-target': targets.length > 0 && targets.every((pc) => pc && isVulnerable(pc)),
  });
  return ['action', 'attack', ...(strike ? kindsIn(strike.type) : []), ...facts];
}

function statesShared(targets: readonly (Character | undefined)[]): string[] {
  const [first = [], ...others] = targets.map((pc) => (pc ? statesOf(pc) : []));
  return first.filter((name) => others.every((each) => each.includes(name)));
}

const AT_THE_THROW = [...MODIFIER_KINDS.roll, 'hampered', 'halve-evasion'] as const;

export function planAdversaryRoll(gameState: SheetState, foe: Adversary, setup: AdversarySetup) {
  const table = requireTable(gameState, foe);
  const basis = basisOf(gameState, foe, setup);
  const { usable, cast } = basis;
  const players = playersAt(gameState, table).filter(
    ({ id }) => !setup.reaction && setup.targets.includes(id),
  );
  const aimedPcs = players.map(({ id }) => characters.find(gameState, id));

  const tags: Tag[] = setup.reaction ? ['reaction'] : tagsOfAttack(foe, basis, aimedPcs);
  const using = {
    using: usable?.feature.id ?? null,
    usingName: basis.name,
    against: statesShared(aimedPcs),
  };
  const occasion = {
    ...using,
    tags,
    at: 'roll',
    chosen: setup.extras,
    scope: tableScope(gameState, foe),
  } as const;
  const ofAbility = usable ? applyingOf(foe, usable, cast?.spent) : [];
  const own = [...modifiersOf(foe, AT_THE_THROW, occasion), ...ofAbility];
  const edges = edgesOf(own, aimedPcs, tags);
  const advantage = netAdvantage(
    setup.advantage + edges.advantage.length,
    setup.disadvantage + edges.disadvantage.length,
  );

  const bonuses = [
    { name: basis.name, formula: setup.reaction ? NO_FORMULA : foe.attackModifier },
    ...own
      .filter(({ modifier }) => modifier.does === 'bonus')
      .map(({ name, modifier, scope }) => ({ name, formula: formulaFrom(foe, modifier, scope) })),
  ];
  const experiences = setup.experiences.map((id) => itemIn(foe.experiences, id, 'Experience'));
  const halving = own.find(({ modifier }) => modifier.does === 'halve-evasion');
  const divisor = halving && !halving.modifier.odds ? 2 : 1;
  const { needs } = setup;
  const typedName = `${setup.reaction ? 'Difficulty' : 'Evasion'} ${needs ?? ''}`;

  return {
    ...basis,
    table,
    occasion,
    edges,
    advantage,
    halving,
    offered: abilitiesOffered(foe, occasion),
    used: abilitiesUsed(foe, occasion),
    carried: carrying([
      ...ofAbility,
      ...abilitiesUsed(foe, occasion).flatMap((each) => applyingOf(foe, each)),
    ]),
    bonusDice: bonuses.flatMap(({ formula }) => diceFor(formula, 'modifier')),
    modifiers: nonZero([
      ...bonuses.map(({ name, formula }) => ({ label: name, value: formula.flat })),
      ...experiences.map(({ name, bonus }) => ({ label: name, value: bonus })),
    ]),
    targets: [
      ...players.map(({ id, name, evasion }) => ({
        id,
        name,
        needs: Math.ceil(evasion / divisor),
      })),
      ...(needs === null ? [] : [{ id: null, name: typedName, needs: Math.ceil(needs / divisor) }]),
    ],
  };
}

type Plan = ReturnType<typeof planAdversaryRoll>;

export function adversaryOdds({
  modifiers,
  bonusDice,
  targets,
  advantage,
}: Pick<Plan, 'modifiers' | 'bonusDice' | 'advantage'> & {
  targets: readonly { needs: number }[];
}) {
  const needs = Math.min(...targets.map((target) => target.needs));
  const d20 = dieOdds(D20);
  const kept = advantage === 0 ? d20 : combine(d20, d20, advantage > 0 ? Math.max : Math.min);
  const added = sumOdds(
    bonusDice.map(({ sides, role }) =>
      mapOdds(dieOdds(sides), (face) => (role === 'modifier' ? face : -face)),
    ),
  );
  const odds = combine(kept, added, (face, extra) =>
    reaches(face, face + extra + sumOf(modifiers), needs) ? 'success' : 'failure',
  );
  return chancesOf(['success', 'failure'], odds);
}

/** DH-28: each Experience costs a Fear. */
const pricesOf = ({ usable, cast, used }: Plan, { experiences }: AdversarySetup) => ({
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
  plan: Plan,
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

function halvesEvasion({ throwDice }: ActionContext, foe: Adversary, { halving }: Plan): boolean {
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
      cost: formatPrice(totalCost([...usables.map(costOf), ...others])),
      ...(plan.targets.length > 0 && { odds: successOdds(adversaryOdds(plan).success) }),
    };
  },
  roll: rollForAdversary,
};
