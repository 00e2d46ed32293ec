import * as v from 'valibot';
import { tell, type GameState, type Intent, type SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { recordOf, stillIn } from '@/rules/core/collections';
import type { DieSpec } from '@/rules/core/dice/dice';
import { diceFor } from '@/rules/core/dice/notation';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { nonZero, sumOf, type Term } from '@/rules/core/numbers';
import { loseCondition } from '@/rules/core/sheet/conditions';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, integer, many, maybe } from '@/rules/core/sheet/schema';
import { hostOf } from '@/rules/core/sheet/sheet';
import { ruled, rulingsAt } from '@/rules/core/table/rulings';
import { capitalise } from '@/rules/core/words';
import { ENDINGS } from '../abilities/ability';
import { choicesSchema, pricedNow } from '../abilities/casting';
import { payFor, payHope, type NamedCost } from '../abilities/costs';
import { endAt } from '../abilities/grants';
import {
  abilitiesOffered,
  abilitiesUsed,
  applies,
  applyingOf,
  modifiersOf,
  type Applying,
  type Usable,
} from '../abilities/in-play';
import { tagsWhere, type ModifierKind, type Tag } from '../abilities/modifier';
import { tableScope } from '../abilities/running';
import { characters, type Character } from '../character/character';
import { edgeAgainst, requireAble, type Edges } from '../character/conditions';
import { formulaFrom, traitOf } from '../character/derived';
import { kindsIn, TRAITS } from '../character/traits';
import { publicFoes } from '../foes/public-foes';
import { tokenSpent } from '../gm/spotlight';
import { tableOf } from '../gm/table';
import { HELP_DICE } from '../rulings';
import { aimSchema, knownDifficulties } from './aim';
import { ADVANTAGE_SIDES, DUALITY_SIDES, dualityOdds, netAdvantage, OUTCOMES } from './duality';
import { basisOf, isReactionAbility, sourceSchema, type Basis } from './roll-source';

/** A character on this device, or with no id someone whose sheet is elsewhere. */
export const allySchema = v.object({ id: v.nullable(sheetIdSchema), name: v.string() });
export type Ally = v.InferOutput<typeof allySchema>;

/** Everything that is declared before the dice are thrown. */
export const setupSchema = v.object({
  source: sourceSchema,
  reaction: flag(),
  experiences: many(v.string()),
  features: many(v.string()),
  castWith: maybe(v.picklist(TRAITS)),
  bonus: integer(),
  bonusDice: many(v.number()),
  advantage: integer(),
  disadvantage: integer(),
  /** `face` is for a helper who has already rolled their own d6. */
  helpers: many(v.object({ ...allySchema.entries, face: maybe(v.number()) })),
  aim: v.optional(aimSchema, {}),
  /** For the ability that is rolled. */
  choices: v.optional(choicesSchema, {}),
});
export type Setup = v.InferOutput<typeof setupSchema>;

export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);

export interface Plan extends Basis {
  modifiers: Term[];
  hopeSides: number;
  bonusDice: DieSpec[];
  /** One for each helper. */
  helpSides: number[];
  /** From `netAdvantage`. */
  advantage: number;
  /** The sources of it that the sheets supply. */
  edges: Edges;
  offered: Usable[];
  /** Those that were chosen, and those that happen by themselves. */
  used: Usable[];
  /** Every modifier that the roll and its damage get from abilities. */
  applying: Applying[];
  /** All that must be paid for: the feature that is rolled, and the ones that were chosen. */
  paid: Usable[];
  experienceCosts: NamedCost[];
}

function tagsOf({ tags, trait, strike }: Basis, { reaction, experiences }: Setup): Tag[] {
  const facts = {
    action: !reaction,
    reaction,
    attack: strike !== null,
    experience: experiences.length > 0,
  };
  return [...tags, trait, ...tagsWhere(facts), ...(strike ? kindsIn(strike.type) : [])];
}

type Finder = (kind: ModifierKind) => Applying[];

function edgesOf(gameState: SheetState, pc: Character, { aim }: Setup, find: Finder): Edges {
  const aimedAt = publicFoes
    .at(gameState, hostOf(pc.log))
    .filter(({ id }) => stillIn(aim.foes, id));
  const fromTargets = edgeAgainst(aimedAt.map(({ conditions }) => conditions));
  const from = (kind: 'advantage' | 'disadvantage') => [
    ...fromTargets[kind],
    ...find(kind).map(({ name }) => name),
  ];
  return { ...fromTargets, advantage: from('advantage'), disadvantage: from('disadvantage') };
}

/** DH-11: a d6, unless the helper has a feature that says otherwise. */
export const helpSidesOf = (helper: Character | undefined, tags: Tag[] = []) =>
  Math.max(
    ADVANTAGE_SIDES,
    ...(helper ? modifiersOf(helper, ['help-die'], { tags }) : []).map(
      ({ modifier }) => modifier.die ?? 0,
    ),
  );

