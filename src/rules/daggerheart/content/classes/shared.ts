import { capitalise } from '@/rules/core/words';
import type { Ability, AbilityOption, Duration, Grant } from '../../abilities/ability';
import type { Modifier, Tag } from '../../abilities/modifier';
import {
  action,
  auto,
  clear,
  condition,
  end,
  gain,
  grant,
  mod,
  offer,
} from '../../abilities/write';
import { TRAITS, type Trait } from '../../character/traits';
import { feature } from '../entry';

// Patterns that classes, heritages and gear have in common.

/** DH-7: every class has one feature that costs this. */
export const THREE_HOPE = { hope: 3 };

export const VULNERABLE = condition('Vulnerable');
export const RESTRAINED = condition('Restrained');

export const ENDS_ON_SEVERE = auto('taking', ['severe'], { steps: [end()] });

export const hopeOrStress = (): AbilityOption[] => [
  { name: 'Hope', steps: [gain('hope')] },
  { name: 'Stress', steps: [clear('stress')] },
];

export const story = (name: string, reminder: string) => feature(name, { reminder });

export const passive = (name: string, ...passives: Modifier[]) => feature(name, { passives });

export const able = (name: string, ...abilities: Ability[]) => feature(name, { abilities });

export const knack = (name: string, at: string, ...on: Tag[]) =>
  feature(name, {
    reminder: `For when ${at}.`,
    abilities: [offer('roll', on, { modifiers: [mod('advantage')] })],
  });

/** Advantage on its holder's next roll that fits. */
export const edge = (name: string, reminder: string) =>
  grant(name, 'ended', {
    reminder,
    abilities: [offer('roll', [], { modifiers: [mod('advantage')], steps: [end()] })],
  });

/** An ability that rolls whichever trait its holder likes. The choice stands until they make another. */
export const withAnyTrait = (name: string, abilityFor: (trait: Trait) => Ability) =>
  action({
    name: `Choose a trait for ${name}`,
    options: TRAITS.map((trait) => ({
      name: capitalise(trait),
      steps: [grant(name, 'ended', { isPermanent: true, abilities: [abilityFor(trait)] })],
    })),
  });

/** A choice that is made once, after the ability that offers it. */
export const choice = (
  name: string,
  options: AbilityOption[],
  rest: Pick<Grant, 'partOf'> = {},
  picks = 1,
) =>
  grant(name, rest.partOf ? 'ended' : 'scene', {
    ...rest,
    abilities: [action({ options, picks, steps: [end()] })],
  });

export const traitOptions = (
  name: string,
  duration: Duration,
  rest: Pick<Grant, 'partOf'> = {},
): AbilityOption[] =>
  TRAITS.map((trait) => ({
    name: capitalise(trait),
    steps: [grant(name, duration, { ...rest, passives: [mod(trait)] })],
  }));
