import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  clear,
  damage,
  dice,
  gain,
  grant,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  tokensOn,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  ADVANTAGE,
  afflict,
  afterRoll,
  combining,
  ghostly,
  inflict,
  neverRestrained,
  summonOneOf,
  sustain,
  theirChoice,
  withTokens,
} from '../tier-1/shared';
import {
  act,
  again,
  attack,
  breakFree,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  resistant,
  spotlight,
  standard,
  summon,
} from '../write';
import { spotlightEach, unleashTheBeast, withOneThrow } from './shared';

// Ranged, support and social adversaries.

const bothKinds = (does: 'resist' | 'immune') => [
  mod(does, 1, { on: ['physical'] }),
  mod(does, 1, { on: ['magic'] }),
];

export const specialists = (): StatBlock[] => [
  {
    name: 'Centaur Warden',
    tier: 2,
    type: 'ranged',
    about: 'A galloping archer who keeps outsiders from unspoiled country.',
    difficulty: 14,
    thresholds: [10, 19],
    hp: 5,
    stress: 3,
    attack: ['Recurved Bow', '+2', 'far', '2d8+4', 'physical'],
    experiences: { Nature: 2, Philosophy: 2 },
    features: [
      passive(
        'Flanking Maneuver',
        offer('roll', ['weapon'], { modifiers: [mod('bonus', 2)] }),
        'When an ally is in Melee range of the target.',
      ),
      leftToGm(
        act(
          'Eye of the Sage',
          attack({ cost: { stress: 1 }, modifiers: [mod('advantage')], steps: [standard] }),
        ),
        'A natural 19 is a critical too: it hits, for 16 more damage.',
      ),
      act(
        'Trample',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          modifiers: [mod('double')],
          steps: [
            resist('agility', [damage(dice('1d6+2'), 'physical'), mark('stress')], [halfDamage]),
          ],
        }),
        'Everyone along a straight gallop.',
      ),
      react(
        'Quick Volley',
        attack({ spend: { of: 'stress' }, target: pcs('far', ANY), steps: [standard] }),
        'One target, and one more for each Stress.',
      ),
    ],
  },
  {
    name: 'Chaos Skull',
    tier: 2,
    type: 'ranged',
    about: 'A cackling, sparkling skull that floats about eating magic.',
    difficulty: 15,
    thresholds: [8, 16],
    hp: 5,
    stress: 4,
    attack: ['Energy Blast', '+2', 'close', '2d8+3', 'magic'],
    features: [
      passive('Levitation', neverRestrained('Levitation'), 'It hovers a few feet up.'),
      passive('Wards', resistant('magic')),
      act(
        'Magic Burst',
        attack({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('2d6+4'), 'magic')],
        }),
      ),
      act(
        'Siphon Magic',
        attack({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [
            ...withOneThrow(
              dice('1d4'),
              them(mark('stress', per('tokens'))),
              clear('stress', per('tokens')),
            ),
            again,
          ],
        }),
        'Only against someone with a Spellcast trait.',
      ),
    ],
  },
  {
    name: 'Courtesan',
    tier: 2,
    type: 'social',
    about: 'A practised charmer in search of the next patron.',
    difficulty: 13,
    thresholds: [7, 13],
    hp: 3,
    stress: 4,
    attack: ['Dagger', '-3', 'melee', '1d4+3', 'physical'],
    experiences: { Manipulation: 3, Socialite: 3 },
    features: [
      react(
        'Searing Glance',
        offer('pc-rolled', ['presence'], {
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            when(
              ['failed'],
              [
                them(mark('stress', 2)),
                inflict('Searing Glance', 'Vulnerable', 'scene', {
                  reminder: 'A social success against the Courtesan ends it.',
                }),
              ],
              [them(mark('stress'))],
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Cult Adept',
    tier: 2,
    type: 'support',
    about: 'A shadow caster of the cult, angling for favor and secrets.',
    difficulty: 14,
    thresholds: [9, 18],
    hp: 4,
    stress: 6,
    attack: ['Rune-Covered Rod', '+2', 'far', '2d4+3', 'magic'],
    experiences: { 'Fallen Lore': 2, Rituals: 2 },
    features: [
      act(
        'Enervating Blast',
        attack({ cost: { fear: 1 }, target: pcs('far'), steps: [standard, them(mark('stress'))] }),
      ),
      act(
        'Shroud of the Fallen',
        action({
          cost: { stress: 1 },
          target: ally('close'),
          steps: [
            sustain('Shrouding'),
            afflict('Protected', 'scene', { partOf: 'Shrouding', passives: bothKinds('resist') }),
          ],
        }),
      ),
      act(
        'Shadow Shackles',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            inflict('Shadow Shackles', 'Restrained', 'scene', {
              reminder: 'With no Hope, you can make no action roll.',
              abilities: [
                auto('roll', ['action'], { steps: [lose('hope')] }),
                ...breakFree(['strength', 'instinct']),
              ],
            }),
          ],
        }),
        'Everyone in Close range of one point.',
      ),
      react(
        'Fear Is Fuel',
        due('pc-rolled', ['failed', 'with-fear'], {
          limit: { per: 'scene', count: 2 },
          steps: [clear('stress')],
        }),
      ),
    ],
  },
  {
    name: 'Entombed Necropriest',
    tier: 2,
    type: 'support',
    about: 'The tomb’s necromancer, whose one duty is that the empress goes on.',
    difficulty: 13,
    thresholds: [8, 16],
    hp: 3,
    stress: 7,
    attack: ['Death Bolt', '+2', 'far', '2d6+2', 'magic'],
    experiences: { 'Dark Magic': 4, Protect: 2 },
    features: [
      act(
        'Invigorate',
        action({
          cost: { stress: 1 },
          target: ally('far', 3),
          steps: [them(grant('Invigorated', 'scene', { ends: ['attack'], passives: [ADVANTAGE] }))],
        }),
      ),
      act(
        'Last Grasp',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            inflict('Last Grasp', 'Restrained', 'scene', {
              reminder: 'Whenever you spend Hope, the GM gains a Fear.',
              abilities: breakFree(['strength']),
            }),
          ],
        }),
        action({ name: 'They spent Hope', steps: [gain('fear')] }),
      ),
      act(
        'Chill Touch',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [standard, them(mark('stress', dice('1d4')))],
        }),
        action({ name: 'It was their last Stress', steps: [gain('fear')] }),
      ),
    ],
  },
  {
    name: 'Guahalan Spirit Singer',
    tier: 2,
    type: 'support',
    about: 'A skin-changing summoner who hides behind animal spirits.',
    difficulty: 14,
    thresholds: [9, 18],
    hp: 4,
    stress: 6,
    attack: ['Spirit Flame', '+2', 'close', '2d6+4', 'magic'],
    experiences: { Ritual: 3, 'Ancient History': 2 },
    features: [
      unleashTheBeast(),
      act(
        'Beast-Caller',
        action({
          cost: { fear: 1 },
          steps: [summon('Guahalan Spirit Beast', dice('2d4')), spotlight(1)],
        }),
        'They appear in Very Close range, and the spotlight is for one of them.',
      ),
      combining(
        act(
          'Rage of Spirits',
          ...spotlightEach({ cost: { stress: 1 } }),
          'Only Spirit Beasts in Very Close range. Each closes with the nearest character, for a standard attack.',
        ),
      ),
      react(
        'Spiritual Sacrifice',
        offer('taking', [], { cost: { fear: 1 }, modifiers: [mod('negate')] }),
        action({ name: 'The beast falls', target: ally('very-close'), steps: [them(mark('hp'))] }),
        'It must give up a Spirit Beast in Very Close range.',
      ),
    ],
  },
  {
    name: 'Merchant Baron',
    tier: 2,
    type: 'social',
    about: 'The head of a trading empire, sure that anyone can be bought.',
    difficulty: 15,
    thresholds: [9, 19],
    hp: 5,
    stress: 3,
    attack: ['Rapier', '-2', 'melee', '1d6+2', 'physical'],
    experiences: { Nobility: 2, Trade: 2 },
    features: [
      act(
        'Everyone Has a Price',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist(
              'presence',
              [
                theirChoice('Everyone Has a Price', {
                  Stress: [mark('stress', 2)],
                  Deal: [remind('You take the dangerous bargain.')],
                }),
              ],
              [],
              17,
            ),
          ],
        }),
      ),
      act(
        'The Best Muscle Money Can Buy',
        action({
          cost: { stress: 1 },
          limit: ONCE_A_SCENE,
          options: summonOneOf(
            ['Bladed Guard', 'Sellsword', 'Harrier', 'Weaponmaster'],
            dice('1d4+1'),
          ),
        }),
        'They arrive at Far range. Any of tier 1 will do.',
      ),
    ],
  },
  {
    name: 'Royal Advisor',
    tier: 2,
    type: 'social',
    about: 'The whisper behind the throne, with evidence made to order.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 3,
    stress: 3,
    attack: ['Wand', '-3', 'far', '1d4+3', 'physical'],
    experiences: { Administration: 3, Courtier: 3 },
    features: [
      passive(
        'Devastating Retort',
        afterRoll(['action'], them(mark('stress'))),
        'When an action roll aimed at it comes to less than 17.',
      ),
      act(
        'Bend Ears',
        action({
          cost: { stress: 1 },
          steps: [
            remind(
              'An NPC in Melee range comes round on one matter, unless it goes against their motives.',
            ),
          ],
        }),
      ),
      act(
        'Scapegoat',
        action({
          cost: { fear: 1 },
          steps: [
            remind(
              'A crowd or a notable turns on whoever it blames, until a Presence Roll (17) clears them.',
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Spectral Archer',
    tier: 2,
    type: 'ranged',
    about: 'A ghost with a bow, who cannot rest while its charge is in danger.',
    difficulty: 13,
    thresholds: [6, 14],
    hp: 3,
    stress: 3,
    attack: ['Longbow', '+3', 'far', '2d10+2', 'physical'],
    experiences: { 'Ancient Knowledge': 2 },
    features: [
      ghostly('Ghost'),
      act(
        'Pick Your Target',
        attack({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [damage(dice('2d8+12'), 'physical')],
        }),
        'Only someone with two other characters in Very Close range.',
      ),
    ],
  },
  {
    name: 'Spy',
    tier: 2,
    type: 'social',
    about: 'Someone’s agent, always within earshot and ready to run.',
    difficulty: 15,
    thresholds: [8, 17],
    hp: 4,
    stress: 3,
    attack: ['Dagger', '-2', 'melee', '2d6+3', 'physical'],
    experiences: { Espionage: 3 },
    features: [
      act(
        'Gathering Secrets',
        action({
          cost: { fear: 1 },
          steps: [remind('Say how it knows a secret of someone here.')],
        }),
      ),
      react(
        'Fly on the Wall',
        action({ cost: { stress: 1 }, steps: [remind('It has been listening all along.')] }),
        action({ name: 'It escapes to report', steps: [gain('fear', dice('1d4'))] }),
        'When the party discusses something delicate.',
      ),
    ],
  },
  {
    name: 'War Wizard',
    tier: 2,
    type: 'ranged',
    about: 'A campaign mage who breaks battle lines, and is always after more power.',
    difficulty: 16,
    thresholds: [11, 23],
    hp: 5,
    stress: 6,
    attack: ['Staff', '+4', 'far', '2d10+4', 'magic'],
    experiences: { 'Magical Knowledge': 2, Strategize: 2 },
    features: [
      passive(
        'Battle Teleport',
        action({ cost: { stress: 1 }, steps: [remind('It teleports up to Far range.')] }),
        'Before or after a standard attack.',
      ),
      act(
        'Refresh Warding Sphere',
        action({ cost: { stress: 1 }, steps: [tokensOn('Warding Sphere', 1)] }),
      ),
      act(
        'Eruption',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'agility',
              [damage(dice('2d10'), 'physical'), remind('They are thrown clear of the area.')],
              [halfDamage],
              14,
            ),
          ],
        }),
        'Very Close range around one point, which becomes impassable.',
      ),
      act(
        'Arcane Artillery',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, ANY),
          steps: [resist('agility', [damage(dice('2d12'), 'magic')], [halfDamage])],
        }),
        'Everyone in the scene.',
      ),
      withTokens(
        1,
        react(
          'Warding Sphere',
          mod('holds-tokens'),
          due('struck', ['attack'], {
            cost: { tokens: 1 },
            target: pcs('close'),
            steps: [damage(dice('2d6'), 'magic')],
          }),
        ),
      ),
    ],
  },
];
