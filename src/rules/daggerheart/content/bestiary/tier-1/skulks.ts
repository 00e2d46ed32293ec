import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  chance,
  damage,
  dice,
  gain,
  grant,
  mark,
  mod,
  offer,
  remind,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  attack,
  breakFree,
  due,
  held,
  passive,
  pcs,
  react,
  resist,
  shredArmor,
  slow,
  stance,
  standard,
  summon,
} from '../write';
import {
  ADVANTAGE,
  afflict,
  against,
  ALSO_UP_CLOSE,
  flees,
  hides,
  inflict,
  insteadOfStandard,
  STRESS_TO_ACT,
  sustain,
  vulnerableNearby,
} from './shared';

const acidicForm = () =>
  passive('Acidic Form', auto('damage', ['attack'], { steps: [shredArmor()] }));

const split = (into: string) =>
  react(
    'Split',
    action({
      cost: { fear: 1 },
      fromHp: 3,
      steps: [summon(into, 2, { isReplacing: true, isSpotlit: true })],
    }),
  );

export const skulks = (): StatBlock[] => [
  {
    name: 'Ahuizotl',
    tier: 1,
    type: 'skulk',
    about: 'A river hound with a hand on its tail, for pulling people under.',
    difficulty: 12,
    thresholds: [5, 9],
    hp: 4,
    stress: 3,
    attack: ['Bite', '+2', 'melee', '1d6+2', 'physical'],
    experiences: { Stealth: 2, Swimming: 2 },
    features: [
      passive(
        'Aquatic Attacker',
        offer('roll', ['attack'], { modifiers: [mod('advantage'), mod('damage', dice('1d6'))] }),
        'When it strikes from the water.',
      ),
      act(
        'Tail Swat',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('1d8+2'), 'physical')],
        }),
      ),
      act(
        'Drag and Bag',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [inflict('Dragged', 'Restrained', 'temporary')],
        }),
        against('Dragged', 'roll', mod('advantage')),
        'The target is pulled to Melee range.',
      ),
    ],
  },
  {
    name: 'Dire Wolf',
    tier: 1,
    type: 'skulk',
    about: 'An outsized wolf that circles and harries with its pack.',
    difficulty: 12,
    thresholds: [5, 9],
    hp: 4,
    stress: 3,
    attack: ['Claws', '+2', 'melee', '1d6+2', 'physical'],
    experiences: { 'Keen Senses': 3 },
    features: [
      passive(
        'Pack Tactics',
        insteadOfStandard(dice('1d6+5'), gain('fear')),
        'When another Dire Wolf is in Melee range of the target.',
      ),
      act(
        'Hobbling Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            damage(dice('3d4+10'), 'physical', true),
            inflict('Hobbled', 'Vulnerable', 'ended', { ends: ['hp-cleared'] }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Elk',
    tier: 1,
    type: 'skulk',
    about: 'A wary grazer that would sooner run than fight.',
    difficulty: 13,
    thresholds: [4, 8],
    hp: 3,
    stress: 2,
    attack: ['Antlers', '+0', 'melee', '1d8+1', 'physical'],
    experiences: { 'Keen Senses': 3, Run: 3 },
    features: [
      passive(
        'Headbutt',
        insteadOfStandard(dice('1d12+2')),
        'After a run from Close range or beyond.',
      ),
      react(
        'Bolt',
        auto('taking', ['wounded'], {
          steps: [when(['defeated'], [], [chance(dice('1d20'), 10, [], [flees])])],
        }),
        action({ name: 'After Stress', steps: [chance(dice('1d20'), 10, [], [flees])] }),
      ),
    ],
  },
  {
    name: 'Falcon',
    tier: 1,
    type: 'skulk',
    about: 'A swift raptor that watches from on high, then drops.',
    difficulty: 12,
    thresholds: [5, 8],
    hp: 3,
    stress: 3,
    attack: ['Talons', '+2', 'melee', '1d6+1', 'physical'],
    experiences: { 'Keen Senses': 4, Fly: 3 },
    features: [
      passive('Nimble Flyer', stance('Nimble Flyer', mod('difficulty', 3)), 'While it flies.'),
      act(
        'Dive Bomb',
        attack({
          cost: { stress: 1 },
          modifiers: [mod('bonus', 2), mod('damage', 2)],
          steps: [standard],
        }),
        'From above.',
      ),
    ],
  },
  {
    name: 'Green Ooze',
    tier: 1,
    type: 'skulk',
    about: 'A creeping heap of acid jelly that swallows things and divides.',
    difficulty: 8,
    thresholds: [5, 10],
    hp: 5,
    stress: 2,
    attack: ['Ooze Appendage', '+1', 'melee', '1d6+1', 'magic'],
    experiences: { Camouflage: 3 },
    features: [
      slow(),
      acidicForm(),
      act(
        'Envelop',
        attack({
          target: pcs('melee'),
          steps: [
            standard,
            them(mark('stress', 2)),
            sustain('Enveloping', 'severe'),
            them(grant('Enveloped', 'scene', { partOf: 'Enveloping', abilities: [STRESS_TO_ACT] })),
          ],
        }),
      ),
      split('Tiny Green Ooze'),
    ],
  },
  {
    name: 'Harpy',
    tier: 1,
    type: 'skulk',
    about: 'A reeking, shrieking bird with a human face and a nest to defend.',
    difficulty: 12,
    thresholds: [3, 7],
    hp: 3,
    stress: 3,
    attack: ['Talons', '+0', 'melee', '1d8+1', 'physical'],
    experiences: { Islands: 3 },
    features: [
      passive('Toxic Aura', vulnerableNearby('Toxic Aura'), 'It affects everyone but Harpies.'),
      act(
        'Swooping Attack',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [damage(dice('3d6'), 'physical')],
        }),
        'It flies straight, up to Far range, past the target.',
      ),
    ],
  },
  {
    name: 'Jagged Knife Shadow',
    tier: 1,
    type: 'skulk',
    about: 'The gang’s knife in the dark, who picks off whoever strays.',
    difficulty: 12,
    thresholds: [4, 8],
    hp: 3,
    stress: 3,
    attack: ['Daggers', '+1', 'melee', '1d4+4', 'physical'],
    experiences: { Intrusion: 3 },
    features: [
      passive('Backstab', mod('instead', dice('1d6+6'), { on: ['weapon', 'with-advantage'] })),
      act('Cloaked', action({ steps: [hides('Cloaked', { passives: [ADVANTAGE] })] })),
    ],
  },
  {
    name: 'Kelpie',
    tier: 1,
    type: 'skulk',
    about: 'A river shapeshifter, often a lovely horse, that lures travellers in to drown.',
    difficulty: 12,
    thresholds: [4, 8],
    hp: 3,
    stress: 5,
    attack: ['Hooves', '-2', 'very-close', '1d8+2', 'physical'],
    experiences: { Entanglement: 3, 'Mind Reader': 3 },
    features: [
      passive(
        'Captivating',
        action({ target: pcs('melee'), steps: [them(mark('stress'))] }),
        'When someone leaves its Melee range.',
      ),
      passive(
        "Heart's Desire",
        'After a hundred heartbeats of watching someone, it knows what shape they would love best.',
      ),
      act(
        'Shapeshifter',
        action({
          cost: { stress: 1 },
          steps: [remind('It becomes anything smaller than a wagon.')],
        }),
        'Whoever finds that shape alluring has disadvantage on rolls against it.',
      ),
      act(
        'Enchant',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [
            resist('instinct', [
              afflict('Enchanted', 'ended', {
                ends: ['damaged'],
                reminder: 'You trust the Kelpie, and obey it in all but your deepest morals.',
              }),
            ]),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Octopus',
    tier: 1,
    type: 'skulk',
    about: 'Eight arms and a beak, after fish and a way out.',
    difficulty: 12,
    thresholds: [3],
    hp: 2,
    stress: 3,
    attack: ['Beak', '-1', 'melee', '1d6', 'physical'],
    experiences: { Dexterity: 3, Water: 3 },
    features: [
      act(
        'Grapple',
        attack({
          target: pcs('close'),
          steps: [held('Grapple', ['Restrained', 'Vulnerable'], ['strength'])],
        }),
      ),
      act(
        'Squirt Ink',
        action({
          cost: { stress: 1 },
          steps: [
            remind('Ink fills Very Close range: slippery on land, and blocking sight underwater.'),
          ],
        }),
        action({
          name: 'Cross the ink',
          target: pcs('very-close', ANY),
          steps: [
            resist('agility', [
              inflict('Slipped', 'Vulnerable', 'scene', {
                reminder: 'It ends when you leave the ink.',
              }),
            ]),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Panther',
    tier: 1,
    type: 'skulk',
    about: 'A big cat that follows unseen until it can pounce.',
    difficulty: 14,
    thresholds: [5, 10],
    hp: 4,
    stress: 3,
    attack: ['Teeth and Claws', '+2', 'melee', '1d8+1', 'physical'],
    experiences: { 'Keen Senses': 3, Slink: 3 },
    features: [
      passive('Shadow Stalker', mod('bonus', 2, { on: ['attack', 'from-hiding'] })),
      act(
        'Pouncing Strike',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [damage(dice('1d12+2'), 'physical')],
        }),
        'It leaps to Melee range.',
      ),
    ],
  },
  {
    name: 'Red Ooze',
    tier: 1,
    type: 'skulk',
    about: 'A heap of burning jelly that feeds, divides and spreads fire.',
    difficulty: 10,
    thresholds: [6, 11],
    hp: 5,
    stress: 3,
    attack: ['Ooze Appendage', '+1', 'melee', '1d8+3', 'magic'],
    experiences: { Camouflage: 3 },
    features: [
      passive(
        'Creeping Fire',
        'It moves only Very Close range, and sets light to what it touches.',
      ),
      act(
        'Ignite',
        attack({
          target: pcs('very-close'),
          steps: [
            damage(dice('1d8'), 'magic'),
            afflict('Ignited', 'ended', {
              reminder: 'It burns at each action roll.',
              abilities: [
                offer('acts', [], { name: 'Burn', steps: [damage(dice('1d4'), 'magic')] }),
                ...breakFree(['finesse'], 14),
              ],
            }),
          ],
        }),
      ),
      split('Tiny Red Ooze'),
    ],
  },
  {
    name: 'Tiny Green Ooze',
    tier: 1,
    type: 'skulk',
    about: 'A blob of acid jelly, sneaking up on its next meal.',
    difficulty: 14,
    thresholds: [4],
    hp: 2,
    stress: 1,
    attack: ['Ooze Appendage', '-1', 'melee', '1d4+1', 'magic'],
    features: [acidicForm()],
  },
  {
    name: 'Tiny Red Ooze',
    tier: 1,
    type: 'skulk',
    about: 'A blob of burning jelly that scorches whoever hits it.',
    difficulty: 11,
    thresholds: [5],
    hp: 2,
    stress: 1,
    attack: ['Ooze Appendage', '-1', 'melee', '1d4+2', 'magic'],
    features: [
      react(
        'Burning',
        due('struck', ['melee'], {
          target: pcs('melee'),
          steps: [damage(dice('1d6'), 'magic', true)],
        }),
        ALSO_UP_CLOSE,
      ),
    ],
  },
];
