import { stepsOf, type Rules } from './ability';

/** Whether a feature says that it leaves a figure to its player. */
export const needsHand = ({ byHand, abilities = [] }: Rules): boolean =>
  !!byHand ||
  abilities
    .flatMap(stepsOf)
    .some((step) =>
      step.does === 'grant' ? needsHand(step.grant) : step.does === 'remind' && !!step.isByHand,
    );

/** A feature that is only a reminder, with no figure in it, has none. */
export const hasNumber = ({ byHand, reminder = '', passives = [], abilities = [] }: Rules) =>
  !!byHand || /\d/.test(reminder) || passives.length + abilities.length > 0;
