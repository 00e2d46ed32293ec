import { capitalise } from '@/rules/core/words';
import type { Ability, AbilityOption, Grant, Rules, Step } from '../../abilities/ability';
import { ANY, type Amount } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  chance,
  clear,
  damage,
  dice,
  end,
  foe,
  grant,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  them,
  weaponDamage,
} from '../../abilities/write';
import type { Trait } from '../../character/traits';
import { feature, type BuiltInFeature } from '../entry';
import {
  able,
  choice,
  edge,
  passive,
  RESTRAINED,
  story,
  THREE_HOPE,
  traitOptions,
  VULNERABLE,
} from './shared';

/** Every form is a grant of this one name, so that taking another replaces it. */
export const BEASTFORM = 'Beastform';
const PART = { partOf: BEASTFORM };

type Form = NonNullable<Grant['form']>;

export interface Beast {
  tier: number;
  form: Form;
  traitBonus: number;
  evasion: number;
  advantages: string[];
  features: BuiltInFeature[];
}

const POISONED = grant('Poisoned', 'temporary', {
  conditions: ['Poisoned'],
  abilities: [offer('acts', [], { steps: [damage(dice('1d10'), 'physical', true)] })],
});

const FRAGILE = able('Fragile', auto('taking', ['major'], { steps: [end(BEASTFORM)] }));
const AQUATIC = story('Aquatic', 'You are at home underwater.');
const carrier = (most: number) => story('Carrier', `Up to ${most} allies can ride you.`);
const DASH = action({
  cost: { hope: 1 },
  steps: [remind('Go as far as Far range, with no roll.')],
});

const BIRDS_EYE_VIEW = feature('Bird’s-Eye View', {
  reminder: 'You fly.',
  abilities: [
    action({
      limit: { per: 'rest' },
      steps: [
        remind('From the air, ask the GM about what lies below.'),
        party(edge('Bird’s-Eye View', 'Only for the first of you to act on the answer.')),
      ],
    }),
  ],
});

const VICIOUS_MAUL = able(
  'Vicious Maul',
  offer('damage', ['attack'], {
    cost: { hope: 1 },
    modifiers: [mod('extra-die')],
    steps: [them(VULNERABLE)],
  }),
);

const stampede = (name: string, cost: Ability['cost'], range: 'close' | 'far', amount: Amount) =>
  able(
    name,
    action({
      cost,
      target: foe(range, ANY),
      roll: { trait: 'weapon' },
      steps: [
        damage(amount, 'physical'),
        them(VULNERABLE),
        remind('You run in a straight line, at all who are beside it.'),
      ],
    }),
  );

const beast = (
  name: string,
  tier: number,
  [trait, traitBonus, evasion]: [Trait, number, number],
  [die, bonus, range = 'melee']: [number, number, Form['range']?],
  advantages: string[],
  ...features: BuiltInFeature[]
): Beast => ({
  tier,
  form: { name, trait, range, die, bonus },
  traitBonus,
  evasion,
  advantages,
  features,
});

