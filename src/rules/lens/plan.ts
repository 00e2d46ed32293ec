import * as v from 'valibot';
import type { Intent, SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema, type Target } from '@/rules/core/attempt/attempt';
import { dice, type DieSpec } from '@/rules/core/dice/dice';
import {
  addFormulas,
  formatFormula,
  formulaOf,
  formulaSchema,
  NO_FORMULA,
} from '@/rules/core/dice/notation';
import { sheetIdSchema, threadIdSchema } from '@/rules/core/id-schemas';
import { nonZero } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { flag, integer, many, maybe, oneOf, text } from '@/rules/core/sheet/schema';
import { hostOf } from '@/rules/core/sheet/sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { ruled, rulingsUsed } from '@/rules/core/table/rulings';
import { capitalise, dotted } from '@/rules/core/words';
import { publicFoes } from './attempts';
import {
  abilityList,
  characters,
  qualityTerm,
  talentOf,
  type Ability,
  type Character,
  type CharacterValues,
} from './character';
import { foeSheets } from './foe';
import { PENALTIES, SAVE_DICE } from './rulings';
import { initiativeTarget, momentumCost, payMomentum } from './skirmish';
import { challengeOdds, type Tweak } from './successes';
import { aspectOf, CAMPAIGNS, DEFENCES, QUALITIES, trainingDie } from './terms';

// From what the player has picked to the dice, the tweaks and the costs.

export const PURPOSES = ['challenge', 'attack', 'defence', 'save', 'initiative'] as const;
export type Purpose = (typeof PURPOSES)[number];

export const setupSchema = v.object({
  purpose: oneOf(PURPOSES, 'challenge'),
  /** With none, the Category's Talent die rolls alone. */
  ability: maybe(v.string()),
  category: text('Skills'),
  quality: oneOf(QUALITIES, 'agility'),
  target: maybe(v.number()),
  boost: integer(),
  payWith: oneOf(['aspect', 'luck', 'favor'], 'aspect'),
  /** A tool, or an attack's weapon. */
  gear: maybe(v.string()),
  isAssisted: flag(),
  isOpposed: flag(),
  targets: many(targetSchema),
  /** The target of a roll from before attempts. */
  foe: maybe(sheetIdSchema),
  defence: oneOf(DEFENCES, 'dodge'),
  /** The damage of the attack that is being defended against. */
  incoming: maybe(formulaSchema),
  /** That attack, if it was made at this table. */
  against: maybe(threadIdSchema),
  /** The condition that a Save would shed. */
  shedding: maybe(v.string()),
});
export type Setup = v.InferOutput<typeof setupSchema>;
export const setupOf = (given: v.InferInput<typeof setupSchema>) => v.parse(setupSchema, given);

const TOP_SIZE = 12;
const TRAINING_DICE = 2;
const SAVE_DICE_COUNT = 3;

export function abilityIn(pc: Character, { purpose, ability, category }: Setup): Ability {
  if (ability !== null && purpose !== 'save') return itemIn(pc.abilities, ability, 'Ability');
  return abilityList.make({ id: '', name: `Untrained ${category}`, category, level: 0 });
}

/** LN-10. */
export function boostLimit(pc: Character, setup: Setup): number {
  if (setup.purpose === 'save') return 4;
  return abilityIn(pc, setup).level > 0 ? 2 : 0;
}

/** LN-1, LN-4. */
export const abilityDice = (pc: CharacterValues, ability: Ability): DieSpec[] => [
  ...dice(1, talentOf(pc, ability), 'talent', 'Talent'),
  ...dice(
    ability.level > 0 ? TRAINING_DICE : 0,
    trainingDie(ability.level),
    'training',
    'Training',
  ),
];

export const nameDice = (specs: readonly DieSpec[]) =>
  formatFormula(specs.map(({ sides }) => formulaOf(1, sides)).reduce(addFormulas, NO_FORMULA));

function diceOf(pc: Character, setup: Setup, rulings: Record<string, string>): DieSpec[] {
  const limit = boostLimit(pc, setup);
  if (setup.boost > limit) {
    const roll = setup.purpose === 'save' ? 'Save' : 'Challenge';
    refuse(
      limit === 0
        ? 'An untrained roll cannot be boosted.'
        : `A ${roll} takes ${limit} boosts at most.`,
    );
  }
  // LN-12.
  const saveDie = ruled(SAVE_DICE, rulings) === 'd4' ? 4 : CAMPAIGNS[pc.campaign].die;
  const specs =
    setup.purpose === 'save'
      ? dice(SAVE_DICE_COUNT, saveDie, 'save', 'Save')
      : abilityDice(pc, abilityIn(pc, setup));
  return specs.map((spec) => ({
    ...spec,
    sides: Math.min(TOP_SIZE, spec.sides + 2 * setup.boost),
  }));
}

