import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema } from '@/rules/core/attempt/attempt';
import { memberOf } from '@/rules/core/collections';
import { dieOdds } from '@/rules/core/dice/odds';
import { type SheetId } from '@/rules/core/ids';
import { nonZero, sum, type Term } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, integer, many, maybe, oneOf } from '@/rules/core/sheet/schema';
import { ruled, rulingsUsed } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import {
  findCombatant,
  hasHeroDice,
  requireAble,
  type Attack,
  type Combatant,
  type CombatantValues,
} from './combatant';
import { contestOf, sideOf, successChance } from './contest';
import { ATTACK_SKILLS, ruleNameOf } from './known-names';
import { abilityTerm, attackTerms, effectTerms, resistanceTerms, skillTerms } from './numbers';
import { catchesFoesOut, planBonuses, PLANNING_DC } from './planning';
import { DICE_POOLS, poolOdds } from './pool';
import { BINDING, CRITICAL_BONUS, STEP_SIZE, TOUGHNESS_TIES } from './rulings';
import {
  ABILITIES,
  FIXED_DIE,
  HINDRANCE_IDS,
  HINDRANCES,
  RESISTANCES,
  type Resistance,
} from './terms';

// From what has been picked to the two sides of a roll.

export const KINDS = ['check', 'attack', 'resist', 'plan'] as const;

const basisSchema = v.variant('type', [
  v.object({ type: v.literal('ability'), ability: v.picklist(ABILITIES) }),
  v.object({ type: v.literal('resistance'), resistance: v.picklist(RESISTANCES) }),
  v.object({ type: v.literal('skill'), id: v.string() }),
]);
export type Basis = v.InferOutput<typeof basisSchema>;

export const setupSchema = v.object({
  kind: oneOf(KINDS, 'check'),
  basis: v.optional(basisSchema, { type: 'ability', ability: 'strength' }),
  attack: maybe(v.string()),
  targets: many(targetSchema),
  /** A DC, a target's Defense, or the total that is being resisted. */
  number: maybe(v.number()),
  resistance: oneOf(RESISTANCES, 'toughness'),
  /** Bonuses less Penalties. */
  steps: integer(),
  hindrances: many(v.picklist(HINDRANCE_IDS)),
  zonesPast: integer(),
  bonus: integer(),
  /** CD-6: a pool supplies the die from the start. */
  pool: maybe(v.picklist(DICE_POOLS)),
  /** CD-8: the target declares Hero Dice for its Defense. */
  meetsHeroDice: flag(),
});
export type Setup = v.InferOutput<typeof setupSchema>;
export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);

export const ownSide = (who: Combatant, terms: Term[], natural: number | null = null) =>
  sideOf({
    id: who.id,
    name: who.name,
    natural,
    terms: nonZero(terms),
    pool: who.combatDice.value,
  });

export const typedSide = (value: number, name = '') =>
  sideOf({ name, terms: [{ label: 'Given', value }] });

export const resistingSide = (who: Combatant, resistance: Resistance, isCaughtOut = false) =>
  ownSide(who, resistanceTerms(who, resistance, isCaughtOut), FIXED_DIE);

export function basisOf(who: CombatantValues, basis: Basis) {
  if (basis.type === 'ability')
    return {
      name: capitalise(basis.ability),
      uses: basis.ability,
      terms: [abilityTerm(who, basis.ability)],
    };
  if (basis.type === 'resistance') {
    return {
      name: capitalise(basis.resistance),
      uses: basis.resistance,
      terms: resistanceTerms(who, basis.resistance),
    };
  }
  const skill = itemIn(who.skills, basis.id, 'skill');
  return { name: skill.name, uses: skill.ability, terms: skillTerms(who, skill) };
}

/** CD-23. */
function penaltiesOn(attack: Attack, { hindrances, zonesPast }: Setup): number {
  const isIgnored = (id: string) =>
    attack.reach === 'area' && (id === 'into-melee' || id === 'concealment');
  return (
    zonesPast + sum(hindrances.filter((id) => !isIgnored(id)).map((id) => HINDRANCES[id].penalties))
  );
}

/** Turns Bonuses and Penalties into terms. */
type Extras = (steps: number) => Term[];

