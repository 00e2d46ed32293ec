import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { keysOf, memberOf, sameData } from '@/rules/core/collections';
import { formatFormula, formulaOf, type Formula } from '@/rules/core/dice/notation';
import { signed, sum } from '@/rules/core/numbers';
import { stemOf } from '@/rules/core/words';
import { mainDamageIn, stepsOf, type Rules, type Step } from '../abilities/ability';
import { rulesSchema } from '../abilities/ability-schema';
import type { Amount } from '../abilities/amount';
import type { Modifier } from '../abilities/modifier';
import { describeRules } from '../abilities/wording/abilities';
import { describeAmount } from '../abilities/wording/terms';
import { featureKey } from '../content/bestiary';
import { horde, minion } from '../content/bestiary/write';
import { adversaries, type AdversaryValues, type FoeFeature } from './adversary';
import { rulesOfFoeFeature } from './foe-features';

// DH-36: an adversary at another tier, in proportion to the SRD's benchmarks.

/** `damage` is the mean of the two ends of the SRD's range. */
const BENCHMARKS = [
  { attack: 1, difficulty: 11, major: 7, severe: 12, damage: 8 },
  { attack: 2, difficulty: 14, major: 10, severe: 20, damage: 13.5 },
  { attack: 3, difficulty: 17, major: 20, severe: 32, damage: 20.5 },
  { attack: 4, difficulty: 20, major: 25, severe: 45, damage: 34.5 },
] as const;

export const TIERS = BENCHMARKS.map((_, at) => at + 1);

function scalerFor(fromTier: number, toTier: number) {
  const benchmark = (tier: number) => BENCHMARKS[tier - 1] ?? refuse(`There is no tier ${tier}.`);
  const [from, to] = [benchmark(fromTier), benchmark(toTier)];
  const times = (figure: 'major' | 'severe' | 'damage', value: number) =>
    Math.max(1, Math.round((value * to[figure]) / from[figure]));

  /** Its dice go by tier and keep their size, and the flat part makes up the mean. */
  function damage({ dice, flat }: Formula): Formula {
    const meanOf = (groups: Formula['dice']) =>
      sum(groups.map(({ count, sides }) => (count * (sides + 1)) / 2));
    const scaled = dice.map(({ count, sides }) => ({
      sides,
      count: Math.max(1, Math.round((count * toTier) / fromTier)),
    }));
    return {
      dice: scaled,
      flat: Math.max(0, Math.round(times('damage', meanOf(dice) + flat) - meanOf(scaled))),
    };
  }
  return {
    times,
    damage,
    attack: to.attack - from.attack,
    difficulty: to.difficulty - from.difficulty,
  };
}
type Scaler = ReturnType<typeof scalerFor>;

function scaledAmount<T extends Amount>({ damage }: Scaler, given: T): T {
  const { amount = 1, die, plus = 0 } = given;
  const {
    dice: [group],
    flat,
  } = damage(die ? formulaOf(amount, die, plus) : { dice: [], flat: amount });
  return group ? { ...given, amount: group.count, plus: flat } : { ...given, amount: flat };
}

function scaledStep(scaler: Scaler, step: Step): Step {
  const all = (steps: readonly Step[]) => steps.map((each) => scaledStep(scaler, each));
  if (step.does === 'damage')
    return step.share || step.isWeapon
      ? step
      : { ...step, amount: scaledAmount(scaler, step.amount) };
  if (step.does === 'grant') return { ...step, grant: scaledRules(scaler, step.grant) };
  if (!('success' in step)) return step;
  const branched = { ...step, success: all(step.success), failure: all(step.failure) };
  return branched.does === 'reaction' && branched.difficulty
    ? { ...branched, difficulty: branched.difficulty + scaler.difficulty }
    : branched;
}

