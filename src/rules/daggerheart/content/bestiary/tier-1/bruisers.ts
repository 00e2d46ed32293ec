import { ANY } from '../../../abilities/amount';
import {
  action,
  allies,
  auto,
  clear,
  damage,
  dice,
  end,
  grant,
  lose,
  mark,
  mod,
  offer,
  remind,
  setTokens,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  again,
  attack,
  ATTACK,
  breakFree,
  due,
  held,
  leftToGm,
  momentum,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  slow,
  standard,
  terrifying,
} from '../write';
import {
  afflict,
  against,
  inflict,
  POISON_TO_ACT,
  sustain,
  swashbuckler,
  withTokens,
} from './shared';

export const bruisers = (): StatBlock[] => [
  {
    name: 'Bear',
    tier: 1,
    type: 'bruiser',
    about: 'Big, shaggy, and sure that this ground is its own.',
    difficulty: 14,
    thresholds: [9, 17],
    hp: 7,
    stress: 2,
    attack: ['Claws', '+1', 'melee', '1d8+3', 'physical'],
    experiences: { Ambusher: 3, 'Keen Senses': 2 },
    features: [
      passive(
        'Overwhelming Force',
        'Whoever marks HP from its standard attack is thrown to Very Close range.',
      ),
      act(
        'Bite',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('3d4+10'), 'physical'), held('Bitten', ['Restrained'], ['strength'])],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Brawny Zombie',
    tier: 1,
    type: 'bruiser',
    about: 'A swollen, furious corpse that breaks whatever it reaches.',
    difficulty: 10,
    thresholds: [8, 15],
    hp: 7,
    stress: 4,
    attack: ['Slam', '+2', 'very-close', '1d12+3', 'physical'],
    experiences: { 'Collateral Damage': 2, Throw: 4 },
    features: [
      slow(),
      act(
        'Rend Asunder',
        attack({ modifiers: [mod('advantage'), mod('direct')], steps: [standard] }),
        'Only against someone it has Restrained.',
      ),
      react(
        'Rip and Tear',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [inflict('Seized', 'Restrained', 'temporary'), them(mark('stress', 2))],
        }),
      ),
    ],
  },
  {
    name: 'Bugboar',
    tier: 1,
    type: 'bruiser',
    about: 'A tusked, bristly bully with a taste for ambushes and glitter.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 5,
    stress: 3,
    attack: ['Spiked Mace', '+1', 'very-close', '1d8+6', 'physical'],
    experiences: { Traps: 3 },
    features: [
      withTokens(
        1,
        passive(
          'Surprise!',
          mod('holds-tokens'),
          mod('advantage', 1, { on: ['attack'], when: 'holding-tokens' }),
          mod('damage', dice('1d8'), { on: ['attack'], when: 'holding-tokens' }),
          auto('damage', ['attack'], { steps: [setTokens(0)] }),
          auto('rolled', ['attack', 'failed'], { steps: [setTokens(0)] }),
          auto('taking', ['wounded'], { steps: [setTokens(0)] }),
          'For its first attack only. Take the token off if it marks Stress before then.',
        ),
      ),
      react(
        'Brutal',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          modifiers: [mod('damage', dice('1d6'))],
        }),
      ),
      react(
        'Warheart',
        action({
          cost: { fear: 1 },
          steps: [remind('Take off the condition that it has just gained.')],
        }),
      ),
    ],
  },
  {
    name: 'Deeproot Defender',
    tier: 1,
    type: 'bruiser',
    about: 'A thickset plant person that guards its wood with long vines.',
    difficulty: 10,
    thresholds: [8, 14],
    hp: 7,
    stress: 3,
    attack: ['Vines', '+2', 'close', '1d8+3', 'physical'],
    experiences: { Huge: 3 },
    features: [
      act(
        'Ground Slam',
        action({ target: pcs('very-close', ANY), steps: [them(mark('stress'))] }),
        'They are thrown to Far range.',
      ),
      act(
        'Grab and Drag',
        attack({
          successCost: { fear: 1 },
          target: pcs('close'),
          steps: [
            damage(dice('1d6+2'), 'physical'),
            sustain('Grabbing', 'severe'),
            inflict('Grabbed', 'Restrained', 'scene', { partOf: 'Grabbing' }),
          ],
        }),
        'The target is pulled to Melee range.',
      ),
    ],
  },
  {
    name: 'Giant Scorpion',
    tier: 1,
    type: 'bruiser',
    about: 'As long as a person, it lies hidden until something edible passes.',
    difficulty: 13,
    thresholds: [7, 13],
    hp: 6,
    stress: 3,
    attack: ['Pincers', '+1', 'melee', '1d12+2', 'physical'],
    experiences: { Camouflage: 2 },
    features: [
      act(
        'Double Strike',
        attack({ cost: { stress: 1 }, target: pcs('melee', 2), steps: [standard] }),
      ),
      act(
        'Venomous Stinger',
        attack({
          successCost: { fear: 1 },
          target: pcs('very-close'),
          steps: [
            damage(dice('1d4+4'), 'physical'),
            afflict('Poisoned', 'rest', {
              abilities: [POISON_TO_ACT, ...breakFree(['knowledge'], 16)],
            }),
          ],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Jagged Knife Kneebreaker',
    tier: 1,
    type: 'bruiser',
    about: 'The gang’s muscle, who holds you still for the others.',
    difficulty: 12,
    thresholds: [7, 14],
    hp: 7,
    stress: 4,
    attack: ['Club', '-3', 'melee', '1d4+6', 'physical'],
    experiences: { Thief: 2, 'Unveiled Threats': 3 },
    features: [
      passive(
        "I've Got 'Em",
        'Other adversaries’ attacks deal double to whoever it holds. Double it yourself for one who arrived after the hold, or whose attack has other targets too.',
      ),
      act(
        'Hold Them Down',
        attack({
          target: pcs('melee'),
          steps: [
            sustain('Holding Down', 'major'),
            them(
              grant('Held Down', 'scene', {
                conditions: ['Restrained', 'Vulnerable'],
                partOf: 'Holding Down',
                abilities: breakFree(['strength']),
              }),
            ),
            allies(
              grant("I've Got 'Em", 'scene', {
                partOf: 'Holding Down',
                abilities: [against('Held Down', 'damage', mod('double'))],
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Pirate Tough',
    tier: 1,
    type: 'bruiser',
    about: 'The crew’s inked bruiser, who needs no weapon to clear a deck.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 5,
    stress: 3,
    attack: ['Massive Fists', '+1', 'melee', '2d6', 'physical'],
    experiences: { Sailor: 2 },
    features: [
      swashbuckler(),
      act(
        'Clear the Decks',
        attack({
          successCost: { stress: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('3d4'), 'physical')],
        }),
        'It steps in, and throws the target to Close range.',
      ),
    ],
  },
  {
    name: 'Redcap Breaker',
    tier: 1,
    type: 'bruiser',
    about: 'The biggest of the wax-capped fey, who charges in to crack bones.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 6,
    stress: 3,
    attack: ['Wooden Mallet', '+1', 'melee', '1d12+2', 'physical'],
    experiences: { Bones: 2 },
    features: [
      act(
        'Backbreaker',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            damage(dice('3d4+10'), 'physical'),
            them(
              when(
                ['wounded'],
                [inflict('Backbreaker', 'Restrained', 'ended', { ends: ['hp-cleared'] })],
              ),
            ),
          ],
        }),
      ),
      react(
        'Kneecapper',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [inflict('Kneecapped', 'Vulnerable', 'temporary')],
        }),
      ),
    ],
  },
  {
    name: 'Skeleton Knight',
    tier: 1,
    type: 'bruiser',
    about: 'Tall dead bones in plate, set on cutting down the living.',
    difficulty: 13,
    thresholds: [7, 13],
    hp: 5,
    stress: 2,
    attack: ['Rusty Greatsword', '+2', 'melee', '1d10+2', 'physical'],
    features: [
      terrifying(),
      act(
        'Cut to the Bone',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('1d8+2'), 'physical'), them(mark('stress'))],
        }),
      ),
      react(
        'Dig Two Graves',
        due('dying', [], {
          target: pcs('very-close'),
          roll: ATTACK,
          steps: [damage(dice('1d4+8'), 'physical'), them(lose('hope', dice('1d4')))],
        }),
        'At its killer, if it can.',
      ),
    ],
  },
  {
    name: 'Spellbound Armor',
    tier: 1,
    type: 'bruiser',
    about: 'A glowing suit of plate with nobody in it, still on watch.',
    difficulty: 10,
    thresholds: [9, 17],
    hp: 6,
    stress: 0,
    attack: ['Zweihänder', '+0', 'very-close', '1d10+1', 'physical'],
    experiences: { Guardian: 2 },
    features: [
      leftToGm(
        passive('Tireless', 'It ignores any Stress that it would have to mark.'),
        'Clear any HP that it marks in place of Stress.',
      ),
      react(
        'Clatter & Recombobulate',
        offer('dying', [], {
          cost: { fear: 1 },
          limit: ONCE_A_SCENE,
          steps: [clear('hp', 2), again],
        }),
      ),
    ],
  },
  {
    name: 'Weaponmaster',
    tier: 1,
    type: 'bruiser',
    about: 'A veteran with an enormous sword, who goes for the weakest first.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 6,
    stress: 3,
    attack: ['Claymore', '+2', 'very-close', '1d12+2', 'physical'],
    features: [
      act(
        'Goading Strike',
        attack({
          successCost: { stress: 1 },
          steps: [
            standard,
            afflict('Taunted', 'scene', {
              reminder: 'Your next attack has disadvantage, unless it is at the Weaponmaster.',
              abilities: [
                offer('roll', ['attack'], {
                  name: 'At another target',
                  limit: ONCE_A_SCENE,
                  modifiers: [mod('disadvantage')],
                }),
                auto('rolled', ['attack', 'success'], { steps: [end()] }),
              ],
            }),
          ],
        }),
      ),
      act(
        'Adrenaline Burst',
        action({
          cost: { fear: 1 },
          limit: ONCE_A_SCENE,
          steps: [clear('hp', 2), clear('stress', 2)],
        }),
      ),
      momentum(),
    ],
  },
];
