import type { Ability, AbilityOption, Step } from '../../abilities/ability';
import { ANY } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  casters,
  clear,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  hold,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  remind,
  setTokens,
  spellcast,
  them,
  tokens,
  when,
} from '../../abilities/write';
import { card, spell, type BuiltInCard } from '../entry';
import { USE_A_TOKEN } from './arcana';
import { HOPE_PER_ACTION } from './dread';

const familiar = (reminder: string) =>
  grant('Natural Familiar', 'rest', {
    reminder,
    abilities: [
      offer('damage', [], { modifiers: [mod('damage', dice('d6'))] }),
      action({
        name: 'Command the Familiar',
        roll: { trait: 'spellcast', difficulty: null },
        steps: [remind('It does a simple task.')],
      }),
      action({
        name: 'Share Its Sight',
        cost: { stress: 1 },
        steps: [remind('You see what it sees.')],
      }),
    ],
  });

const FIELD_HEALS = clear('hp', { ...per('half-spent'), plus: 1 });

/** Finds are kept as grants, because a new held die would replace the last. */
const find = (face: number, name: string, abilities: Ability[]): AbilityOption => ({
  name: `${face}: ${name}`,
  steps: [
    them(
      grant(`Foraged ${name}`, 'ended', {
        stacks: true,
        tokens: { amount: 1 },
        passives: [mod('holds-tokens', 5)],
        abilities: abilities.map((each) => ({
          ...each,
          steps: [...(each.steps ?? []), USE_A_TOKEN],
        })),
      }),
    ),
  ],
});

const domeTakes = (name: string, hp: number): AbilityOption => ({
  name,
  steps: [tokens(hp), when(['tokens-full'], [end()])],
});

const doubling = (trait: 'agility' | 'instinct') =>
  offer('roll', [trait], {
    name: 'Sage-Touched: Double the Trait',
    while: 'touched',
    limit: { per: 'rest', slot: 0 },
    modifiers: [mod('bonus', per(trait))],
  });

const BARRIER = grant('Rejuvenation Barrier', 'temporary', {
  reminder: 'Only within Very Close range of the caster, against damage from outside.',
  passives: [mod('resist', 1, { on: ['physical'] })],
});

const tempest = (name: string, steps: Step[]) =>
  action({ name, target: foe('far', ANY), roll: spellcast(), steps });

