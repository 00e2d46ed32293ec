import type { Ability, Rules } from '../../abilities/ability';
import { ANY, type Amount } from '../../abilities/amount';
import {
  action,
  ally,
  auto,
  bestOf,
  clear,
  dice,
  friend,
  gain,
  hold,
  lose,
  mod,
  offer,
  per,
  remind,
  them,
} from '../../abilities/write';
import { feature, type BuiltInClass } from '../entry';
import { able, passive, THREE_HOPE } from './shared';

const PRAYER_DICE = dice('d4', 'spellcast');
const HELD = { spend: { of: 'held' }, repeats: ANY } satisfies Partial<Ability>;
const BLESSING = { ...HELD, modifiers: [mod('bonus', per('spent'))] };
const SHELTER = { ...HELD, modifiers: [mod('reduce', per('spent'))] };

const sparingTouch = (count: number) =>
  action({
    name: 'Sparing Touch',
    limit: { per: 'long-rest', count },
    target: friend('melee'),
    options: [
      { name: 'HP', steps: [them(clear('hp', 2))] },
      { name: 'Stress', steps: [them(clear('stress', 2))] },
    ],
  });

const wings = (die: Amount): Rules => ({
  reminder: 'You fly. These are only for when you are aloft.',
  abilities: [
    offer('damage', ['attack'], {
      name: 'Wings of Light',
      cost: { hope: 1 },
      modifiers: [mod('damage', die)],
    }),
    action({
      name: 'Carry someone',
      cost: { stress: 1 },
      steps: [remind('They are willing, and no bigger than you.')],
    }),
  ],
});

export const SERAPH: BuiltInClass = {
  name: 'Seraph',
  domains: ['Splendor', 'Valor'],
  evasion: 9,
  hp: 7,
  hopeFeature: able(
    'Life Support',
    action({ cost: THREE_HOPE, target: ally('close'), steps: [them(clear('hp'))] }),
  ),
  features: [
    feature('Prayer Dice', {
      reminder: 'They reach an ally in Far range.',

      abilities: [
        auto('session', [], { steps: [hold(PRAYER_DICE)] }),
        action({
          spend: { of: 'held' },
          target: friend('far'),
          steps: [them(gain('hope', per('spent')))],
        }),
        offer('rolled', [], BLESSING),
        offer('ally-rolled', [], BLESSING),
        offer('taking', [], SHELTER),
        offer('ally-taking', [], SHELTER),
      ],
    }),
  ],
  items: ['Bundle of offerings', 'Holy sigil'],
  suggested: {
    traits: [0, 2, 0, 1, 1, -1],
    weapons: ['Hallowed Axe', 'Round Shield'],
    armor: 'Chainmail Armor',
  },
  subclasses: [
    {
      name: 'Divine Wielder',
      spellcast: 'strength',
      foundation: [
        feature('Spirit Weapon', {
          reminder: 'A Melee or Very Close weapon flies out to Close range and back.',
          abilities: [
            offer('rolled', ['weapon'], { cost: { stress: 1 }, modifiers: [mod('spread')] }),
          ],
        }),
        able('Sparing Touch', sparingTouch(1)),
      ],
      specialization: [
        feature('Devout', {
          replaces: 'Sparing Touch',
          reminder: 'The dice that it rolls take the place of your Prayer Dice.',
          abilities: [
            sparingTouch(2),
            auto('session', [], {
              steps: [{ does: 'hold', of: 'Prayer Dice', amount: bestOf(PRAYER_DICE) }],
            }),
          ],
        }),
      ],
      mastery: [
        feature('Sacred Resonance', {
          reminder: 'Only for an attack with your Spirit Weapon.',
          abilities: [offer('damage', ['weapon'], { modifiers: [mod('matches-double')] })],
        }),
      ],
    },
    {
      name: 'Winged Sentinel',
      spellcast: 'strength',
      foundation: [feature('Wings of Light', wings(dice('1d8')))],
      specialization: [
        feature('Ethereal Visage', {
          reminder: 'The advantage is for when you are aloft.',

          abilities: [
            offer('roll', ['presence'], { modifiers: [mod('advantage')] }),
            offer('rolled', ['action', 'presence', 'success', 'with-hope'], {
              name: 'Take a Fear, not a Hope',
              modifiers: [mod('forgo-hope')],
              steps: [lose('fear')],
            }),
          ],
        }),
      ],
      mastery: [
        passive('Ascendant', mod('severe', 4)),
        feature('Power of the Gods', { ...wings(dice('1d12')), replaces: 'Wings of Light' }),
      ],
    },
  ],
};