function planAttack(gameState: SheetState, who: Combatant, setup: Setup, extras: Extras) {
  const attack = itemIn(
    who.attacks,
    setup.attack ?? refuse('Add an attack to the sheet first.'),
    'attack',
  );
  const { targets, number, meetsHeroDice } = setup;
  const contest = contestOf({
    use: 'attack',
    active: ownSide(who, [...attackTerms(who, attack), ...extras(-penaltiesOn(attack, setup))]),
    passive: number === null || targets.length > 0 ? null : typedSide(number),
    targets,
    catchesOut: catchesFoesOut(gameState, who),
    meetsHeroDice,
    resistance: 'defense',
    followUp: { name: attack.name, terms: effectTerms(who, attack), resistance: attack.resistance },
  });
  return { title: `${attack.name} attack`, contest };
}

/** Someone else's roll, told aloud, against one's own Resistance. */
function planResistance(who: Combatant, { resistance, number }: Setup, extras: Extras) {
  const contest = contestOf({
    use: resistance === 'defense' ? 'attack' : 'effect',
    basis: resistance,
    active: typedSide(number ?? refuse('Type in the total that was rolled against you.')),
    passive: ownSide(who, [...resistanceTerms(who, resistance), ...extras(0)], FIXED_DIE),
    resistance,
    isResisting: true,
  });
  return { title: `${capitalise(resistance)} against ${number}`, contest };
}

function planCheck(who: Combatant, setup: Setup, extras: Extras) {
  const isPlan = setup.kind === 'plan';
  const basis: Basis = isPlan ? { type: 'resistance', resistance: 'wits' } : setup.basis;
  const { name, uses, terms } = basisOf(who, basis);
  const dc = isPlan ? PLANNING_DC : setup.number;
  // CD-12: a plan helps skills other than Attacks and Resistances.
  const isHelped =
    basis.type === 'skill' &&
    !memberOf(ATTACK_SKILLS, ruleNameOf(itemIn(who.skills, basis.id, 'skill')));
  const contest = contestOf({
    use: isPlan ? 'plan' : 'check',
    basis: uses,
    active: ownSide(who, [...terms, ...extras(isHelped ? planBonuses(who) : 0)]),
    passive: dc === null ? null : typedSide(dc),
  });
  return { title: isPlan ? 'Planning' : `${name} check`, contest };
}

export const contestRulings = (gameState: SheetState, id: SheetId) =>
  rulingsUsed(gameState, id, [BINDING, TOUGHNESS_TIES, STEP_SIZE, CRITICAL_BONUS]);

export function planContest(gameState: SheetState, who: Combatant, setup: Setup) {
  // Someone who is down still resists.
  if (setup.kind !== 'resist' && !(setup.kind === 'check' && setup.basis.type === 'resistance'))
    requireAble(who);
  const rulings = contestRulings(gameState, who.id);
  const extras: Extras = (given) => {
    const steps = given + setup.steps;
    return [
      {
        label: steps > 0 ? 'Bonuses' : 'Penalties',
        value: steps * Number(ruled(STEP_SIZE, rulings)),
      },
      { label: 'Other', value: setup.bonus },
    ];
  };
  if (setup.kind === 'attack') return { rulings, ...planAttack(gameState, who, setup, extras) };
  const plan = setup.kind === 'resist' ? planResistance : planCheck;
  return { rulings, ...plan(who, setup, extras) };
}

/** The chance that it goes the roller's way. */
export function setupChance(gameState: SheetState, who: Combatant, setup: Setup): number | null {
  const { contest, rulings } = planContest(gameState, who, setup);
  const own = setup.pool === null ? undefined : poolOdds(who[setup.pool].value);
  if (contest.isResisting) return 1 - (successChance(contest, { passive: own }, rulings) ?? 0);
  const active = own ?? dieOdds(20);
  // An NPC's Defense is known only on the GM's device. Of several targets, the easiest counts.
  const known = contest.targets.flatMap(({ id }) => findCombatant(gameState, id) ?? []);
  const chances = known.map((target) => {
    const passive =
      setup.meetsHeroDice && hasHeroDice(target) ? poolOdds(target.heroDice.value) : undefined;
    const met = { ...contest, passive: resistingSide(target, 'defense', contest.catchesOut) };
    return successChance(met, { active, passive }, rulings) ?? 0;
  });
  return known.length > 0 ? Math.max(...chances) : successChance(contest, { active }, rulings);
}