const BEASTS: Beast[] = [
  beast(
    'Agile Scout',
    1,
    ['agility', 1, 2],
    [4, 0],
    ['deceive', 'locate', 'sneak'],
    feature('Agile', { reminder: 'You make no sound.', abilities: [DASH] }),
    FRAGILE,
  ),
  beast(
    'Household Friend',
    1,
    ['instinct', 1, 2],
    [6, 0],
    ['climb', 'locate', 'protect'],
    passive('Companion', mod('help-die', dice('d8'))),
    FRAGILE,
  ),
  beast(
    'Nimble Grazer',
    1,
    ['agility', 1, 3],
    [6, 0],
    ['leap', 'sneak', 'sprint'],
    able(
      'Elusive Prey',
      offer('attacked', [], { cost: { stress: 1 }, modifiers: [mod('evasion', dice('d4'))] }),
    ),
    FRAGILE,
  ),
  beast(
    'Pack Predator',
    1,
    ['strength', 2, 1],
    [8, 2],
    ['attack', 'sprint', 'track'],
    able(
      'Hobbling Strike',
      offer('rolled', ['attack', 'melee', 'success'], {
        cost: { stress: 1 },
        steps: [them(VULNERABLE)],
      }),
    ),
    feature('Pack Hunting', {
      reminder: 'Pack Hunting is for the target that an ally went for just before you.',
      abilities: [offer('damage', ['attack'], { modifiers: [mod('damage', dice('d8'))] })],
    }),
  ),
  beast(
    'Aquatic Scout',
    1,
    ['agility', 1, 2],
    [4, 0],
    ['navigate', 'sneak', 'swim'],
    AQUATIC,
    FRAGILE,
  ),
  beast(
    'Stalking Arachnid',
    1,
    ['finesse', 1, 2],
    [6, 1],
    ['attack', 'climb', 'sneak'],
    able('Venomous Bite', auto('damage', ['attack', 'melee'], { steps: [them(POISONED)] })),
    feature('Webslinger', {
      reminder: 'Your web bears one creature’s weight.',
      abilities: [
        action({ target: foe('close'), roll: { trait: 'finesse' }, steps: [them(RESTRAINED)] }),
      ],
    }),
  ),
  beast(
    'Armored Sentry',
    2,
    ['strength', 1, 1],
    [8, 2],
    ['dig', 'locate', 'protect'],
    feature('Armored Shell', {
      passives: [mod('resist', 1, { on: ['physical'] })],
      abilities: [
        action({
          cost: { armor: 1 },
          steps: [
            grant('In the Shell', 'ended', {
              ...PART,
              reminder: 'You can do nothing else in here.',
              passives: [mod('reduce', per('armor'), { on: ['physical'] })],
            }),
          ],
        }),
      ],
    }),
    able(
      'Cannonball',
      action({
        cost: { stress: 1 },
        target: ally(),
        steps: [
          them(
            grant('Cannonball', 'scene', {
              reminder: 'You throw the druid.',
              abilities: [
                ...(['agility', 'strength'] satisfies Trait[]).map((trait) =>
                  action({
                    name: `Throw with ${capitalise(trait)}`,
                    target: foe('close'),
                    roll: { trait },
                    steps: [damage(dice('d12+2', 'proficiency'), 'physical'), end()],
                    failure: [end()],
                  }),
                ),
                offer('rolled', ['own', 'success'], {
                  name: 'Bounce to a second foe',
                  modifiers: [mod('spread-half')],
                  steps: [byHand('The druid spends a Hope. The two foes must be Very Close.')],
                }),
              ],
            }),
          ),
        ],
      }),
    ),
  ),
  beast(
    'Powerful Beast',
    2,
    ['strength', 3, 1],
    [10, 4],
    ['navigate', 'protect', 'scare'],
    feature('Rampage', {
      byHand: 'Add a d10 when a damage die shows 1.',
      abilities: [
        offer('roll', ['attack'], { cost: { stress: 1 }, modifiers: [mod('extra-die')] }),
      ],
    }),
    passive('Thick Hide', mod('thresholds', 2)),
  ),
  beast(
    'Mighty Strider',
    2,
    ['agility', 1, 2],
    [8, 1],
    ['leap', 'navigate', 'sprint'],
    carrier(2),
    stampede('Trample', { stress: 1 }, 'close', dice('d8+1', 'proficiency')),
  ),
  beast(
    'Striking Serpent',
    2,
    ['finesse', 1, 2],
    [8, 4, 'very-close'],
    ['climb', 'deceive', 'sprint'],
    able(
      'Venomous Strike',
      action({
        target: foe('very-close', ANY),
        roll: { trait: 'weapon' },
        steps: [weaponDamage(), them(POISONED)],
      }),
    ),
    able(
      'Warning Hiss',
      action({
        cost: { stress: 1 },
        steps: [remind('Whoever you like in Melee backs off to Very Close.')],
      }),
    ),
  ),
  beast(
    'Pouncing Predator',
    2,
    ['instinct', 1, 3],
    [8, 6],
    ['attack', 'climb', 'sneak'],
    able('Fleet', DASH),
    able(
      'Takedown',
      action({
        cost: { stress: 1 },
        target: foe('melee'),
        roll: { trait: 'weapon' },
        modifiers: [mod('extra-die', 2)],
        steps: [weaponDamage(), them(mark('stress'))],
      }),
    ),
  ),
  beast(
    'Winged Beast',
    2,
    ['finesse', 1, 3],
    [4, 2],
    ['deceive', 'locate', 'scare'],
    BIRDS_EYE_VIEW,
    passive('Hollow Bones', mod('thresholds', -2)),
  ),
  beast(
    'Great Predator',
    3,
    ['strength', 2, 2],
    [12, 8],
    ['attack', 'sneak', 'sprint'],
    carrier(2),
    VICIOUS_MAUL,
  ),
  beast(
    'Mighty Lizard',
    3,
    ['instinct', 2, 1],
    [10, 7],
    ['attack', 'sneak', 'track'],
    passive('Physical Defense', mod('thresholds', 3)),
    able(
      'Snapping Strike',
      offer('rolled', ['attack', 'melee', 'success'], {
        cost: { hope: 1 },
        steps: [them(RESTRAINED), them(VULNERABLE)],
      }),
    ),
  ),
  beast(
    'Great Winged Beast',
    3,
    ['finesse', 2, 3],
    [8, 6],
    ['deceive', 'distract', 'locate'],
    BIRDS_EYE_VIEW,
    carrier(2),
  ),
  beast(
    'Aquatic Predator',
    3,
    ['agility', 2, 4],
    [10, 6],
    ['attack', 'swim', 'track'],
    AQUATIC,
    VICIOUS_MAUL,
  ),
  beast(
    'Massive Behemoth',
    4,
    ['strength', 3, 1],
    [12, 12],
    ['locate', 'protect', 'scare', 'sprint'],
    carrier(4),
    stampede('Demolish', { hope: 1 }, 'far', dice('d8+10', 'proficiency')),
    passive('Undaunted', mod('thresholds', 2)),
  ),
  beast(
    'Terrible Lizard',
    4,
    ['strength', 3, 2],
    [12, 10],
    ['attack', 'deceive', 'scare', 'track'],
    able(
      'Devastating Strikes',
      offer('dealt', ['severe', 'melee'], { cost: { stress: 1 }, steps: [them(mark('hp'))] }),
    ),
    story('Massive Stride', 'You cover Far range with no roll, over any ground.'),
  ),
  beast(
    'Mythic Aerial Hunter',
    4,
    ['finesse', 3, 4],
    [10, 11],
    ['attack', 'deceive', 'locate', 'navigate'],
    carrier(3),
    feature('Deadly Raptor', {
      reminder:
        'You fly, out to Far range in one action. Deadly Raptor needs a straight dive from Close or further.',
      byHand: 'After a dive, you can reroll each damage die that shows less than your Proficiency.',
    }),
  ),
  beast(
    'Epic Aquatic Beast',
    4,
    ['agility', 3, 3],
    [10, 10],
    ['locate', 'protect', 'scare', 'track'],
    feature('Ocean Master', {
      reminder: AQUATIC.reminder,
      abilities: [offer('rolled', ['attack', 'melee', 'success'], { steps: [them(RESTRAINED)] })],
    }),
    able(
      'Unyielding',
      auto('taking', ['armor-marked'], { steps: [chance(dice('d6'), 5, [clear('armor')])] }),
    ),
  ),
];

