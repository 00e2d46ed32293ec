import { ANY } from '../../../abilities/amount';
import {
  action,
  anyone,
  auto,
  clear,
  condition,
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
  remind,
  setTokens,
  them,
  tokens,
  tokensOn,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  attack,
  countdown,
  due,
  held,
  leftToGm,
  momentum,
  needing,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  relentless,
  resist,
  resistant,
  stance,
  standard,
  startsAt,
  terrifying,
  untilHope,
} from '../write';
import {
  afflict,
  dilemma,
  disadvantageOn,
  halfOrStress,
  LOSE_HOPE,
  markStress,
  onArrival,
  squeeze,
  stocked,
  untilHealed,
  untilSpotlit,
  vulnerable,
  wayOut,
  WITH_TOKENS,
} from './shared';

export const solos = (): StatBlock[] => [
  {
    name: 'Adult Flickerfly',
    tier: 3,
    type: 'solo',
    about: 'A house-sized blur of wings, out for prey and anything that shines.',
    difficulty: 17,
    thresholds: [20, 35],
    hp: 12,
    stress: 6,
    attack: ['Wing Slash', '+3', 'very-close', '3d20', 'physical'],
    features: [
      relentless(4),
      passive('Never Misses', mod('halve-evasion')),
      passive('Deadly Flight', 'In flight, it moves up to Far range before it acts.'),
      act(
        'Whirlwind',
        attack({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('3d8'), 'physical', true)],
        }),
      ),
      act(
        'Mind Dance',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('instinct', [
              gain('fear'),
              grant('Fear laid bare', 'scene', {
                reminder: 'Tell the GM one of your fears.',
                abilities: [
                  offer('roll', ['reaction', 'instinct'], {
                    name: 'Against Hallucinatory Breath',
                    modifiers: [mod('disadvantage')],
                  }),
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
          steps: [resist('instinct', [lose('hope', 2), damage(dice('3d8+3'), 'magic', true)])],
        }),
        'Only those in front. Anyone whose fear it knows rolls with disadvantage.',
      ),
      react(
        'Uncanny Reflexes',
        offer('taking', [], { cost: { stress: 1 }, modifiers: [mod('halve')] }),
        'Only against an attack from Close range.',
      ),
    ],
  },
  {
    name: 'Archmage',
    tier: 3,
    type: 'solo',
    about: 'A tower recluse who has read too far, and means to use it all.',
    difficulty: 18,
    thresholds: [24, 45],
    hp: 5,
    stress: 8,
    attack: ['Archmage’s Greatstaff', '+5', 'far', '3d10', 'magic'],
    experiences: { Esoterica: 4 },
    features: [
      relentless(3),
      leftToGm(
        stocked(
          6,
          passive(
            'Orbiting Aegis',
            offer('taking', [], { cost: { tokens: 1 }, modifiers: [mod('negate')] }),
            action({ name: 'Unravel a disc', cost: { tokens: 1 } }),
            'A PC’s Knowledge success unravels one disc, or two with Hope.',
          ),
        ),
        'Roll a d6 at each hit. The discs stop it if that is no more than its tokens.',
      ),
      act(
        'Force Salvo',
        action({ spend: { of: 'fear' }, steps: [setTokens(dice('d4', 'spent'))] }),
        action({
          name: 'Aim bolts',
          spend: { of: 'tokens', max: 3 },
          target: pcs('far'),
          steps: [them(mark('hp', per('spent')))],
        }),
        'Each token is a bolt. Aim them all now, at most three at one creature.',
      ),
      act(
        'Fireball',
        action({
          spend: { of: 'stress', isPerTarget: true },
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('4d10'), 'magic')])],
        }),
      ),
      leftToGm(
        react(
          'Counterspell',
          offer('pc-rolled', ['spellcast', 'success'], {
            cost: { fear: 1 },
            steps: [lose('fear', per('tokens'))],
          }),
          action({ name: 'The spell is countered', steps: [tokens(1)] }),
          mod('holds-tokens', ANY),
          'Never against a critical, or without the Fear for its tokens.',
        ),
        'Roll its reaction against the spell’s total. If it passes, the spell fails.',
      ),
    ],
  },
  {
    name: 'Crimson Lepus',
    tier: 3,
    type: 'solo',
    about: 'An adorable rabbit that wants your throat.',
    difficulty: 18,
    thresholds: [20, 35],
    hp: 10,
    stress: 6,
    attack: ['Leaping Bite', '+3', 'very-close', '3d20', 'physical'],
    experiences: { Vicious: 4 },
    features: [
      relentless(3),
      passive(
        '"Awww..."',
        onArrival(
          grant('Too Cute', 'scene', {
            conditions: ['Too Cute'],
            ends: ['damaged', 'attack'],
            abilities: [
              action({
                name: 'Bring yourself to attack',
                target: pcs(),
                steps: [resist('instinct', [remind('You cannot attack it.')], [], 20)],
              }),
            ],
          }),
        ),
        'While it is Too Cute, a PC must pass the reaction roll to attack it.',
      ),
      terrifying(),
      act(
        'Leaping Jugular Strike',
        attack({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            damage(dice('3d20'), 'physical', true),
            them(when(['wounded'], [untilHealed('Torn throat')])),
          ],
        }),
        'It leaps into Melee range.',
      ),
      leftToGm(
        react('Evasive', mod('halve', 1, { odds: { dice: dice('1d6'), atLeast: 4 } })),
        'If it halves damage that was halved already, it takes none.',
      ),
      react(
        '"Run Away!"',
        action({
          target: pcs('very-far'),
          steps: [
            them(
              when(
                ['no-hope'],
                [
                  resist('presence', [
                    grant('Fled', 'scene', {
                      reminder: 'Your action is to run from the fight.',
                      abilities: [wayOut('Return', { hope: 1 })],
                    }),
                  ]),
                ],
              ),
            ),
          ],
        }),
        'Whenever the spotlight goes to someone who is out of Hope.',
      ),
    ],
  },
  {
    name: 'Fire Titan',
    tier: 3,
    type: 'solo',
    about: 'A flame-haired giant and master smith, in search of a worthy war.',
    difficulty: 18,
    thresholds: [19, 35],
    hp: 10,
    stress: 5,
    attack: ['Greatsword', '+3', 'close', '3d12+4', 'physical'],
    experiences: { Smithing: 5, Tactics: 3 },
    features: [
      relentless(3),
      stocked(
        3,
        passive(
          'Masterwork Armor',
          mod('reduce', dice('1d12'), WITH_TOKENS),
          auto('taking', ['major'], {
            while: 'holding-tokens',
            steps: [
              when(
                ['last-token'],
                [
                  grant('Armor shed', 'ended', {
                    passives: [mod('difficulty'), mod('bonus', 1, { on: ['attack'] })],
                  }),
                ],
              ),
              tokens(-1),
            ],
          }),
          'The tokens are its countdown.',
        ),
      ),
      { ...momentum(), kind: 'passive' },
      act(
        'Hurl Rock',
        attack({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [damage(dice('3d12'), 'physical')],
        }),
        'They must stand in a line.',
      ),
      act(
        'Skull Splitter',
        action({ cost: { stress: 1 }, steps: [setTokens(1)] }),
        attack({
          name: 'Bring it down',
          cost: { tokens: 1 },
          target: pcs('close'),
          steps: [damage(dice('3d20+5'), 'physical', true)],
          failure: [them(mark('stress'))],
        }),
        mod('holds-tokens'),
        'It must bring the blow down in its next spotlight.',
      ),
      react(
        'Blazing Heart',
        offer('struck', ['wounded'], {
          fromHp: 5,
          cost: { fear: 1 },
          spend: { of: 'stress' },
          steps: [clear('hp', per('spent'))],
        }),
      ),
    ],
  },
  {
    name: 'Gargantuan Sea Turtle',
    tier: 3,
    type: 'solo',
    about: 'An iron-shelled island that sinks ships for their cargo.',
    difficulty: 18,
    thresholds: [21, 41],
    hp: 10,
    stress: 6,
    attack: ['Crushing Jaws', '+7', 'very-close', '3d12+7', 'physical'],
    experiences: { 'Open Sea': 5 },
    features: [
      relentless(3),
      passive(
        'Piercing Bite',
        offer('damage', ['weapon'], { steps: [them(mark('armor'))] }),
        offer('damage', ['weapon'], { name: 'No armor given up', modifiers: [mod('double')] }),
        'The target must choose one of the two, and takes double if they have no Armor Slot left.',
      ),
      act(
        'Tail Bash',
        attack({
          cost: { stress: 1 },
          target: pcs('very-close', ANY),
          modifiers: [mod('damage', dice('1d12'))],
          steps: [standard],
        }),
        'Only those behind. A hit pushes them to Close range.',
      ),
      act(
        'Gigaton Splash',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'strength',
              [damage(dice('4d8'), 'physical'), condition('Vulnerable'), gain('fear')],
              [mark('stress')],
            ),
          ],
        }),
        'Those who fail are swept to Close range.',
      ),
      halfOrStress(
        act(
          'Steam Breath',
          action({
            cost: { fear: 2 },
            target: pcs('close', ANY),
            steps: [
              resist(
                'agility',
                [damage(dice('4d8'), 'magic'), condition('Vulnerable')],
                [halfDamage],
              ),
            ],
          }),
          'Only those in front.',
        ),
      ),
    ],
  },
  {
    name: 'Hydra',
    tier: 3,
    type: 'solo',
    about: 'A nest of necks on one body, and each of them hungry.',
    difficulty: 18,
    thresholds: [19, 35],
    hp: 10,
    stress: 5,
    attack: ['Bite', '+3', 'close', '2d12+2', 'physical'],
    features: [
      stocked(
        3,
        passive(
          'Many-Headed Menace',
          auto('taking', ['major'], { steps: [tokens(-1)] }),
          'Each token is a head.',
        ),
        5,
      ),
      {
        ...leftToGm(passive('Relentless (X)'), 'Stop at one spotlight in a GM turn for each head.'),
        figures: { relentless: 5 },
      },
      stocked(
        1,
        act(
          'Regeneration',
          action({
            cost: { fear: 1 },
            fromHp: 1,
            while: 'holding-tokens',
            steps: [clear('hp'), tokensOn('Many-Headed Menace', 2)],
          }),
          'The token is gone while it is Dazed.',
        ),
      ),
      act('Terrifying Chorus', action({ target: pcs('far', ANY), steps: [them(lose('hope', 2))] })),
      react(
        'Magical Weakness',
        auto('taking', ['magic'], {
          steps: [
            tokensOn('Regeneration', -1),
            grant('Dazed', 'ended', {
              conditions: ['Dazed'],
              passives: [mod('immune', 1, { on: ['magic'] })],
              abilities: [
                due('pc-rolled', ['with-fear'], {
                  name: 'Shake off the daze',
                  steps: [tokensOn('Regeneration', 1), end()],
                }),
              ],
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Manticore',
    tier: 3,
    type: 'solo',
    about: 'A winged, stinging lion with a human face and a taste for puzzles.',
    difficulty: 17,
    thresholds: [20, 35],
    hp: 12,
    stress: 6,
    attack: ['Teeth & Claws', '+6', 'very-close', '3d12+6', 'physical'],
    experiences: { Overgrowth: 3, Riddles: 3 },
    features: [
      relentless(3),
      passive('Riddle Me This', 'A good puzzle or word game distracts it.'),
      passive(
        'Winged',
        stance('Winged', mod('difficulty', 2), mod('bonus', 2, { on: ['attack'] })),
        'Only while it is in the air.',
      ),
      act(
        'Pouncing Attack',
        attack({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            damage(dice('3d20+6'), 'physical'),
            afflict('Shaky', 'ended', {
              passives: [disadvantageOn('attack')],
              abilities: [wayOut('Steady yourself', { hope: 1 })],
            }),
          ],
        }),
        'It pounces into Melee range.',
      ),
      act(
        'Paralyzing Tail Spike',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            damage(dice('3d8'), 'physical'),
            held('Paralyzing toxin', ['Restrained'], ['strength']),
          ],
        }),
      ),
      react(
        'Locking Jaws',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [held('In its jaws', ['Restrained', 'Vulnerable'], ['strength'], 19)],
        }),
        'Only in Melee range.',
      ),
    ],
  },
  {
    name: 'Roc',
    tier: 3,
    type: 'solo',
    about: 'A storm-calling falcon of the peaks, fiercest near its eggs.',
    difficulty: 18,
    thresholds: [20, 35],
    hp: 12,
    stress: 6,
    attack: ['Beak & Talons', '+3', 'very-close', '3d12+8', 'physical'],
    experiences: { 'Craggy Peaks': 3 },
    features: [
      relentless(3),
      passive(
        'Bird of Prey',
        'Once in a GM turn, an action can begin or end with a flight of Very Far range.',
      ),
      act(
        'Here Comes the Boom',
        action({ cost: { fear: 1 }, steps: [setTokens(dice('1d4+1'))] }),
        attack({
          name: 'Lightning',
          spend: { of: 'tokens', isPerTarget: true },
          target: pcs('far', 5),
          steps: [damage(dice('3d12'), 'magic')],
        }),
        action({
          name: 'Thunder',
          target: pcs('far', ANY),
          steps: [
            setTokens(0),
            resist('agility', [damage(dice('3d8'), 'physical')], [mark('stress')], 20),
          ],
        }),
        mod('holds-tokens', 5),
        'Then use Lightning, on one target for each token, and Thunder, which pushes those who fail to Close range.',
      ),
      react(
        'Crushing Grasp',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [
            them(mark('stress', dice('1d4'))),
            held('In its talons', ['Restrained'], ['strength'], 20),
          ],
        }),
      ),
      react(
        'Nest Warden',
        action({ steps: [grant('Nest Warden', 'ended')] }),
        'When its eggs are in danger. It gains Wrathful and Electrifying Aura.',
      ),
      needing(
        'Nest Warden',
        passive('Wrathful', mod('difficulty', 2), mod('damage', per('own-stress'))),
      ),
      needing(
        'Nest Warden',
        passive(
          'Electrifying Aura',
          resistant('magic'),
          due('pc-rolled', ['failed'], {
            target: pcs('very-close'),
            steps: [dilemma('Electrifying Aura', LOSE_HOPE, markStress(dice('1d4')))],
          }),
        ),
      ),
    ],
  },
  {
    name: 'Shapeshifting Fiend Revealed',
    tier: 3,
    type: 'solo',
    about: 'The many-eyed insect under the mask, who wants souls and a way home.',
    difficulty: 17,
    thresholds: [20, 32],
    hp: 10,
    stress: 8,
    attack: ['Mantis Claws', '+3', 'very-close', '3d12+5', 'physical'],
    experiences: { Hellbound: 3, Immortal: 2 },
    features: [
      relentless(3),
      passive('Fiendish Resistance', resistant('magic'), 'It sees through illusions.'),
      act(
        'Demonic Rage',
        attack({
          cost: { fear: 1 },
          modifiers: [mod('bonus', per('own-stress')), mod('direct')],
          steps: [standard],
        }),
      ),
      act(
        'Hall of Mirrors',
        action({ cost: { stress: 2 }, steps: [setTokens(4)] }),
        due('missed', ['attack'], { name: 'A duplicate vanishes', cost: { tokens: 1 } }),
        mod('holds-tokens', 4),
        mod('difficulty', per('tokens')),
        'Each token is a duplicate. They count only against attacks.',
      ),
      act(
        'Flash Claw',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('3d20'), 'magic')],
        }),
      ),
      leftToGm(
        react(
          'Mind Games',
          offer('pc-rolled', ['own', 'attack', 'success', 'with-fear'], { cost: { stress: 1 } }),
          'Only against an attack from beyond Very Close range. It swaps places with a PC in Very Close range.',
        ),
        'Deal the attack’s damage to that PC in its place.',
      ),
    ],
  },
  {
    name: 'Storm Titan',
    tier: 3,
    type: 'solo',
    about: 'An old, mist-haired giant, patient until the moment it is not.',
    difficulty: 20,
    thresholds: [35, 70],
    hp: 11,
    stress: 8,
    attack: ['Lightning Bolt', '+7', 'far', '3d20+10', 'magic'],
    experiences: { 'Power of the Storm': 3 },
    features: [
      relentless(3),
      { ...momentum(), kind: 'passive' },
      act(
        'Ball Lightning',
        action({ cost: { fear: 1 }, steps: [tokens(dice('1d4'))] }),
        action({
          name: 'A sphere bursts',
          cost: { tokens: 1 },
          target: pcs('very-close'),
          steps: [damage(dice('4d6'), 'magic')],
        }),
        mod('holds-tokens', ANY),
        'Each token is a sphere in Close range, which moves up to Close range in each spotlight and bursts near a PC. It has the Titan’s Difficulty, and magic damage destroys it.',
      ),
      act(
        'Storm Bringer',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist(
              'strength',
              [damage(dice('3d12'), 'magic'), untilSpotlit('Storm-tossed')],
              [halfDamage],
            ),
          ],
        }),
      ),
      act(
        'Thunderclap',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [them(mark('stress')), untilHope('Ears ringing', ['Vulnerable'])],
        }),
        'Only those in front.',
      ),
    ],
  },
  {
    name: 'Vampire Lord',
    tier: 3,
    type: 'solo',
    about: 'A deathless tyrant of a forgotten age, who spoils all that they rule.',
    difficulty: 18,
    thresholds: [24, 45],
    hp: 7,
    stress: 7,
    attack: ['Claws', '+5', 'melee', '3d10+2', 'physical'],
    experiences: { Evil: 3, Noble: 3 },
    features: [
      relentless(3),
      passive(
        'Midnight Heart',
        auto('dying', [], { steps: [countdown(6, { kind: 'long-term' })] }),
        offer('dying', [], {
          name: 'Rise again',
          steps: [clear('hp', per('own-hp')), clear('stress', per('own-stress'))],
        }),
        'Only long rests count. At the end it rises in Close range of its hidden heart. Destroying the heart kills it.',
      ),
      terrifying(),
      act(
        'Unleash Hellfire',
        action({ cost: { stress: 1 }, steps: [setTokens(dice('1d4'))] }),
        action({
          name: 'Bursts',
          spend: { of: 'tokens', max: 4 },
          target: pcs('far', ANY),
          steps: [damage(dice('3d6', 'spent'), 'magic')],
        }),
        mod('holds-tokens', 4),
        'Each token is a burst that fills a Very Close area. Spend together those that overlap.',
      ),
      react(
        'Resurgence',
        offer('pc-rolled', ['with-hope'], {
          cost: { fear: 1 },
          options: [
            { name: 'HP', steps: [clear('hp')] },
            { name: 'Stress', steps: [clear('stress')] },
          ],
        }),
        'The PC must be in Very Close range.',
      ),
      react(
        'Melt into Shadow',
        offer('taking', [], {
          cost: { fear: 1 },
          modifiers: [mod('negate', 1, { odds: { dice: dice('1d6'), atLeast: 5 } })],
        }),
        'If it works, it reappears in Far range.',
      ),
      react(
        'Hellwing',
        auto('taking', [], {
          fromHp: 4,
          limit: ONCE_A_SCENE,
          steps: [
            grant('Hellwing', 'scene', {
              passives: [mod('instead', dice('3d12+6'), { on: ['weapon'] })],
              reminder: 'It is a giant bat, whose claws reach Close range.',
            }),
          ],
        }),
      ),
      needing(
        'Hellwing',
        passive(
          'On Crimson Wings',
          stance('On Crimson Wings', mod('difficulty')),
          'Only while it flies.',
        ),
      ),
      needing(
        'Hellwing',
        react(
          'Bloodbath',
          due('struck', ['major'], {
            target: anyone('very-close', ANY),
            steps: [
              damage(dice('3d10'), 'magic'),
              grant('Pool of blood', 'scene', {
                reminder: 'From the next GM turn, it burns all others who stand in it.',
                abilities: [squeeze('Burn those in the blood', damage(dice('3d6'), 'magic'))],
              }),
            ],
          }),
          'Not for the blow that transforms it.',
        ),
      ),
    ],
  },
  {
    name: 'Young Fire Dragon',
    tier: 3,
    type: 'solo',
    about: 'A hot-tempered red drake that takes what it likes and burns the rest.',
    difficulty: 18,
    thresholds: [21, 34],
    hp: 10,
    stress: 6,
    attack: ['Bite & Claws', '+7', 'close', '4d10', 'physical'],
    experiences: { 'Burning Rage': 3 },
    features: [
      relentless(3),
      passive(
        'Intimidating',
        offer('spotlit', [], {
          target: pcs('close', ANY),
          steps: [dilemma('Intimidating', markStress(), LOSE_HOPE)],
        }),
        'Whenever its spotlight cost a Fear.',
      ),
      halfOrStress(
        act(
          'Flame Breath',
          action({
            cost: { fear: 1 },
            target: pcs('close', ANY),
            steps: [
              resist('agility', [damage(dice('4d8+3'), 'magic')], [halfDamage]),
              them(when(['wounded'], [untilHealed('Scorched')])),
            ],
          }),
          'Only those in front.',
        ),
      ),
      act(
        'Eruption',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [resist('agility', [vulnerable('Burned', 'rest'), gain('fear')])],
        }),
        'They must stand in a line.',
      ),
      react(
        'Blazing Scales',
        due('pc-rolled', ['own', 'attack'], {
          target: pcs('very-close'),
          steps: [them(mark('stress'))],
        }),
      ),
      react(
        'Slash and Burn',
        offer('damage', ['weapon'], { cost: { stress: 1 }, modifiers: [mod('damage', 10)] }),
        auto('rolled', ['weapon', 'success'], { steps: [gain('fear')] }),
        'The extra damage is magic, but is dealt as physical with the rest. Put it right for a target who treats the two kinds differently.',
      ),
    ],
  },
  {
    name: 'Young Ice Dragon',
    tier: 3,
    type: 'solo',
    about: 'A frost-winged hoarder that buries anyone who nears its lair.',
    difficulty: 18,
    thresholds: [21, 41],
    hp: 10,
    stress: 6,
    attack: ['Bite and Claws', '+7', 'close', '4d10', 'physical'],
    experiences: { 'Protect What Is Mine': 3 },
    features: [
      relentless(3),
      passive(
        'Rend and Crush',
        auto('damage', [], { steps: [them(when(['no-armor-marked'], [mark('stress')]))] }),
      ),
      passive(
        'No Hope',
        due('pc-rolled', ['with-fear'], { target: pcs('far'), steps: [them(lose('hope'))] }),
      ),
      halfOrStress(
        act(
          'Blizzard Breath',
          action({
            cost: { fear: 2 },
            target: pcs('close', ANY),
            steps: [
              resist(
                'agility',
                [damage(dice('4d6+5'), 'magic'), held('Iced in', ['Restrained'], ['strength'])],
                [halfDamage],
              ),
            ],
          }),
          'Only those in front.',
        ),
        2,
      ),
      act(
        'Avalanche',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            resist('instinct', [
              grant('Buried', 'scene', {
                conditions: ['Vulnerable'],
                abilities: [wayOut('Dug out')],
              }),
              gain('fear'),
            ]),
          ],
        }),
        'It buries other adversaries too, for no Fear: roll for them yourself.',
      ),
      react(
        'Frozen Scales',
        due('pc-rolled', ['own', 'attack', 'success'], {
          target: pcs('very-close'),
          steps: [
            them(mark('stress')),
            afflict('Chilled', 'rest', {
              ends: ['stress-cleared'],
              passives: [disadvantageOn('attack')],
            }),
          ],
        }),
      ),
      momentum(),
    ],
  },
];