function scaledRules<T extends Rules>(scaler: Scaler, rules: T): T {
  const modifiers = (all?: Modifier[]) =>
    all?.map((each) =>
      each.per === 'one' && ['instead', 'damage', 'reduce'].includes(each.does)
        ? scaledAmount(scaler, each)
        : each,
    );
  const steps = (all: readonly Step[]) => all.map((each) => scaledStep(scaler, each));
  return {
    ...rules,
    passives: modifiers(rules.passives),
    abilities: rules.abilities?.map((ability) => ({
      ...ability,
      modifiers: modifiers(ability.modifiers),
      steps: ability.steps && steps(ability.steps),
      options: ability.options?.map((option) => ({ ...option, steps: steps(option.steps) })),
      roll: ability.roll?.difficulty
        ? { ...ability.roll, difficulty: ability.roll.difficulty + scaler.difficulty }
        : ability.roll,
    })),
  };
}

/** Its text would now give the wrong figures, so a feature that changes loses it. */
function scaledFeature(
  scaler: Scaler,
  feature: FoeFeature,
  before: AdversaryValues,
  after: AdversaryValues,
): FoeFeature {
  const counted = {
    minion: after.minion && minion(after.minion),
    horde: after.horde && horde(formatFormula(after.horde)),
  };
  const renamed = counted[memberOf(keysOf(counted), featureKey(feature.name)) ?? 'minion'];
  if (renamed && featureKey(renamed.name) === featureKey(feature.name))
    return { ...feature, name: renamed.name, text: '', rules: { reminder: renamed.reminder } };

  const rules = v.parse(rulesSchema, rulesOfFoeFeature(feature, before.name));
  const scaled = scaledRules(scaler, rules);
  const isSame = sameData(describeRules(rules), describeRules(scaled));
  return isSame
    ? { ...feature, source: feature.source || stemOf(before.name) }
    : { ...feature, text: '', rules: scaled };
}

function changesBetween(before: AdversaryValues, after: AdversaryValues): string[] {
  const figures: [name: string, read: (foe: AdversaryValues) => string | number | null][] = [
    ['Tier', (foe) => foe.tier],
    ['Difficulty', (foe) => foe.difficulty],
    ['Thresholds', (foe) => foe.major && `${foe.major}/${foe.severe ?? '–'}`],
    ['Attack', (foe) => signed(foe.attackModifier.flat)],
    ['Damage', (foe) => formatFormula(foe.damage)],
  ];
  const mainOf = (feature: FoeFeature, owner: string) => {
    const main = mainDamageIn((rulesOfFoeFeature(feature, owner).abilities ?? []).flatMap(stepsOf));
    return main && !main.isWeapon ? describeAmount({ ...main.amount, per: 'one' }) : null;
  };
  const features = after.features.flatMap((feature, at) => {
    const old = before.features[at];
    if (!old || old.rules === feature.rules) return [];
    if (old.name !== feature.name) return `${old.name} → ${feature.name}`;
    const [from, to] = [mainOf(old, before.name), mainOf(feature, after.name)];
    return from && to ? `${feature.name} ${from} → ${to}` : `${feature.name} is scaled`;
  });
  return [
    ...figures
      .filter(([, read]) => read(before) !== read(after))
      .map(([name, read]) => `${name} ${read(before) ?? ''} → ${read(after) ?? ''}`),
    ...features,
  ];
}

/** A copy. Its HP, its Stress and whatever it summons stay as they are. */
export function scaledTo(foe: AdversaryValues, tier: number): AdversaryValues {
  const scaler = scalerFor(foe.tier, tier);
  const major = foe.major && scaler.times('major', foe.major);
  const figures = {
    ...adversaries.values(foe),
    tier,
    name: `${stemOf(foe.name).replace(/ \(Tier \d\)$/, '')} (Tier ${tier})`,
    difficulty: foe.difficulty + scaler.difficulty,
    major,
    severe: foe.severe && Math.max(major ?? 0, scaler.times('severe', foe.severe)),
    attackModifier: { ...foe.attackModifier, flat: foe.attackModifier.flat + scaler.attack },
    damage: scaler.damage(foe.damage),
    horde: foe.horde && scaler.damage(foe.horde),
    minion: foe.minion && scaler.times('damage', foe.minion),
  };
  const scaled = {
    ...figures,
    features: foe.features.map((each) => scaledFeature(scaler, each, foe, figures)),
  };
  return { ...scaled, scaling: changesBetween(foe, scaled) };
}