const lines = (texts: (string | undefined)[]) => texts.filter(Boolean).join(' ') || undefined;

function rulesOf(features: BuiltInFeature[]): Rules {
  const reminder = lines(features.map((each) => each.reminder));
  const manual = lines(features.map((each) => each.byHand));
  return {
    ...(reminder && { reminder }),
    ...(manual && { byHand: manual }),
    passives: features.flatMap(({ passives = [] }) => passives),
    abilities: features.flatMap(({ name, abilities = [] }) =>
      abilities.map((each) => ({ name, ...each })),
    ),
  };
}

/** The app knows an attack when it sees one. The rest are for the player to claim. */
function advantagesOf(verbs: string[]): BuiltInFeature {
  const claimed = verbs.filter((verb) => verb !== 'attack');
  return feature(`Advantage to ${claimed.join(', ')}`, {
    passives: verbs.includes('attack') ? [mod('advantage', 1, { on: ['attack'] })] : [],
    abilities: claimed.length > 0 ? [offer('roll', [], { modifiers: [mod('advantage')] })] : [],
  });
}

const optionFor = (
  { tier, form, traitBonus, evasion, advantages, features }: Beast,
  ...more: Step[]
): AbilityOption => ({
  name: form.name,
  tier,
  steps: [
    grant(BEASTFORM, 'ended', {
      form,
      ends: ['last-hp'],
      ...rulesOf([
        passive(form.name, mod(form.trait, traitBonus), mod('evasion', evasion)),
        advantagesOf(advantages),
        ...features,
      ]),
    }),
    ...more,
  ],
});

