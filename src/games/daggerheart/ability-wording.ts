import { capitalise, dotted } from '@/rules/core/words';
import {
  everyStep,
  type Ability,
  type Rules,
  type Trigger,
} from '@/rules/daggerheart/abilities/ability';
import { isUsedByHand } from '@/rules/daggerheart/abilities/by-hand';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { describeSteps, describeTags } from '@/rules/daggerheart/abilities/step-wording';
import { ANY } from '@/rules/daggerheart/abilities/write';
import { describeModifier, modifierWord } from './modifier-wording';

// A card's wording, made from its data.

const MOMENTS: Record<Trigger, string> = {
  use: '',
  roll: 'Before a roll',
  rolled: 'After a roll',
  damage: 'As you roll damage',
  dealt: 'After you deal damage',
  attacked: 'When an attack would hit you',
  missed: 'When an attack misses you',
  struck: 'When an attack hits you',
  taking: 'When you take damage',
  dying: 'At your last HP',
  'ally-rolled': 'After an ally’s roll',
  'ally-taking': 'When an ally takes damage',
  acts: 'When its holder acts',
  rest: 'At a rest',
  'long-rest': 'At a long rest',
  session: 'As a session starts',
};

const TARGETS = {
  foe: ['foe', 'foes'],
  ally: ['ally', 'allies'],
  friend: ['of the party', 'of the party'],
  any: ['creature', 'creatures'],
} as const;

function describeTarget({ who, most, range }: NonNullable<Ability['target']>): string {
  const [one, several] = TARGETS[who];
  const count = most === 1 ? `1 ${one}` : `${most >= ANY ? 'any' : `up to ${most}`} ${several}`;
  return range ? `${count}, ${capitalise(range)}` : count;
}

export function describeRoll({ trait, difficulty }: NonNullable<Ability['roll']>): string {
  if (trait === 'weapon') return 'Weapon attack';
  return `${capitalise(trait)} Roll${difficulty ? ` (${difficulty})` : ''}`;
}

/** More than this are listed only where they are chosen. */
const OPTIONS_SPELT_OUT = 4;

function describeOptions({ options = [], picks = 1 }: Ability): string {
  if (options.length > OPTIONS_SPELT_OUT) return `Choose ${picks} of ${options.length}`;
  const each = options.map(({ name, steps }) => `${name} (${describeSteps(steps)})`);
  return options.length > 0 ? `Choose ${picks}: ${each.join('; ')}` : '';
}

export function describeAbility(ability: Ability): string {
  const { when, on = [], target, modifiers = [], steps = [], failure = [] } = ability;
  const moment =
    MOMENTS[when] && `${MOMENTS[when]}${on.length > 0 ? ` (${describeTags(on)})` : ''}`;
  const grants = everyStep(steps).flatMap((step) => (step.does === 'grant' ? step.grant : []));
  return dotted(
    isUsedByHand(ability) && 'By hand',
    moment,
    ability.while && modifierWord(ability.while),
    when !== 'use' && formatPrice(ability.cost),
    target && capitalise(describeTarget(target)),
    ...modifiers.map(describeModifier),
    capitalise(describeSteps(steps)),
    failure.length > 0 && `On a failure: ${describeSteps(failure)}`,
    describeOptions(ability),
    ...grants.flatMap(describeRules),
  );
}

/** One line for each thing that it does. */
export function describeRules({
  passives = [],
  abilities = [],
  reminder,
  byHand,
}: Rules): string[] {
  return [
    ...passives.map(describeModifier),
    ...abilities.map(
      (ability) => `${ability.name ? `${ability.name}: ` : ''}${describeAbility(ability)}`,
    ),
    reminder ?? '',
    byHand ? `By hand: ${byHand}` : '',
  ].filter(Boolean);
}
