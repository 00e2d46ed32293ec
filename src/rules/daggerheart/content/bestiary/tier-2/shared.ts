import type { Ability, Step } from '../../../abilities/ability';
import { ANY, type Amount } from '../../../abilities/amount';
import type { Tag } from '../../../abilities/modifier';
import {
  action,
  auto,
  grant,
  mark,
  mod,
  offer,
  per,
  setTokens,
  them,
} from '../../../abilities/write';
import { act, ONCE_A_SCENE, passive, react, spotlight, summon } from '../write';

// Words that tier 2 repeats.

/** A bonus of 1, to be taken once for each creature that counts. */
export const forEach = (at: 'roll' | 'damage', on: Tag[], rest: Pick<Ability, 'name'> = {}) =>
  offer(at, on, { ...rest, repeats: 10, modifiers: [mod(at === 'roll' ? 'bonus' : 'damage')] });

export const packFury = () =>
  passive(
    'Pack Fury',
    forEach('roll', ['attack']),
    'Once for each ally that the target has in Very Close range.',
  );

export function berserkerRage(bonus: number) {
  const steps = [grant('Raging', 'scene', { passives: [mod('damage', bonus)] })];
  return react(
    'Berserker Rage',
    action({ while: 'stressed-out', steps }),
    auto('roll', ['attack'], { while: 'stressed-out', limit: ONCE_A_SCENE, steps }),
  );
}

export const addsToAttacks = (amount: Amount) => [
  mod('bonus', amount, { on: ['attack'] }),
  mod('damage', amount),
];

export const unleashTheBeast = () =>
  act(
    'Unleash the Beast',
    action({
      cost: { fear: 1 },
      steps: [
        grant('Bestial Form', 'scene', {
          reminder: 'It can move to Far range before it acts.',
          passives: addsToAttacks(per('own-stress')),
        }),
      ],
    }),
  );

export const becomes = (name: string) =>
  auto('dying', [], { steps: [summon(name, 1, { isReplacing: true, isSpotlit: true })] });

/** Spare free spotlights would go to whoever came next, so they are given one at a time. */
export const spotlightEach = (rest: Pick<Ability, 'cost' | 'limit'>) => [
  action({ ...rest, steps: [spotlight(1)] }),
  action({ name: 'And one more', steps: [spotlight(1)] }),
];

/** A death move comes with the last HP. */
export const DEATH_MOVE = them(mark('hp', ANY));

/** One throw, for steps that each take `per('tokens')` of it. */
export const withOneThrow = (die: Amount, ...steps: Step[]) => [
  setTokens(die),
  ...steps,
  setTokens(0),
];

export const stressForHp = () =>
  (['severe', 'major', 'wounded'] as const).map((tag, at) => {
    const stress = 3 - at;
    return offer('taking', tag === 'wounded' ? [tag] : [tag, 'wounded'], {
      name: `${stress} Stress for ${stress} HP`,
      cost: { stress },
      modifiers: [mod('less-severe', stress)],
    });
  });
