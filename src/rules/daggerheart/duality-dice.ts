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
} from '../core/dice';
import type { Term } from '../core/numbers';
import { ADVANTAGE_SIDES, countedHelp, DUALITY_SIDES, sideOf, type HelpRule } from './duality';
import type { Setup } from './roll-plan';

export const HOPE_DIE: DieSpec = { sides: DUALITY_SIDES, role: 'hope', label: 'Hope' };
const FEAR_DIE: DieSpec = { sides: DUALITY_SIDES, role: 'fear', label: 'Fear' };

export const helpDie = (label: string): DieSpec => ({
  sides: ADVANTAGE_SIDES,
  role: 'help',
  label,
});

export function throwDuality(throwDice: DiceSource, setup: Setup, advantage: number): Die[] {
  const told = setup.helpers.flatMap(({ name, face }) =>
    face === null ? [] : [typedDie(helpDie(name), face)],
  );
  const thrown = throwDice([
    HOPE_DIE,
    FEAR_DIE,
    ...dice(advantage, ADVANTAGE_SIDES, 'advantage', 'Advantage'),
    ...dice(-advantage, ADVANTAGE_SIDES, 'disadvantage', 'Disadvantage'),
    ...setup.helpers.filter(({ face }) => face === null).map(({ name }) => helpDie(name)),
    ...setup.bonusDice.map((sides) => ({ sides, role: 'bonus', label: 'Bonus' })),
  ]);
  return [...thrown, ...told];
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
