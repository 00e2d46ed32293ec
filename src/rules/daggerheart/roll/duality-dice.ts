import {
  bestOf,
  counted,
  dice,
  drop,
  termOf,
  totalOf,
  typedDie,
  withRole,
  type DiceSource,
  type Die,
  type DieSpec,
} from '@/rules/core/dice/dice';
import type { Term } from '@/rules/core/numbers';
import { ADVANTAGE_SIDES, countedHelp, DUALITY_SIDES, sideOf, type HelpRule } from './duality';
import type { Plan, Setup } from './roll-plan';

export const HOPE_DIE: DieSpec = { sides: DUALITY_SIDES, role: 'hope', label: 'Hope' };
export const FEAR_DIE: DieSpec = { sides: DUALITY_SIDES, role: 'fear', label: 'Fear' };

export const helpDie = (label: string, sides: number): DieSpec => ({ sides, role: 'help', label });

/** DH-23: a Blaze of Glory is a critical without a throw. */
export const BLAZING_DICE: Die[] = [HOPE_DIE, FEAR_DIE].map((spec) => ({
  ...spec,
  face: spec.sides,
  unrolled: true,
}));

export function throwDuality(throwDice: DiceSource, setup: Setup, plan: Plan): Die[] {
  const helpers = setup.helpers.map(({ name, face }, at) => ({
    spec: helpDie(name, plan.helpSides[at] ?? ADVANTAGE_SIDES),
    face,
  }));
  const alreadyRolled = helpers.flatMap(({ spec, face }) =>
    face === null ? [] : [typedDie(spec, face)],
  );
  const thrown = throwDice([
    { ...HOPE_DIE, sides: plan.hopeSides },
    FEAR_DIE,
    ...dice(plan.advantage, ADVANTAGE_SIDES, 'advantage', 'Advantage'),
    ...dice(-plan.advantage, ADVANTAGE_SIDES, 'disadvantage', 'Disadvantage'),
    ...helpers.filter(({ face }) => face === null).map(({ spec }) => spec),
    ...plan.bonusDice,
  ]);
  return [...thrown, ...alreadyRolled];
}

/** Drops the d6s that DH-11 leaves out. */
export function withHelpCounted(thrown: readonly Die[], rule: HelpRule): Die[] {
  const own = totalOf(withRole(thrown, 'advantage')) - totalOf(withRole(thrown, 'disadvantage'));
  const best = bestOf(withRole(thrown, 'help'), 'highest');
  const kept = countedHelp(own, best?.face ?? 0, rule);
  return thrown.map((die) => {
    if (die.role === 'advantage') return kept.own === 0 ? drop(die) : die;
    if (die.role === 'help') return die === best && kept.helper > 0 ? die : drop(die);
    return die;
  });
}

export function dualitySide(thrown: readonly Die[]) {
  const faceOf = (role: string) => totalOf(withRole(counted(thrown), role));
  return sideOf(faceOf('hope'), faceOf('fear'));
}

const DECLARED_ROLES = ['hope', 'fear', 'advantage', 'disadvantage', 'help', 'bonus'];

export const dualityTerms = (thrown: readonly Die[]): Term[] =>
  DECLARED_ROLES.flatMap((role) => withRole(counted(thrown), role)).map((die) =>
    termOf(die, die.role === 'disadvantage' ? -1 : 1),
  );
