import { everyStep, type Ability, type Rules, type Step } from './ability';

// Whether a feature says that it leaves a figure to its player.

function stepsNeedHand(steps: readonly Step[]): boolean {
  return everyStep(steps).some((step) =>
    step.does === 'grant' ? needsHand(step.grant) : step.does === 'remind' && !!step.isByHand,
  );
}

const abilityNeedsHand = ({ steps = [], failure = [], options = [] }: Ability) =>
  stepsNeedHand([...steps, ...failure, ...options.flatMap((option) => option.steps)]);

export const needsHand = ({ byHand, abilities = [] }: Rules): boolean =>
  !!byHand || abilities.some(abilityNeedsHand);
