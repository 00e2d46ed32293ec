import { everyStep, type Ability, type Rules, type Step, type Trigger } from './ability';
import type { Modifier, ModifierKind } from './modifier';

// What a feature leaves to its player: what its data says so of, and what the app does not apply.

const UNAPPLIED: readonly ModifierKind[] = [
  'spread',
  'spread-half',
  'parry',
  'intercept',
  'shrouded',
  'hampered',
];

/** Their modifiers are for another creature's roll or blow, and are told aloud. */
const FOR_OTHERS: readonly Trigger[] = ['ally-rolled', 'ally-taking', 'acts'];
const UNPROMPTED: readonly Trigger[] = ['missed', 'struck', ...FOR_OTHERS];

export const isAppliedByHand = ({ does }: Modifier) => UNAPPLIED.includes(does);

export const isUsedByHand = ({ when, isAutomatic, modifiers = [] }: Ability) =>
  when === 'acts' ||
  (!!isAutomatic && UNPROMPTED.includes(when)) ||
  (modifiers.length > 0 && FOR_OTHERS.includes(when));

function stepsNeedHand(steps: readonly Step[]): boolean {
  return everyStep(steps).some((step) =>
    step.does === 'grant' ? needsHand(step.grant) : step.does === 'remind' && !!step.isByHand,
  );
}

function abilityNeedsHand(ability: Ability): boolean {
  const { steps = [], failure = [], options = [], modifiers = [] } = ability;
  return (
    isUsedByHand(ability) ||
    modifiers.some(isAppliedByHand) ||
    stepsNeedHand([...steps, ...failure, ...options.flatMap((option) => option.steps)])
  );
}

export const needsHand = ({ byHand, passives = [], abilities = [] }: Rules): boolean =>
  !!byHand || passives.some(isAppliedByHand) || abilities.some(abilityNeedsHand);
