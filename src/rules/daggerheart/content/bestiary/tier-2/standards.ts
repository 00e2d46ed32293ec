import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  byHand,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  mark,
  mod,
  offer,
  per,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  afflict,
  DEATH_MOVE_NOTE,
  difficultyForEach,
  ghostly,
  inflict,
  STRESS_TO_ACT,
  sustain,
} from '../tier-1/shared';
import {
  act,
  attack,
  due,
  held,
  leftToGm,
  passive,
  pcs,
  react,
  resist,
  resistant,
  spotlight,
  standard,
  summon,
  untilHope,
} from '../write';
import {
  addsToAttacks,
  berserkerRage,
  DEATH_MOVE,
  forEach,
  packFury,
  unleashTheBeast,
} from './shared';

const SWALLOW = [
  sustain(
    'Swallowing',
    'major',
    due('spotlit', [], {
      name: 'Digest the Swallowed',
      target: pcs('melee', ANY),
      steps: [them(mark('hp'))],
    }),
  ),
  afflict('Swallowed', 'scene', { conditions: ['Restrained'], partOf: 'Swallowing' }),
];

const STINGS = damage(dice('d8', 'own-hp'), 'physical', true);

export const standards = (): StatBlock[] => [
  {
    name: 'Basilisk',
    tier: 2,
    type: 'standard',
    about: 'A slow, six-legged lizard that stares its food to stone.',
    difficulty: 14,
    thresholds: [8, 19],
    hp: 4,
    stress: 4,
    attack: ['Jaws & Claws', '+1', 'melee', '2d6+4', 'physical'],
    features: [
      act(
        'Petrify',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            sustain('Staring'),
            resist(
              'instinct',
              [afflict('Stiff', 'rest', { partOf: 'Staring', abilities: [STRESS_TO_ACT] })],
              [mark('stress')],
            ),
          ],
        }),
        action({
          name: 'Against the Stiff',
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            resist(
              'instinct',
              [
                end('Stiff'),
                afflict('Petrified', 'ended', {
                  reminder: 'You cannot act. Only Basilisk saliva ends it.',
                }),
              ],
              [mark('stress')],
            ),
          ],
        }),
      ),
      act(
        'CRONCH!',
        action({ cost: { stress: 1 }, target: pcs('melee'), steps: [DEATH_MOVE] }),
        'Only a Petrified target.',
        DEATH_MOVE_NOTE,
      ),
    ],
  },
  {
    name: 'Berserker Initiate',
    tier: 2,
    type: 'standard',
    about: 'A warrior half turned to beast by ritual brews, running with the pack.',
    difficulty: 13,
    thresholds: [9, 18],
    hp: 4,
    stress: 3,
    attack: ['Tooth & Claw', '+1', 'melee', '2d10', 'physical'],
    experiences: { Hunt: 3 },
    features: [packFury(), berserkerRage(4)],
  },
  {
    name: 'Elite Soldier',
    tier: 2,
    type: 'standard',
    about: 'A seasoned retainer who hopes that loyalty will be rewarded.',
    difficulty: 15,
    thresholds: [9, 18],
    hp: 4,
    stress: 3,
    attack: ['Spear', '+1', 'very-close', '2d8+4', 'physical'],
    features: [
      act(
        'Reinforce',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('2d10+2'), 'physical')],
        }),
        offer('dealt', ['own'], {
          name: 'Steady the ally',
          target: ally('melee'),
          steps: [them(clear('stress'))],
        }),
        'It first moves to Melee range of an ally.',
      ),
      react(
        "Vassal's Loyalty",
        action({
          cost: { stress: 1 },
          steps: [byHand('It steps to the noble’s side. Move their damage to the Soldier.')],
        }),
        'When a knight or a noble in Very Close range would take damage.',
      ),
    ],
  },
  {
    name: 'Entombed Elite Guard',
    tier: 2,
    type: 'standard',
    about: 'A soldier buried with the empress, still keeping rank against robbers.',
    difficulty: 15,
    thresholds: [9, 18],
    hp: 4,
    stress: 3,
    attack: ['Curved Blade', '+2', 'melee', '2d10+2', 'physical'],
    experiences: { Soldier: 3 },
    features: [
      passive(
        'Battle Formation',
        ...difficultyForEach(),
        'Keep a token here for each ally in Very Close range.',
      ),
      act(
        'Javelin',
        attack({ target: pcs('very-far'), steps: [damage(dice('2d6+2'), 'physical')] }),
      ),
    ],
  },
  {
    name: 'Failed Experiment',
    tier: 2,
    type: 'standard',
    about: 'A necromancer’s lopsided mistake, loose and hungry.',
    difficulty: 13,
    thresholds: [12, 23],
    hp: 3,
    stress: 3,
    attack: ['Bite and Claw', '+1', 'melee', '2d6+5', 'physical'],
    experiences: { Copycat: 3 },
    features: [
      passive('Warped Fortitude', resistant('physical')),
      passive(
        'Overwhelm',
        offer('damage', ['attack'], { modifiers: [mod('double')] }),
        'When the target has another adversary in Very Close range.',
      ),
      act(
        'Lurching Lunge',
        action({ cost: { stress: 1 }, steps: [spotlight(1)] }),
        'The spotlight is for the Experiment.',
      ),
    ],
  },
  {
    name: 'Guahalan Shifter',
    tier: 2,
    type: 'standard',
    about: 'A masked warrior, part animal, who fights best among kin.',
    difficulty: 15,
    thresholds: [9, 18],
    hp: 4,
    stress: 3,
    attack: ['Warclub', '+1', 'melee', '2d8+4', 'physical'],
    experiences: { Hunter: 2, Trapper: 2 },
    features: [
      unleashTheBeast(),
      act(
        'Pack Attack',
        attack({ cost: { stress: 1 }, steps: [standard] }),
        forEach('damage', ['own'], { name: 'Another Shifter' }),
        'Once for each other Shifter that the target has in Very Close range.',
      ),
    ],
  },
  {
    name: 'Hive Walker',
    tier: 2,
    type: 'standard',
    about: 'A dead body worked from within by meat-eating bees.',
    difficulty: 12,
    thresholds: [11, 24],
    hp: 3,
    stress: 3,
    attack: ['Rotting Fist', '+1', 'melee', '2d6+3', 'physical'],
    experiences: { 'Meat Eater': 2 },
    features: [
      act(
        'Blood Honey',
        action({
          target: pcs('close', ANY),
          steps: [
            resist('agility', [
              damage(dice('2d8'), 'magic'),
              inflict('Blood Honey', 'Restrained', 'temporary'),
            ]),
          ],
        }),
        'Everyone in a line from it.',
      ),
      react(
        'Bee-Ruption',
        due('struck', ['wounded'], {
          target: pcs('very-close', ANY),
          steps: [resist('instinct', [STINGS])],
        }),
        action({ name: 'Sting the Restrained', target: pcs('very-close', ANY), steps: [STINGS] }),
        'The Restrained get no roll.',
      ),
    ],
  },
  {
    name: 'Ravenous Mockery',
    tier: 2,
    type: 'standard',
    about: 'It looks like furniture until someone is close enough to swallow.',
    difficulty: 14,
    thresholds: [8, 19],
    hp: 4,
    stress: 4,
    attack: ['Gnashing Teeth', '+1', 'melee', '2d6+4', 'physical'],
    experiences: { Mimicry: 5, Hungry: 3 },
    features: [
      act(
        'Tongue Attack',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [held('Tongue-Tied', ['Restrained'], ['strength'])],
        }),
        attack({ name: 'Devour at once', cost: { fear: 1 }, target: pcs('melee'), steps: SWALLOW }),
        'A hit pulls the target to Melee range, where it can be devoured at once.',
      ),
      act('Devour', attack({ target: pcs('melee'), steps: SWALLOW })),
      act(
        'Never Just One',
        action({ cost: { fear: 1 }, steps: [summon('Ravenous Mockery', 1, { isSpotlit: true })] }),
        'It was some other object all along.',
      ),
    ],
  },
  {
    name: 'Rust Eater',
    tier: 2,
    type: 'standard',
    about: 'A huge roach that sniffs out good steel, and ruins it for food.',
    difficulty: 12,
    thresholds: [10, 18],
    hp: 5,
    stress: 2,
    attack: ['Bite', '+1', 'melee', '2d6+4', 'physical'],
    experiences: { Snuffle: 3 },
    features: [
      passive(
        'Stifling Pheromones',
        due('pc-rolled', ['action'], {
          target: pcs('very-close'),
          steps: [resist('instinct', [mark('stress')])],
        }),
      ),
      passive(
        'Rust Touch',
        offer('struck', ['attack', 'weapon'], {
          target: pcs('melee'),
          steps: [
            byHand('Make the metal weapon’s damage die one size smaller. Below a d4, it crumbles.'),
          ],
        }),
        action({ name: 'Eat the rust', steps: [clear('hp')] }),
        'It eats any weapon that crumbles.',
      ),
    ],
  },
  {
    name: 'Scarecrow',
    tier: 2,
    type: 'standard',
    about: 'Rags and straw with a soul caught inside, and a dreadful stare.',
    difficulty: 15,
    thresholds: [7, 15],
    hp: 4,
    stress: 3,
    attack: ['Sickle', '+1', 'melee', '2d6+1', 'physical'],
    experiences: { Birds: 2, Fields: 2 },
    features: [
      leftToGm(passive('Made of Straw', resistant('physical')), 'Double any damage from fire.'),
      act(
        'Terror Vision',
        action({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('2d8'), 'magic'), untilHope('Terror Vision', ['Vulnerable'])],
        }),
      ),
    ],
  },
  {
    name: 'Spectral Guardian',
    tier: 2,
    type: 'standard',
    about: 'A ghostly sentry whom duty will not let go.',
    difficulty: 15,
    thresholds: [7, 15],
    hp: 4,
    stress: 3,
    attack: ['Spear', '+1', 'very-close', '2d8+1', 'physical'],
    experiences: { 'Ancient Knowledge': 2 },
    features: [
      ghostly('Ghost'),
      act(
        'Grave Blade',
        attack({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('2d10+6'), 'physical'), them(mark('stress'))],
        }),
      ),
    ],
  },
  {
    name: 'Urco',
    tier: 2,
    type: 'standard',
    about: 'A black dog from beyond the grave, which grows fat on dread.',
    difficulty: 15,
    thresholds: [9, 18],
    hp: 4,
    stress: 3,
    attack: ['Black Fang', '+1', 'melee', '2d8+4', 'magic'],
    experiences: { Omens: 3, Stealth: 3 },
    features: [
      passive(
        'Fearmonger',
        due('pc-rolled', ['failed', 'with-hope'], { steps: [gain('fear')] }),
        'Only if the roller is in Very Close range.',
      ),
      passive('Terror-Fueled', ...addsToAttacks(per('fear'))),
      act(
        'Fear Eater',
        action({
          spend: { of: 'fear' },
          steps: [
            when(['no-stress'], [clear('hp', per('spent'))], [clear('stress', per('spent'))]),
          ],
        }),
      ),
      react(
        'Baleful Gaze',
        offer('struck', ['attack'], {
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            them(
              grant('Baleful Gaze', 'scene', {
                tokens: { amount: 1 },
                stacks: true,
                passives: [mod('thresholds', per('tokens', -1))],
              }),
            ),
          ],
        }),
      ),
    ],
  },
];