function tweaksOf(pc: Character, setup: Setup, rulings: Record<string, string>): Tweak[] {
  const tool = setup.gear === null ? undefined : itemIn(pc.gear, setup.gear, 'piece of gear');
  const terms = nonZero([
    qualityTerm(pc, setup.quality),
    { label: tool?.name ?? '', value: tool?.workmanship ?? 0 },
    // LN-13.
    { label: 'Assist', value: setup.isAssisted ? 1 : 0 },
  ]);
  const mustApply = ruled(PENALTIES, rulings) === 'must';
  return terms
    .filter(({ value }) => value > 0 || mustApply)
    .map((term) => ({ ...term, isForced: term.value < 0, isFixed: false, die: null }));
}

/** LN-10, LN-14, LN-25. */
export const priceOf = (pc: Character, setup: Setup) => ({
  points: setup.boost + abilityIn(pc, setup).cost,
  pool: setup.payWith === 'aspect' ? aspectOf(setup.quality) : setup.payWith,
  takesMomentum: setup.purpose === 'attack' || setup.purpose === 'defence',
});

export function describeCost(gameState: SheetState, pc: Character, setup: Setup): string {
  const { points, pool, takesMomentum } = priceOf(pc, setup);
  return dotted(
    points > 0 && `${points} ${pool.toUpperCase()}`,
    takesMomentum && momentumCost(gameState, pc),
  );
}

function costsOf(gameState: SheetState, pc: Character, setup: Setup): Intent[] {
  const { points, pool, takesMomentum } = priceOf(pc, setup);
  requireEnough('That roll', points, pool.toUpperCase(), pc.name, pc[pool].value);
  return [
    ...(points > 0 ? [characters.on(pc).pay(pool, -points)] : []),
    ...(takesMomentum ? payMomentum(gameState, pc, capitalise(setup.purpose)) : []),
  ];
}

function titleOf(pc: Character, setup: Setup): string {
  const { name } = abilityIn(pc, setup);
  const weapon = pc.gear.find(({ id }) => id === setup.gear)?.name ?? name;
  return {
    challenge: `${name} Challenge`,
    attack: `${weapon} attack`,
    defence: `${capitalise(setup.defence)} with ${name}`,
    save: `${capitalise(setup.quality)} Save`,
    initiative: `Initiative with ${name}`,
  }[setup.purpose];
}

/** LN-24, LN-26: the foes whose figures set the Target Number. One answers for all in initiative. */
export function judgesOf(
  gameState: SheetState,
  pc: Character,
  { purpose, targets }: Setup,
): Target[] {
  if (purpose !== 'initiative') return purpose === 'attack' ? targets : [];
  const standing = publicFoes.targetsAt(gameState, hostOf(pc.log));
  return standing.slice(0, 1).map(({ id }) => ({ id, name: 'The foes' }));
}

/** For the odds. A foe's figures are known only on the Referee's device. */
export function knownTarget(gameState: SheetState, pc: Character, setup: Setup): number | null {
  const judges = judgesOf(gameState, pc, setup);
  const known = judges.flatMap(({ id }) => foeSheets.find(gameState, id) ?? []);
  if (known.length === 0) return judges.length > 0 ? null : setup.target;
  if (setup.purpose === 'initiative') return initiativeTarget(gameState, hostOf(pc.log));
  return Math.min(...known.map(({ defense }) => defense));
}

export function planChallenge(gameState: SheetState, pc: Character, setup: Setup) {
  const rulings = rulingsUsed(
    gameState,
    pc.id,
    setup.purpose === 'save' ? [PENALTIES, SAVE_DICE] : [PENALTIES],
  );
  const judges = judgesOf(gameState, pc, setup);
  return {
    title: titleOf(pc, setup),
    specs: diceOf(pc, setup, rulings),
    tweaks: tweaksOf(pc, setup, rulings),
    target: judges.length > 0 ? null : setup.target,
    judges,
    costs: costsOf(gameState, pc, setup),
    rulings,
  };
}
export type Plan = ReturnType<typeof planChallenge>;

export const oddsOf = ({ specs, tweaks }: Plan, target: number) =>
  challengeOdds(
    specs.map(({ sides }) => sides),
    tweaks,
    target,
  );
