import type { AbilityOption, Rules } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  allies,
  ally,
  clear,
  counting,
  damage,
  dice,
  end,
  foe,
  friend,
  grant,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { BEASTFORMS, evolveInto, shapeInto } from './beastforms';
import { able, ENDS_ON_SEVERE, story, VULNERABLE } from './shared';

const CHANNELING = 'Channeling';

const ELEMENTS = ['Air', 'Earth', 'Fire', 'Water'] as const;
type Element = (typeof ELEMENTS)[number];

const INCARNATION: Record<Element, Rules> = {
  Air: { reminder: 'Air: you hover.', passives: [mod('advantage', 1, { on: ['agility'] })] },
  Earth: { reminder: 'Earth.', passives: [mod('thresholds', per('proficiency'))] },
  Fire: {
    reminder: 'Fire: it burns a foe that hurts you from Melee.',
    abilities: [
      offer('struck', [], { name: 'Channel Fire', steps: [damage(dice('1d10'), 'magic')] }),
    ],
  },
  Water: {
    reminder: 'Water: it spares the foe that you hit.',
    abilities: [
      offer('dealt', ['melee'], {
        name: 'Channel Water',
        target: foe('very-close', ANY),
        steps: [them(mark('stress'))],
      }),
    ],
  },
};

const DOMINION: Record<Element, Rules> = {
  Air: { reminder: 'Air: you fly.', passives: [mod('evasion')] },
  Earth: { passives: [mod('less-severe', counting(dice('d6', 'marked'), 6))] },
  Fire: { passives: [mod('extra-die')] },
  Water: {
    abilities: [
      offer('struck', [], {
        name: 'Elemental Dominion',
        cost: { stress: 1 },
        steps: [them(VULNERABLE)],
      }),
    ],
  },
};

function channel(element: Element, more: Rules = {}) {
  const base = INCARNATION[element];
  return grant(CHANNELING, 'rest', {
    ...base,
    ...more,
    passives: [...(base.passives ?? []), ...(more.passives ?? [])],
    abilities: [...(base.abilities ?? []), ...(more.abilities ?? []), ENDS_ON_SEVERE],
  });
}

const aura = (rules: Rules) => grant('Elemental Aura', 'rest', { partOf: CHANNELING, ...rules });
const WIND = { modifiers: [mod('reduce', dice('1d8'))] };

const AURAS: AbilityOption[] = [
  {
    name: 'Air',
    steps: [
      aura({
        reminder: 'Against attacks from beyond Melee, on you or a Close ally.',
        abilities: [offer('taking', [], WIND), offer('ally-taking', [], WIND)],
      }),
    ],
  },
  {
    name: 'Earth',
    steps: [
      allies(
        grant('Earth Aura', 'rest', {
          reminder: 'End it when you leave Close range, or the druid stops channeling.',
          passives: [mod('strength')],
        }),
      ),
    ],
  },
  {
    name: 'Fire',
    steps: [
      aura({
        reminder: 'Use it whenever a Close foe marks an HP.',
        abilities: [action({ target: foe('close', ANY), steps: [them(mark('stress'))] })],
      }),
    ],
  },
  {
    name: 'Water',
    steps: [
      aura({
        abilities: [
          offer('struck', [], {
            cost: { stress: 1 },
            steps: [remind('Move a Close attacker a Very Close distance.')],
          }),
        ],
      }),
    ],
  },
];

const regeneration = (range: 'melee' | 'very-close') =>
  action({
    name: 'Regeneration',
    cost: { hope: 3 },
    target: friend(range),
    steps: [them(clear('hp', dice('1d4')))],
  });

export const DRUID: BuiltInClass = {
  name: 'Druid',
  domains: ['Arcana', 'Sage'],
  evasion: 10,
  hp: 6,
  hopeFeature: feature('Evolution', {
    reminder:
      'A Beastform for no Stress. Then raise one trait by 1, under Active spells and effects.',
    abilities: [evolveInto(BEASTFORMS)],
  }),
  features: [
    feature('Beastform', {
      reminder:
        'Become a creature of your tier or lower, with its attack, trait, Evasion and features. Weapons and domain spells are barred until you end it.',
      abilities: [shapeInto(BEASTFORMS)],
    }),
    story('Wildtouch', 'Small, harmless tricks of nature, whenever you like.'),
  ],
  items: ['Bag of rocks and bones', 'Strange pendant'],
  suggested: {
    traits: [1, 0, 1, 2, -1, 0],
    weapons: ['Shortstaff', 'Round Shield'],
    armor: 'Leather Armor',
  },
  subclasses: [
    {
      name: 'Warden of the Elements',
      spellcast: 'instinct',
      foundation: [
        story('Elemental Incarnation', 'Channel one element at a time.'),
        ...ELEMENTS.map((element) =>
          able(`Channel ${element}`, action({ cost: { stress: 1 }, steps: [channel(element)] })),
        ),
      ],
      specialization: [
        feature('Elemental Aura', {
          reminder: 'Choose the element that you are channeling.',
          abilities: [action({ limit: { per: 'rest' }, options: AURAS })],
        }),
      ],
      mastery: [
        feature('Elemental Dominion', {
          reminder: 'Channel from here, for each element’s full strength.',
          abilities: [
            action({
              cost: { stress: 1 },
              options: ELEMENTS.map((name) => ({ name, steps: [channel(name, DOMINION[name])] })),
            }),
          ],
        }),
      ],
    },
    {
      name: 'Warden of Renewal',
      spellcast: 'instinct',
      foundation: [
        able(
          'Clarity of Nature',
          action({
            limit: { per: 'long-rest' },
            steps: [
              grant('Clarity of Nature', 'scene', {
                reminder: 'Share it out after a few quiet minutes here.',
                tokens: per('instinct'),
                passives: [mod('holds-tokens', per('instinct'))],
                abilities: [
                  action({
                    name: 'Share the calm',
                    spend: { of: 'tokens' },
                    target: friend('close'),
                    steps: [them(clear('stress', per('spent'))), when(['no-tokens'], [end()])],
                  }),
                ],
              }),
            ],
          }),
        ),
        able('Regeneration', regeneration('melee')),
      ],
      specialization: [
        feature('Regenerative Reach', {
          replaces: 'Regeneration',
          abilities: [regeneration('very-close')],
        }),
        able(
          'Warden’s Protection',
          action({
            cost: { hope: 2 },
            limit: { per: 'long-rest' },
            steps: [
              grant('Warden’s Protection', 'scene', {
                reminder: 'Each token is for a different ally.',
                tokens: dice('1d4'),
                passives: [mod('holds-tokens', 4)],
                abilities: [
                  action({
                    name: 'Protect an ally',
                    cost: { tokens: 1 },
                    target: ally('close'),
                    steps: [them(clear('hp', 2)), when(['no-tokens'], [end()])],
                  }),
                ],
              }),
            ],
          }),
        ),
      ],
      mastery: [
        feature('Defender', {
          reminder: 'Only in Beastform, for a Close ally.',
          abilities: [
            offer('ally-taking', ['major'], {
              cost: { stress: 1 },
              modifiers: [mod('less-severe')],
            }),
          ],
        }),
      ],
    },
  ],
};
