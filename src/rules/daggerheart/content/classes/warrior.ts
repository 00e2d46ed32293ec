import { ANY, type DieSides } from '../../abilities/amount';
import {
  action,
  auto,
  clear,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  tokens,
  weaponDamage,
  when,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, passive, THREE_HOPE, withAnyTrait } from './shared';

const SLAYER_DIE = grant('Slayer Die', 'ended', {
  abilities: [
    offer('roll', ['attack'], { modifiers: [mod('bonus', dice('d6'))], steps: [end()] }),
    offer('damage', [], { modifiers: [mod('damage', dice('d6'))], steps: [end()] }),
  ],
});

/** A reaction roll is no attack, so its damage is a step of its own. */
const opening = (picks: number) =>
  grant('Seize the opening', 'scene', {
    abilities: [
      action({
        target: foe('melee'),
        picks,
        steps: [end()],
        options: [
          { name: 'Damage it', steps: [weaponDamage()] },
          { name: 'Stop it', steps: [remind('It stays where it is.')] },
          { name: 'Follow it', steps: [remind('You go where it goes.')] },
        ],
      }),
    ],
  });

export const WARRIOR: BuiltInClass = {
  name: 'Warrior',
  domains: ['Blade', 'Bone'],
  evasion: 11,
  hp: 6,
  hopeFeature: able(
    'No Mercy',
    action({
      cost: THREE_HOPE,
      steps: [grant('No Mercy', 'rest', { passives: [mod('bonus', 1, { on: ['attack'] })] })],
    }),
  ),
  features: [
    feature('Attack of Opportunity', {
      reminder: 'For a foe that leaves your Melee range. Roll it as a reaction.',
      abilities: [
        withAnyTrait('Attack of Opportunity', (trait) =>
          action({
            target: foe('melee'),
            roll: { trait, isReaction: true },
            steps: [when(['critical'], [opening(2)], [opening(1)])],
          }),
        ),
      ],
    }),
    passive(
      'Combat Training',
      mod('damage', per('level'), { on: ['physical'] }),
      mod('ignore-burden'),
    ),
  ],
  items: ['Lover’s portrait', 'Sharpening stone'],
  suggested: { traits: [2, 1, 0, 1, -1, 0], weapons: ['Longsword'], armor: 'Chainmail Armor' },
  subclasses: [
    {
      name: 'Call of the Brave',
      spellcast: null,
      foundation: [
        able('Courage', auto('rolled', ['failed', 'with-fear'], { steps: [gain('hope')] })),
        feature('Battle Ritual', {
          reminder: 'For when you face terrible odds.',
          abilities: [
            action({ limit: { per: 'long-rest' }, steps: [clear('stress', 2), gain('hope', 2)] }),
          ],
        }),
      ],
      specialization: [passive('Rise to the Challenge', mod('hope-d20', 1, { when: 'wounded' }))],
      mastery: [passive('Camaraderie', mod('tag-team'))],
    },
    {
      name: 'Call of the Slayer',
      spellcast: null,
      foundation: [
        feature('Slayer', {
          passives: [mod('holds-tokens', per('proficiency'))],
          abilities: [
            offer('rolled', ['action', 'with-hope'], {
              name: 'Bank a Slayer Die',
              modifiers: [mod('forgo-hope')],
              steps: [when(['tokens-full'], [gain('hope')], [tokens(1)])],
            }),
            offer('roll', ['attack'], {
              cost: { tokens: 1 },
              repeats: ANY,
              modifiers: [mod('bonus', dice('d6'))],
            }),
            offer('damage', [], {
              cost: { tokens: 1 },
              repeats: ANY,
              modifiers: [mod('damage', dice('d6'))],
            }),
            auto('session', [], { steps: [gain('hope', per('tokens')), setTokens(0)] }),
          ],
        }),
      ],
      specialization: [
        feature('Weapon Specialist', {
          reminder: 'Choose the die of your secondary weapon.',
          abilities: [
            ...([4, 6, 8] satisfies DieSides[]).map((die) =>
              offer('damage', ['attack'], {
                name: `Weapon Specialist: d${die}`,
                cost: { hope: 1 },
                modifiers: [mod('damage', { die })],
              }),
            ),
            offer('rolled', ['attack'], {
              name: 'Reroll Slayer Dice',
              limit: { per: 'long-rest', slot: 0 },
              modifiers: [mod('reroll-ones', 1, { diceOf: 'Slayer' })],
            }),
            offer('damage', [], {
              name: 'Reroll Slayer Dice',
              limit: { per: 'long-rest', slot: 0 },
              modifiers: [mod('reroll-low', 1, { diceOf: 'Slayer' })],
            }),
          ],
        }),
      ],
      mastery: [
        feature('Martial Preparation', {
          reminder: 'It takes a rest move from each who trains.',
          abilities: [action({ target: friend(undefined, ANY), steps: [them(SLAYER_DIE)] })],
        }),
      ],
    },
  ],
};