const upTo = (tier: number) => BEASTS.filter((each) => each.tier <= tier);

const evolved = (
  name: string,
  tier: number,
  gains: { bonus: number; trait: number; evasion: number; sides: number },
) =>
  upTo(tier - 2).map((base) =>
    optionFor({
      ...base,
      tier,
      form: { ...base.form, name: `${name}: ${base.form.name}`, die: base.form.die + gains.sides },
      traitBonus: base.traitBonus + gains.trait,
      evasion: base.evasion + gains.evasion,
      features: [passive('Evolved', mod('damage', gains.bonus)), ...base.features],
    }),
  );

function hybrid(
  body: Beast,
  extraStress: number,
  advantages: number,
  features: number,
): AbilityOption {
  const parents = upTo(body.tier - 1);
  const borrowed = new Map(
    parents.flatMap((each) => each.features).map((each) => [each.name, each]),
  );
  const verbs = [...new Set(parents.flatMap((each) => each.advantages))].sort();
  const part = (name: string, given: BuiltInFeature): AbilityOption => ({
    name,
    steps: [grant(`Hybrid: ${name}`, 'ended', { ...PART, ...rulesOf([given]) })],
  });
  return optionFor(
    {
      ...body,
      features: [
        story('Hybrid Features', `All that you borrow comes from the same ${features} forms.`),
      ],
    },
    mark('stress', extraStress),
    choice(
      'Hybrid Features',
      [...borrowed].map(([name, each]) => part(name, each)),
      PART,
      features,
    ),
    choice(
      'Hybrid Advantages',
      verbs.map((verb) => part(capitalise(verb), advantagesOf([verb]))),
      PART,
      advantages,
    ),
  );
}

export const BEASTFORMS: AbilityOption[] = [
  ...BEASTS.map((each) => optionFor(each)),
  hybrid(beast('Legendary Hybrid', 3, ['strength', 2, 3], [10, 8], []), 1, 4, 2),
  hybrid(beast('Mythic Hybrid', 4, ['strength', 3, 2], [12, 10], []), 2, 5, 3),
  ...evolved('Legendary Beast', 3, { bonus: 6, trait: 1, evasion: 2, sides: 0 }),
  ...evolved('Mythic Beast', 4, { bonus: 9, trait: 2, evasion: 3, sides: 2 }),
];

const RAISED_TRAIT = choice(
  'Evolution: raise a trait',
  traitOptions('Evolution', 'ended', PART),
  PART,
);

const evolving = (option: AbilityOption) => ({ ...option, steps: [...option.steps, RAISED_TRAIT] });

export const shapeInto = (forms: AbilityOption[]) =>
  action({ cost: { stress: 1 }, options: forms });

export const evolveInto = (forms: AbilityOption[]) =>
  action({ cost: THREE_HOPE, options: forms.map(evolving) });

/** A form from a pack is a feature of its own, and is taken in either way that a built-in one is. */
export function rulesOfBeast(given: Beast): Rules {
  const forms = [optionFor(given)];
  return { abilities: [shapeInto(forms), { ...evolveInto(forms), name: 'Evolution' }] };
}
