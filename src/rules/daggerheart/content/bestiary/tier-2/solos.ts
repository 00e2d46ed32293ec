import type { Step } from '../../../abilities/ability';
import { ANY } from '../../../abilities/amount';
import {
  action,
  allies,
  ally,
  auto,
  byHand,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  halfDamage,
  lose,
  mark,
  mod,
  offer,
  per,
  setTokens,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  afflict,
  against,
  DEATH_MOVE_NOTE,
  inflict,
  knockedOver,
  rollAndShow,
  sustain,
  vulnerableNearby,
  withTokens,
} from '../tier-1/shared';
import {
  act,
  ATTACK,
  attack,
  breakFree,
  countdown,
  due,
  held,
  leftToGm,
  momentum,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  relentless,
  resist,
  stance,
  standard,
  startsAt,
  untilHope,
} from '../write';
import { addsToAttacks } from './shared';

const bothKinds = (does: 'resist' | 'immune') => [
  mod(does, 1, { on: ['physical'] }),
  mod(does, 1, { on: ['magic'] }),
];

const AT_THE_GLOWING = against('Glowing', 'roll', mod('advantage'));

const ray = (name: string, ...steps: Step[]) => action({ name, target: pcs('far'), steps });

export const solos = (): StatBlock[] => [
  {
    name: 'Battle Box',
    tier: 2,
    type: 'solo',
    about: 'A runed cube that plays at being furniture, with a weapon on every face.',
    difficulty: 15,
    thresholds: [10, 20],
    hp: 8,
    stress: 6,
    attack: ['Slam', '+2', 'melee', '2d6+3', 'physical'],
    experiences: { Camouflage: 2 },
    features: [
      relentless(2),
      act(
        'Randomized Tactics',
        mod('holds-tokens', 6),
        action({ cost: { stress: 1 }, steps: [rollAndShow(dice('1d6'))] }),
        attack({ name: 'Mana Beam', target: pcs('far'), steps: [damage(dice('2d10+2'), 'magic')] }),
        attack({
          name: 'Fire Jets',
          target: pcs('close', ANY),
          steps: [damage(dice('2d8'), 'physical')],
        }),
        attack({
          name: 'Trample',
          target: pcs('close', ANY),
          steps: [damage(dice('1d6+5'), 'physical'), untilHope('Trampled', ['Vulnerable'])],
        }),
        action({
          name: 'Shocking Gas',
          target: pcs('close', ANY),
          steps: [resist('finesse', [mark('stress', 3)])],
        }),
        action({
          name: 'Stunning Clap',
          target: pcs('very-close', ANY),
          steps: [
            sustain('Ringing'),
            resist('strength', [
              inflict('Stunning Clap', 'Vulnerable', 'scene', { partOf: 'Ringing' }),
            ]),
          ],
        }),
        action({
          name: 'Psionic Whine',
          target: pcs('close', ANY),
          steps: [resist('presence', [damage(dice('2d4+9'), 'magic', true)])],
        }),
        'Then use what it rolled: 1 Mana Beam, 2 Fire Jets, 3 Trample, 4 Shocking Gas, 5 Stunning Clap, 6 Psionic Whine.',
      ),
      react(
        'Overcharge',
        offer('damage', ['attack'], {
          cost: { stress: 1 },
          modifiers: [mod('damage', dice('1d6'))],
          steps: [gain('fear')],
        }),
      ),
      react(
        'Death Quake',
        due('dying', [], {
          target: pcs('close', ANY),
          steps: [resist('instinct', [damage(dice('2d8+1'), 'magic')])],
        }),
      ),
    ],
  },
  {
    name: 'Entombed Cat Beast',
    tier: 2,
    type: 'solo',
    about: 'A tall skeleton with a panther’s skull, all speed and fury.',
    difficulty: 15,
    thresholds: [12, 23],
    hp: 7,
    stress: 3,
    attack: ['Razor Claws', '+2', 'very-close', '2d12+2', 'physical'],
    experiences: { Feral: 2 },
    features: [
      relentless(3),
      passive(
        'Bloody Strike',
        auto('damage', ['attack'], {
          steps: [them(when(['severe', 'no-armor-marked'], [mark('hp')]))],
        }),
        'It is for whoever marks 3 HP or more. Put it right if a feature, or armor against Massive damage, changed that count.',
      ),
      leftToGm(
        act(
          'Screeching Caterwaul',
          action({
            cost: { stress: 1 },
            target: pcs('far', ANY),
            steps: [resist('presence', [untilHope('Rattled', ['Rattled'])])],
          }),
          auto('damage', ['attack'], {
            against: 'Rattled',
            steps: [them(end('Rattled'))],
          }),
        ),
        'Against a Rattled target, roll its damage twice and keep the better.',
      ),
      react(
        'I Alone',
        offer('arrives', [], {
          target: ally(undefined, ANY),
          steps: [them(mark('hp', ANY)), them(gain('fear'))],
        }),
      ),
      react(
        'Vicious Reprisal',
        offer('struck', ['attack'], {
          cost: { stress: 1 },
          target: pcs('very-close'),
          roll: ATTACK,
          steps: [standard],
        }),
      ),
    ],
  },
  {
    name: 'Giant Octopus',
    tier: 2,
    type: 'solo',
    about: 'A clever sea monster that picks sailors off decks.',
    difficulty: 14,
    thresholds: [13, 26],
    hp: 10,
    stress: 5,
    attack: ['Arm Whip', '+3', 'close', '2d10', 'physical'],
    experiences: { Intelligent: 3 },
    features: [
      relentless(3),
      withTokens(
        8,
        passive(
          'Armed and Dangerous',
          mod('holds-tokens', 8),
          offer('damage', ['weapon'], {
            while: 'holding-tokens',
            modifiers: [mod('damage', per('tokens'))],
            steps: [tokens(-1)],
          }),
        ),
      ),
      act(
        'Grapple',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [
            held('Grappled', ['Grappled', 'Restrained', 'Vulnerable'], ['strength', 'finesse']),
          ],
        }),
      ),
      act(
        'Crush',
        action({
          cost: { stress: 1 },
          target: pcs(),
          steps: [damage(dice('3d8'), 'physical', true)],
        }),
        'Only someone it has Grappled.',
      ),
    ],
  },
  {
    name: 'Gobstalker',
    tier: 2,
    type: 'solo',
    about: 'A greedy floating ball of eyes and teeth, whose tongues shoot rays.',
    difficulty: 15,
    thresholds: [10, 20],
    hp: 8,
    stress: 6,
    attack: ['Mouth Tentacles', '+2', 'very-close', '2d6+3', 'physical'],
    experiences: { Magic: 3 },
    features: [
      relentless(3),
      passive(
        'Anti-Mystica-Halitosis',
        'In Close range of it, anything that deals magic damage or works magic simply fails.',
      ),
      act(
        'Tentacle Rays',
        mod('holds-tokens', 8),
        attack({ cost: { stress: 1 }, target: pcs('far'), steps: [rollAndShow(dice('1d8'))] }),
        action({ name: 'Choose the ray', cost: { fear: 1 }, steps: [setTokens(0)] }),
        ray(
          'Beguile',
          afflict('Beguiled', 'ended', {
            reminder:
              'It is your friend, and you cannot attack it. When anyone rolls with Fear, attack whom it chooses or hold back.',
            abilities: [
              offer('acts', [], { name: 'Hold back', steps: [mark('stress')] }),
              ...breakFree(['instinct'], 16),
            ],
          }),
        ),
        action({
          name: 'Corrode',
          target: pcs('far'),
          modifiers: [mod('double')],
          steps: [
            them(
              when(['no-armor-left'], [damage(dice('2d8'), 'magic')], [mark('armor'), halfDamage]),
            ),
          ],
        }),
        ray(
          'Doom',
          byHand('The target marks all their HP, less one for each Hope that they spend.'),
        ),
        ray(
          'Hypnosis',
          afflict('Deep Trance', 'ended', {
            ends: ['damaged'],
            reminder: 'You can only try to wake.',
            abilities: breakFree(['presence'], 16),
          }),
        ),
        ray(
          'Paralyze',
          them(
            grant('Paralyzed', 'ended', {
              conditions: ['Vulnerable', 'Restrained'],
              abilities: [action({ cost: { stress: 2 }, steps: [end()] })],
            }),
          ),
        ),
        ray('Sear', damage(dice('2d8'), 'magic', true)),
        ray(
          'Scare',
          afflict('Scared', 'ended', {
            reminder: 'You can only flee, or try to shake it off.',
            abilities: [
              offer('acts', [], { name: 'The GM spent a Fear', steps: [mark('stress')] }),
              ...breakFree(['presence'], 16),
            ],
          }),
        ),
        ray(
          'Slow',
          inflict('Slow', 'Vulnerable', 'ended', {
            abilities: [
              action({ cost: { hope: 2 }, steps: [end()] }),
              offer('acts', [], { name: 'Move', steps: [mark('stress')] }),
            ],
          }),
        ),
        'On a hit, use the ray that it rolled, or pay to choose: 1 Beguile, 2 Corrode, 3 Doom, 4 Hypnosis, 5 Paralyze, 6 Sear, 7 Scare, 8 Slow.',
      ),
      react(
        'Leech Lick',
        offer('dealt', ['weapon', 'wounded'], {
          cost: { fear: 1 },
          steps: [clear('stress', per('marked'))],
        }),
      ),
    ],
  },
  {
    name: 'Gorgon',
    tier: 2,
    type: 'solo',
    about: 'A snake-haired archer who was left in peace, until now.',
    difficulty: 15,
    thresholds: [13, 25],
    hp: 9,
    stress: 3,
    attack: ['Sunsear Shortbow', '+4', 'far', '2d20+3', 'magic'],
    experiences: { Stealth: 3 },
    features: [
      relentless(2),
      passive(
        'Sunsear Arrows',
        auto('damage', ['weapon'], {
          steps: [
            afflict('Glowing', 'scene', {
              reminder: 'Attacks on you have advantage.',
              passives: [mod('unhindered', 1, { names: ['Hidden'] })],
            }),
            allies(grant('Against the Glowing', 'scene', { abilities: [AT_THE_GLOWING] })),
          ],
        }),
        AT_THE_GLOWING,
        'Give the advantage yourself to an adversary that arrives later.',
      ),
      act(
        'Crown of Serpents',
        attack({
          successCost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('2d10+4'), 'physical'), them(mark('stress'))],
        }),
      ),
      react(
        'Petrifying Gaze',
        offer('struck', ['attack'], {
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [
            sustain('Gazing'),
            resist('instinct', [
              mark('hp'),
              grant('Petrification', 'scene', {
                partOf: 'Gazing',
                tokens: { amount: 4 },
                passives: [mod('holds-tokens', 4)],
                abilities: [
                  offer('acts', [], {
                    name: 'The Gorgon was attacked',
                    steps: [when(['last-token'], [mark('hp', ANY), end()], [tokens(-1)])],
                  }),
                ],
              }),
            ]),
          ],
        }),
        'Each victim’s countdown is on their own sheet, and ends in a death move.',
        DEATH_MOVE_NOTE,
      ),
      momentum(),
    ],
  },
  {
    name: 'Guahalan Alebrujo',
    tier: 2,
    type: 'solo',
    about: 'A vast, bright patchwork of animals that spares nothing.',
    difficulty: 14,
    thresholds: [13, 26],
    hp: 6,
    stress: 5,
    attack: ['Tooth & Claw', '+3', 'very-close', '2d10+4', 'magic'],
    experiences: { Brutal: 2, Quick: 2 },
    features: [
      passive('The Beast Unleashed', mod('damage', per('fear'))),
      act(
        'Guahalan Sacrifice',
        action({
          cost: { fear: 1 },
          target: ally('very-close'),
          steps: [them(mark('hp'))],
          options: [
            { name: 'HP', steps: [clear('hp')] },
            { name: 'Stress', steps: [clear('stress')] },
          ],
        }),
        'It eats a Minion.',
      ),
      act(
        'Howl of the Guahala',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [
            resist('presence', [
              afflict('Panicked', 'temporary', {
                abilities: [
                  offer('acts', [], { name: 'Take the spotlight', steps: [mark('stress')] }),
                ],
              }),
            ]),
          ],
        }),
      ),
      act(
        'Rip & Tear',
        attack({ cost: { fear: 1 }, modifiers: [mod('advantage')], steps: [standard] }),
        attack({ name: 'Another target', cost: { stress: 1 }, steps: [standard] }),
        'It can go on to new targets until it misses.',
      ),
      react(
        'Brutal Spectacle',
        offer('dealt', ['severe'], {
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [them(mark('stress'))],
        }),
      ),
    ],
  },
  {
    name: 'Hill Titan',
    tier: 2,
    type: 'solo',
    about: 'A fly-blown colossus in hides, stomping about in search of lunch.',
    difficulty: 14,
    thresholds: [13, 26],
    hp: 10,
    stress: 5,
    attack: ['Tree Stump', '+3', 'very-close', '2d10+4', 'physical'],
    experiences: { Survival: 3, Vengeful: 3 },
    features: [
      relentless(3),
      { ...momentum(), kind: 'passive' },
      passive('Gullible', 'Rolls to trick it or play on its feelings have advantage.'),
      passive('Bug Swarm', vulnerableNearby('Bug Swarm')),
      act(
        'Mighty Swing',
        attack({ cost: { fear: 1 }, target: pcs('very-close', ANY), steps: [standard] }),
      ),
    ],
  },
  {
    name: 'Juvenile Flickerfly',
    tier: 2,
    type: 'solo',
    about: 'A shimmering insect as big as a horse, hunting meat and shiny things.',
    difficulty: 14,
    thresholds: [13, 26],
    hp: 10,
    stress: 5,
    attack: ['Wing Slash', '+3', 'very-close', '2d10+4', 'physical'],
    features: [
      relentless(3),
      passive(
        'Peerless Accuracy',
        mod('halve-evasion', 1, { on: ['attack'], odds: { dice: dice('1d6'), atLeast: 4 } }),
      ),
      act(
        'Mind Dance',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('instinct', [
              gain('fear'),
              grant('Fear Known', 'scene', {
                reminder: 'The Flickerfly knows one of your fears. Take this against its breath.',
                abilities: [
                  offer('roll', ['reaction', 'instinct'], { modifiers: [mod('disadvantage')] }),
                ],
              }),
            ]),
          ],
        }),
      ),
      react(
        'Hallucinatory Breath',
        startsAt('taking', countdown(dice('1d6'), { loop: 'same' })),
        due('fired', [], {
          target: pcs('far', ANY),
          steps: [resist('instinct', [mark('stress'), lose('hope')])],
        }),
        'Only those in front of it. Anyone whose fear it knows has disadvantage.',
      ),
    ],
  },
  {
    name: 'Landshark Behemoth',
    tier: 2,
    type: 'solo',
    about: 'A landshark grown old, vast and hard as steel.',
    difficulty: 15,
    thresholds: [15, 28],
    hp: 10,
    stress: 4,
    attack: ['Toothy Maw', '+2', 'very-close', '2d12+6', 'physical'],
    experiences: { Subterranean: 4, Bloodthirsty: 3 },
    features: [
      relentless(3),
      passive(
        'Deep Diver',
        stance('Deep Diver', ...bothKinds('immune')),
        'It can dive or surface as it moves, and cannot attack from below ground.',
      ),
      passive('Steel-Skinned', mod('less-severe')),
      act(
        'Forceful Eruption',
        action({
          target: pcs('very-close', ANY),
          steps: [end('Deep Diver'), resist('agility', [knockedOver(), gain('fear')])],
        }),
      ),
    ],
  },
  {
    name: 'Stone Titan',
    tier: 2,
    type: 'solo',
    about: 'A gray runesmith of the deep places, who wants to be left to work.',
    difficulty: 17,
    thresholds: [17, 32],
    hp: 5,
    stress: 5,
    attack: ['Stone Hammer', '+3', 'very-close', '3d6+8', 'physical'],
    experiences: { Crafting: 3, Runes: 3 },
    features: [
      relentless(3),
      passive(
        'Skillful Strike',
        offer('roll', ['attack'], {
          cost: { stress: 1 },
          modifiers: [mod('halve-evasion', 1, { odds: { dice: dice('1d6'), atLeast: 3 } })],
        }),
      ),
      passive(
        'Sunlight Sickness',
        offer('arrives', [], {
          limit: ONCE_A_SCENE,
          steps: [
            mark('stress', dice('1d4')),
            grant('Sunsick', 'scene', { passives: addsToAttacks(per('own-stress')) }),
          ],
        }),
        'When it first comes above ground.',
      ),
      act(
        'Hammer Smash',
        offer('dealt', ['weapon', 'wounded'], { cost: { fear: 1 }, steps: [them(mark('armor'))] }),
      ),
    ],
  },
];