export const sage = (): BuiltInCard[] => [
  card('Gifted Tracker', 1, 0, {
    abilities: [
      action({
        spend: { of: 'hope', min: 1 },
        steps: [
          remind(
            'Each buys one answer from the tracks: which way, how long ago, doing what, or how many.',
          ),
          grant('Gifted Tracker', 'ended', {
            reminder: 'Only against the creatures that you tracked.',
            abilities: [offer('attacked', [], { modifiers: [mod('evasion')] })],
          }),
        ],
      }),
    ],
  }),
  card('Nature’s Tongue', 1, 0, {
    reminder: 'It aids your spells only in natural surroundings.',
    abilities: [
      action({
        roll: { trait: 'instinct', difficulty: 12 },
        steps: [
          remind('Plants and beasts share what they know. With Fear, it is scant or has a price.'),
        ],
      }),
      offer('roll', ['spellcast'], { cost: { hope: 1 }, modifiers: [mod('bonus', 2)] }),
    ],
  }),
  spell('Vicious Entangle', 1, 1, {
    reminder: 'A second foe must be within Very Close range of the first.',
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        steps: [damage(dice('1d8+1'), 'physical'), them(condition('Restrained'))],
      }),
      offer('rolled', ['own', 'success'], {
        name: 'Entangle Another',
        cost: { hope: 1 },
        target: foe(),
        steps: [them(condition('Restrained'))],
      }),
    ],
  }),
  spell('Conjure Swarm', 2, 1, {
    abilities: [
      action({
        name: 'Tekaira Armored Beetles',
        cost: { stress: 1 },
        steps: [
          grant('Tekaira Armored Beetles', 'ended', {
            abilities: [
              // The token tells the ability after it that the beetles were paid to stay.
              offer('taking', [], {
                name: 'Keep the Beetles',
                cost: { hope: 1 },
                steps: [setTokens(1)],
              }),
              auto('taking', [], {
                modifiers: [mod('less-severe')],
                steps: [when(['no-tokens'], [end()], [setTokens(0)])],
              }),
            ],
            passives: [mod('holds-tokens')],
          }),
        ],
      }),
      action({
        name: 'Fire Flies',
        target: foe('close', ANY),
        roll: spellcast(),
        successCost: { hope: 1 },
        steps: [damage(dice('2d8+3'), 'magic')],
      }),
    ],
  }),
  spell('Natural Familiar', 2, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        steps: [familiar('It helps against foes beside it, and vanishes if attacked.')],
      }),
      action({
        name: 'Flying Familiar',
        cost: { hope: 2 },
        steps: [familiar('It flies, helps against foes beside it, and vanishes if attacked.')],
      }),
    ],
  }),
  spell('Corrosive Projectile', 3, 1, {
    reminder: 'Stress is optional, and counts only in pairs.',
    abilities: [
      action({
        target: foe('far'),
        roll: spellcast(),
        spend: { of: 'stress', min: 0, onSuccess: true },
        steps: [
          damage(dice('d6+4', 'proficiency'), 'magic'),
          // Tokens are the only way to ask whether enough was spent.
          setTokens(per('half-spent')),
          when(
            ['no-tokens'],
            [],
            [
              them(
                grant('Corroded', 'ended', {
                  conditions: ['Corroded'],
                  stacks: true,
                  tokens: casters(per('half-spent')),
                  passives: [mod('holds-tokens', ANY), mod('difficulty', per('tokens', -1))],
                }),
              ),
            ],
          ),
          setTokens(0),
        ],
      }),
    ],
  }),
  spell('Towering Stalk', 3, 1, {
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'rest', slot: 0 },
        target: foe('close', ANY),
        roll: spellcast(),
        steps: [damage(dice('d8', 'proficiency'), 'physical')],
      }),
      action({
        name: 'Grow a Stalk',
        limit: { per: 'rest', slot: 0 },
        steps: [remind('An easy climb sprouts within Close range, as tall as Far range.')],
      }),
    ],
  }),
  spell('Death Grip', 4, 1, {
    abilities: [
      action({
        target: foe('close'),
        roll: spellcast(),
        steps: [them(condition('Restrained'))],
        options: [
          { name: 'Pull', steps: [remind('Haul them to you, or yourself to them.')] },
          { name: 'Stress', steps: [them(mark('stress', 2))] },
          {
            name: 'Lash',
            steps: [
              grant('Death Grip', 'scene', {
                reminder: 'The vines lash every foe between you and your target.',
                abilities: [
                  action({
                    name: 'Lash with Vines',
                    target: foe('close', ANY),
                    steps: [reaction(13, [damage(dice('3d6+2'), 'physical')]), end()],
                  }),
                ],
              }),
            ],
          },
        ],
      }),
    ],
  }),
  spell('Healing Field', 4, 2, {
    reminder: 'It is free, or heals twice as much for 2 Hope. A single Hope adds nothing.',
    abilities: [
      action({
        limit: { per: 'long-rest' },
        spend: { of: 'hope', min: 0, max: 2 },
        target: ally('close', ANY),
        steps: [FIELD_HEALS, them(FIELD_HEALS)],
      }),
    ],
  }),
  spell('Thorn Skin', 5, 1, {
    abilities: [
      action({
        cost: { hope: 1 },
        limit: { per: 'rest' },
        steps: [
          grant('Thorn Skin', 'rest', {
            byHand: 'An attacker in Melee range takes as much damage as the thorns rolled.',
            tokens: per('spellcast'),
            passives: [mod('holds-tokens', per('spellcast'))],
            abilities: [
              offer('taking', [], {
                cost: { tokens: 1 },
                repeats: ANY,
                modifiers: [mod('reduce', dice('d6'))],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Wild Fortress', 5, 1, {
    abilities: [
      action({
        roll: spellcast(13),
        successCost: { hope: 2 },
        steps: [
          grant('Wild Fortress', 'ended', {
            reminder:
              'A dome for you and one ally. No attack passes in or out, and all hit the dome.',
            passives: [mod('holds-tokens', 3)],
            abilities: [
              action({
                name: 'The Dome Takes Damage',
                options: [
                  domeTakes('Under 15', 1),
                  domeTakes('15 to 29', 2),
                  domeTakes('30 or more', 3),
                ],
              }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Conjured Steeds', 6, 0, {
    abilities: [
      action({
        spend: { of: 'hope', isPerTarget: true },
        target: friend(undefined, ANY),
        steps: [
          them(
            grant('Conjured Steeds', 'long-rest', {
              reminder:
                'Travel twice as fast, and ride to Far range with no roll. A steed that is harmed vanishes.',
              passives: [mod('bonus', -2, { on: ['attack'] }), mod('damage', 2)],
            }),
          ),
        ],
      }),
    ],
  }),
  card('Forager', 6, 1, {
    reminder:
      'A downtime move. The die names the find, and a 6 is any you like. The party can carry five.',
    abilities: [
      action({ steps: [hold(dice('d6'))] }),
      action({
        name: 'Keep the Find',
        spend: { of: 'held' },
        target: friend(),
        options: [
          find(1, 'Food', [action({ steps: [clear('stress', 2)] })]),
          find(2, 'Relic', [action({ steps: [gain('hope', 2)] })]),
          find(3, 'Rune', [offer('roll', ['spellcast'], { modifiers: [mod('bonus', 2)] })]),
          find(4, 'Vial', [action({ steps: [clear('hp', 2)] })]),
          find(5, 'Charm', [
            offer('rolled', [], { name: 'Charm: Hope Die', modifiers: [mod('reroll-hope')] }),
            offer('rolled', [], { name: 'Charm: Fear Die', modifiers: [mod('reroll-fear')] }),
            action({ name: 'Charm: Another Die', steps: [remind('Throw any one die again.')] }),
          ]),
        ],
      }),
    ],
  }),
  card('Sage-Touched', 7, 2, {
    reminder: 'It aids your spells only in natural surroundings.',
    abilities: [
      offer('roll', ['spellcast'], { while: 'touched', modifiers: [mod('bonus', 2)] }),
      doubling('agility'),
      doubling('instinct'),
    ],
  }),
  spell('Wild Surge', 7, 2, {
    abilities: [
      action({
        cost: { stress: 1 },
        limit: { per: 'long-rest' },
        steps: [
          grant('Wild Surge', 'ended', {
            tokens: { amount: 1 },
            passives: [mod('holds-tokens', 6), mod('bonus', per('tokens'), { on: ['action'] })],
            abilities: [
              auto('rolled', ['action'], {
                steps: [when(['tokens-full'], [mark('stress'), end()], [tokens(1)])],
              }),
              auto('rest', [], { steps: [mark('stress'), end()] }),
            ],
          }),
        ],
      }),
    ],
  }),
  spell('Forest Sprites', 8, 2, {
    reminder:
      'Each token is a sprite within Far range. It helps only within Melee range, and any damage ends it.',
    passives: [mod('holds-tokens', ANY)],
    abilities: [
      action({
        roll: spellcast(13),
        spend: { of: 'hope', min: 1, onSuccess: true },
        steps: [tokens(per('spent'))],
      }),
      offer('ally-rolled', ['attack'], { cost: { tokens: 1 }, modifiers: [mod('bonus', 3)] }),
      offer('ally-taking', [], {
        cost: { tokens: 1 },
        modifiers: [mod('less-severe')],
        steps: [
          them(mark('armor')),
          remind('Only if they mark an Armor Slot already, and have another.'),
        ],
      }),
    ],
  }),
  spell('Rejuvenation Barrier', 8, 1, {
    abilities: [
      action({
        limit: { per: 'rest', onSuccess: true },
        target: ally('very-close', ANY),
        roll: spellcast(15),
        steps: [clear('hp', dice('1d4')), them(clear('hp', dice('1d4'))), BARRIER, them(BARRIER)],
      }),
    ],
  }),
  card('Fane of the Wilds', 9, 2, {
    reminder: 'Only a Sage spell earns a token.',
    passives: [mod('holds-tokens', ANY)],
    abilities: [
      offer('rolled', ['spellcast'], {
        cost: { tokens: 1 },
        repeats: ANY,
        modifiers: [mod('bonus')],
      }),
      offer('rolled', ['spellcast', 'critical'], {
        name: 'Fane of the Wilds: Earn a Token',
        steps: [tokens(1)],
      }),
      auto('long-rest', [], { steps: [setTokens(per('domain-cards'))] }),
    ],
  }),
  spell('Plant Dominion', 9, 1, {
    abilities: [
      action({
        limit: { per: 'long-rest', onSuccess: true },
        roll: spellcast(18),
        steps: [remind('Plants within Far range grow, part or weave as you wish.')],
      }),
    ],
  }),
  spell('Force of Nature', 10, 2, {
    abilities: [
      action({
        cost: { stress: 1 },
        steps: [
          grant('Force of Nature', 'ended', {
            reminder: 'You absorb only those who fall within Close range.',
            passives: [
              mod('damage', 10, { on: ['success'] }),
              mod('unhindered', 1, { names: ['Restrained'] }),
            ],
            abilities: [auto('dealt', ['defeated'], { steps: [clear('armor')] }), HOPE_PER_ACTION],
          }),
        ],
      }),
    ],
  }),
  spell('Tempest', 10, 2, {
    reminder: 'The storm rages until the GM spends a Fear to end it.',
    abilities: [
      tempest('Blizzard', [
        damage(dice('2d20+8'), 'magic'),
        them(grant('Blizzard', 'temporary', { conditions: ['Vulnerable'] })),
      ]),
      tempest('Hurricane', [
        damage(dice('3d10+10'), 'magic'),
        them(
          grant('Hurricane', 'temporary', {
            reminder: 'They cannot move upwind. The caster says which way it blows.',
          }),
        ),
      ]),
      tempest('Sandstorm', [
        damage(dice('5d6+9'), 'magic'),
        them(
          grant('Sandstorm', 'temporary', {
            // No tag means "beyond Melee", so the advantage cancels it for an attack in Melee.
            passives: [mod('hampered'), mod('advantage', 1, { on: ['attack', 'melee'] })],
          }),
        ),
        party(
          grant('In the Sandstorm', 'temporary', {
            reminder: 'For an attack into the storm from outside Melee range.',
            abilities: [offer('roll', ['attack'], { modifiers: [mod('disadvantage')] })],
          }),
        ),
      ]),
    ],
  }),
];
