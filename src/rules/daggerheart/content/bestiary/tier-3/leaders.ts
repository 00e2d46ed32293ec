import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  chance,
  clear,
  damage,
  dice,
  gain,
  grant,
  mark,
  offer,
  them,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  attack,
  breakFree,
  due,
  passive,
  pcs,
  react,
  resist,
  spotlight,
  standard,
  summon,
  terrifying,
} from '../write';
import { grip, ROLLED, squeeze, untilSpotlit, withOneRoll } from './shared';

export const leaders = (): StatBlock[] => [
  {
    name: 'Deep Dweller',
    tier: 3,
    type: 'leader',
    about: 'A mind-bending lamprey of the drowned ruins, hungry for worship.',
    difficulty: 17,
    thresholds: [22, 42],
    hp: 6,
    stress: 6,
    attack: ['Teeth & Tentacles', '+5', 'close', '3d10+4', 'physical'],
    experiences: { 'Ancient Mysteries': 2, 'Dark Water': 2 },
    features: [
      act(
        'Psychic Blast',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [
            resist(
              ['instinct', 'knowledge'],
              [damage(dice('3d10+4'), 'magic', true), untilSpotlit('Reeling')],
              [mark('stress')],
            ),
          ],
        }),
      ),
      act(
        'Brain Drain',
        action({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: withOneRoll(dice('1d4'), them(mark('stress', ROLLED)), clear('hp', ROLLED)),
        }),
        'Only on someone Vulnerable.',
      ),
      act(
        'Call of the Deep',
        action({
          cost: { fear: 2 },
          steps: [summon('Cursed Merfolk', dice('1d4'), { isSpotlit: true })],
        }),
        'They appear at Far range.',
      ),
      act(
        'Mucosal Contamination',
        attack({
          target: pcs('very-close'),
          steps: [
            grip(
              'Tentacles',
              'severe',
              squeeze('Poison those it holds', damage(dice('3d8'), 'physical', true)),
            ),
            them(
              grant('Slimed', 'scene', {
                conditions: ['Restrained'],
                partOf: 'Tentacles',
                abilities: breakFree(['strength', 'finesse']),
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Demon of Hubris',
    tier: 3,
    type: 'leader',
    about: 'Flawless and cruel, and eager to show you how far you fall short.',
    difficulty: 18,
    thresholds: [18, 36],
    hp: 7,
    stress: 5,
    attack: ['Perfect Spear', '+4', 'very-close', '3d10', 'physical'],
    experiences: { Manipulation: 2 },
    features: [
      terrifying('far'),
      passive(
        'Double or Nothing',
        action({ target: pcs('far'), steps: [them(mark('stress', 2)), clear('stress')] }),
        'A PC who fails may reroll their Fear die. Use this if they fail again.',
      ),
      act(
        'Unparalleled Skill',
        action({ cost: { stress: 1 }, target: pcs('close'), steps: [standard] }),
      ),
      act(
        'The Root of Villainy',
        action({ cost: { fear: 1 }, steps: [spotlight(2)] }),
        'Only other Demons in Far range.',
      ),
      react(
        'You Pale in Comparison',
        due('pc-rolled', ['failed'], { target: pcs('close'), steps: [them(mark('stress'))] }),
      ),
    ],
  },
  {
    name: 'Dryad',
    tier: 3,
    type: 'leader',
    about: 'The forest’s own spirit, who wants intruders gone.',
    difficulty: 16,
    thresholds: [24, 38],
    hp: 8,
    stress: 5,
    attack: ['Deadfall Shortbow', '+4', 'far', '3d10+1', 'physical'],
    experiences: { 'Forest Knowledge': 4 },
    features: [
      act(
        'Bramble Patch',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [
            them(
              grant('In the brambles', 'scene', {
                reminder: 'An attack that deals the Dryad more than 20 damage also lets you leave.',
                abilities: [
                  offer('acts', [], { name: 'Thorns', steps: [damage(dice('2d6+2'), 'physical')] }),
                  ...breakFree(['finesse']),
                ],
              }),
            ),
          ],
        }),
        'It covers Close range around one point.',
      ),
      act(
        'Grow Saplings',
        action({ cost: { fear: 1 }, steps: [summon('Treant Sapling', 3, { isSpotlit: true })] }),
        'They appear at Close range.',
      ),
      react(
        'We Are All One',
        offer('ally-struck', ['defeated'], {
          cost: { fear: 1 },
          steps: [clear('hp', 2), clear('stress', 2)],
        }),
        'The ally must be in Close range.',
      ),
    ],
  },
  {
    name: 'Head Vampire',
    tier: 3,
    type: 'leader',
    about: 'An undead aristocrat, always recruiting.',
    difficulty: 17,
    thresholds: [22, 42],
    hp: 6,
    stress: 6,
    attack: ['Rapier', '+5', 'melee', '2d20+4', 'physical'],
    experiences: { Aristocrat: 3 },
    features: [
      terrifying('far'),
      passive(
        'Look into My Eyes',
        action({ target: pcs('melee'), steps: [resist('instinct', [gain('fear', dice('1d4'))])] }),
        'Whenever someone comes into Melee range.',
      ),
      act(
        'Feed on Followers',
        action({ target: ally('melee'), steps: [them(mark('hp')), clear('hp')] }),
      ),
      act(
        'The Hunt Is On',
        action({ cost: { fear: 2 }, steps: [summon('Vampire', dice('1d4'), { isSpotlit: true })] }),
        'They appear at Far range.',
      ),
      react(
        'Lifesuck',
        due('spotlit', [], {
          target: pcs('very-close', ANY),
          steps: [chance(dice('1d8'), 6, [them(mark('hp'))])],
        }),
      ),
    ],
  },
];