/** What a setup comes to, before anything is paid. `support` is a group's net result (DH-17). */
export function planRoll(gameState: SheetState, pc: Character, setup: Setup, support = 0): Plan {
  const { foes } = setup.aim;
  const basis = basisOf(pc, setup.source, setup.castWith, setup.choices, foes);
  const { usable, cast, using, usingName } = basis;
  const tags = tagsOf(basis, setup);
  const occasion = {
    at: 'roll',
    tags,
    using,
    usingName,
    chosen: setup.features,
    scope: tableScope(gameState, pc),
  } as const;
  const own = usable ? applyingOf(pc, usable, cast?.spent) : [];
  const find: Finder = (kind) => [
    ...modifiersOf(pc, [kind], occasion),
    ...own.filter((each) => each.modifier.does === kind && applies(pc, each, occasion)),
  ];
  const edges = edgesOf(gameState, pc, setup, find);
  const against =
    find('ignore-disadvantage').length > 0 ? 0 : setup.disadvantage + edges.disadvantage.length;
  const bonuses = find('bonus').map(({ name, modifier, scope }) => ({
    label: name,
    formula: formulaFrom(pc, modifier, scope),
  }));

  // DH-9: an Experience costs a Hope. The one that a feature doubles is paid for by that feature.
  const experiences = setup.experiences
    .map((id) => itemIn(pc.experiences, id, 'Experience'))
    .sort((a, b) => b.bonus - a.bonus);
  const doubled = Number(find('double-experience').length > 0);
  const extras = [
    ...bonuses.map(({ label, formula }) => ({ label, value: formula.flat })),
    ...experiences.map(({ name, bonus }, at) => ({
      label: name,
      value: at < doubled ? 2 * bonus : bonus,
    })),
    { label: 'Group', value: support },
    { label: 'Bonus', value: setup.bonus },
  ];
  const used = abilitiesUsed(pc, occasion);
  return {
    ...basis,
    tags,
    title: `${basis.title} ${rollNoun(basis, setup)}`,
    modifiers: [
      { label: capitalise(basis.trait), value: traitOf(pc, basis.trait).value },
      ...nonZero(extras),
    ],
    hopeSides: find('hope-d20').length > 0 ? 20 : DUALITY_SIDES,
    bonusDice: [
      ...setup.bonusDice.map((sides) => ({ sides, role: 'bonus', label: 'Bonus' })),
      ...bonuses.flatMap(({ label, formula }) => diceFor(formula, 'bonus', label)),
    ],
    helpSides: setup.helpers.map(({ id, face }) =>
      Math.max(2 * Math.ceil((face ?? 0) / 2), helpSidesOf(characters.find(gameState, id), tags)),
    ),
    advantage: netAdvantage(setup.advantage + edges.advantage.length, against),
    edges,
    offered: abilitiesOffered(pc, occasion),
    used,
    applying: [...own, ...used.flatMap((each) => applyingOf(pc, each))],
    paid: usable && cast ? [pricedNow(usable, cast), ...used] : used,
    experienceCosts: experiences.slice(doubled).map(({ name }) => ({ name, hope: 1 })),
  };
}

function rollNoun({ strike }: Basis, { reaction }: Setup): string {
  if (reaction) return 'reaction';
  return strike ? 'attack' : 'roll';
}

export const endingsOf = ({ tags }: Plan) =>
  ENDINGS.filter((ending) => (ending === 'action' || ending === 'attack') && tags.includes(ending));

/** What throwing the dice costs everyone. It refuses a roll that cannot be made. */
export function costsOf(gameState: GameState, pc: Character, setup: Setup, plan: Plan): Intent[] {
  if (setup.reaction && setup.helpers.length > 0)
    refuse('Allies cannot help with a reaction roll.');
  if (setup.reaction && plan.strike && !plan.usable?.ability.roll?.isReaction)
    refuse('An attack is an action roll, not a reaction.');
  requireAble(pc);
  const table = tableOf(gameState, pc);
  return [
    ...payFor(pc, plan.paid, plan.experienceCosts),
    ...setup.helpers.flatMap((helper) => helpCost(gameState, pc, helper)),
    ...(plan.strike ? loseCondition(pc, 'Hidden') : []),
    ...endAt(pc, endingsOf(plan)),
    ...(table && !setup.reaction ? tokenSpent(gameState, table, pc.id) : []),
  ];
}

export function payToHelp(helper: Character): Intent[] {
  requireAble(helper);
  return payHope(helper, 1, 'Helping an ally');
}

/** DH-23: it is a critical, with no throw. */
export const isLastAct = ({ fate }: Character, { reaction }: Setup) =>
  fate === 'blazing' && !reaction;

/** DH-11. A helper who rolled their own die has paid on their own sheet. */
function helpCost(gameState: GameState, pc: Character, helper: Setup['helpers'][number]): Intent[] {
  if (helper.id === pc.id) refuse(`${pc.name} cannot help with their own roll.`);
  if (helper.id !== null) return payToHelp(characters.get(gameState, helper.id));
  return helper.face === null ? [tell(helper.name, '−1 Hope')] : [];
}

/** Without a Difficulty, the odds are shown against an average one. */
export const AVERAGE_DIFFICULTY = 15;

export function oddsOf(gameState: SheetState, pc: Character, setup: Setup, plan: Plan) {
  if (isLastAct(pc, setup)) return recordOf(OUTCOMES, (outcome) => Number(outcome === 'critical'));
  const difficulties = knownDifficulties(gameState, setup.aim).map((target) => target.difficulty);
  return dualityOdds({
    modifier: sumOf(plan.modifiers),
    difficulty: difficulties.length > 0 ? Math.min(...difficulties) : AVERAGE_DIFFICULTY,
    advantage: plan.advantage,
    hopeSides: plan.hopeSides,
    helpers: plan.helpSides.map((sides, at) => ({ sides, face: setup.helpers[at]?.face ?? null })),
    helpRule: ruled(HELP_DICE, rulingsAt(gameState, pc.id)),
    bonusDice: plan.bonusDice.map(({ sides }) => sides),
  });
}

/** Some abilities are rolled as reactions, whichever kind of roll the builder shows. */
export const asRolled = (pc: Character, setup: Setup): Setup =>
  isReactionAbility(pc, setup.source) ? { ...setup, reaction: true } : setup;
