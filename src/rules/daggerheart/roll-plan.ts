import * as v from 'valibot';
import { tell, type Intent, type Scene, type SheetScene } from '../core/action';
import { loseCondition } from '../core/conditions';
import { itemIn } from '../core/define-sheet';
import { nonZero, sumOf, type Term } from '../core/numbers';
import { refuse } from '../core/refusal';
import { ruled, rulingsAt } from '../core/rulings';
import { flag, integer, many, maybe } from '../core/schema';
import { capitalise, listed } from '../core/words';
import { adversaries } from './adversary';
import { aimSchema, targetsOf } from './aim';
import { characters, type Character } from './character';
import { edgeAgainst, type Edges } from './conditions';
import { payHope, payStress } from './costs';
import { dualityOdds, netAdvantage } from './duality';
import { perksOn } from './features';
import { basisOf, sourceSchema, type Basis } from './roll-source';
import { HELP_DICE } from './rulings';
import { tokenSpent } from './spotlight';
import { tableOf } from './table';

/** A character on this device, or with no id someone whose sheet is elsewhere. */
export const allySchema = v.object({ id: v.nullable(v.string()), name: v.string() });
export type Ally = v.InferOutput<typeof allySchema>;

/** Everything that is declared before the dice are thrown. */
export const setupSchema = v.object({
  source: sourceSchema,
  reaction: flag(),
  experiences: many(v.string()),
  bonus: integer(),
  bonusDice: many(v.number()),
  advantage: integer(),
  disadvantage: integer(),
  /** `face` is for a helper who has already rolled their own d6. */
  helpers: many(v.object({ ...allySchema.entries, face: maybe(v.number()) })),
  aim: v.optional(aimSchema, {}),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);

export interface Plan extends Basis {
  modifiers: Term[];
  /** From `netAdvantage`. */
  advantage: number;
  /** The sources of it that the sheets supply. */
  edges: Edges;
}

/** What a setup comes to, before anything is paid. `support` is a group's net result (DH-17). */
export function planRoll(scene: SheetScene, pc: Character, setup: Setup, support = 0): Plan {
  const basis = basisOf(pc, setup.source);
  const perks = perksOn(pc, basis.trait);
  const fromTargets = edgeAgainst(setup.aim.foes.map(({ id }) => adversaries.find(scene, id)));
  const fromPerks = perks.filter(({ perk }) => perk.type === 'advantage');
  const advantage = [...fromTargets.advantage, ...fromPerks.map(({ feature }) => feature.name)];
  const { disadvantage } = fromTargets;
  const experiences = setup.experiences.map((id) => itemIn(pc.experiences, id, 'Experience'));
  const extras = [
    ...basis.bonuses,
    ...perks.map(({ feature, perk }) => ({
      label: feature.name,
      value: perk.type === 'bonus' ? perk.amount : 0,
    })),
    ...experiences.map(({ name, bonus }) => ({ label: name, value: bonus })),
    { label: 'Group', value: support },
    { label: 'Bonus', value: setup.bonus },
  ];
  return {
    ...basis,
    title: `${basis.title} ${rollNoun(basis, setup)}`,
    modifiers: [
      { label: capitalise(basis.trait), value: pc.traits[basis.trait] },
      ...nonZero(extras),
    ],
    advantage: netAdvantage(
      setup.advantage + advantage.length,
      setup.disadvantage + disadvantage.length,
    ),
    edges: { ...fromTargets, advantage },
  };
}

function rollNoun({ strike }: Basis, { reaction }: Setup): string {
  if (reaction) return 'reaction';
  return strike ? 'attack' : 'roll';
}

/** DH-9: an Experience costs a Hope. */
export const hopeCostOf = ({ feature }: Plan, setup: Setup) =>
  setup.experiences.length + (feature?.hopeCost ?? 0);

/** What throwing the dice costs everyone. It refuses a roll that cannot be made. */
export function costsOf(scene: Scene, pc: Character, setup: Setup, plan: Plan): Intent[] {
  if (setup.reaction && setup.helpers.length > 0)
    refuse('Allies cannot help with a reaction roll.');
  if (setup.reaction && plan.strike) refuse('An attack is an action roll, not a reaction.');
  const { feature } = plan;
  const bought = [
    ...(feature?.hopeCost ? [feature.name] : []),
    ...pc.experiences.filter(({ id }) => setup.experiences.includes(id)).map(({ name }) => name),
  ];
  const table = tableOf(scene, pc);
  return [
    ...payHope(pc, hopeCostOf(plan, setup), `Using ${listed(bought)}`),
    ...(feature ? payStress(pc, feature.stressCost, feature.name) : []),
    ...setup.helpers.flatMap((helper) => helpCost(scene, pc, helper)),
    ...(plan.strike ? loseCondition(pc, 'Hidden') : []),
    ...(table && !setup.reaction ? tokenSpent(scene, table, pc.id) : []),
  ];
}

/** DH-11. A helper who rolled their own die has paid on their own sheet. */
function helpCost(scene: Scene, pc: Character, helper: Setup['helpers'][number]): Intent[] {
  if (helper.id === pc.id) refuse(`${pc.name} cannot help with their own roll.`);
  if (helper.id !== null) return payHope(characters.get(scene, helper.id), 1, 'Helping an ally');
  return helper.face === null ? [tell(helper.name, '−1 Hope')] : [];
}

/** Without a Difficulty, the odds are shown against an average one. */
export const AVERAGE_DIFFICULTY = 15;

export function oddsOf(scene: SheetScene, pc: Character, setup: Setup, plan: Plan) {
  const difficulties = targetsOf(scene, setup.aim).map((target) => target.difficulty);
  return dualityOdds({
    modifier: sumOf(plan.modifiers),
    difficulty: difficulties.length > 0 ? Math.min(...difficulties) : AVERAGE_DIFFICULTY,
    advantage: plan.advantage,
    helpers: setup.helpers.map(({ face }) => face),
    helpRule: ruled(HELP_DICE, rulingsAt(scene, pc.id)),
    bonusDice: setup.bonusDice,
  });
}
