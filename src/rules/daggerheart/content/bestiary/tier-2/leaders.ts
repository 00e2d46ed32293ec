import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  chance,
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
  remind,
  setTokens,
  them,
  tokens,
  tokensOn,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  ADVANTAGE,
  afflict,
  against,
  combining,
  ghostly,
  inflict,
  POISON_TO_ACT,
  summonOneOf,
  sustain,
  TOKENS,
} from '../tier-1/shared';
import {
  act,
  ATTACK,
  attack,
  countdown,
  due,
  held,
  leftToGm,
  momentum,
  ONCE_A_SCENE,
  onHit,
  passive,
  pcs,
  react,
  resist,
  resistant,
  spotlight,
  standard,
  startsAt,
  summon,
  terrifying,
  tickDown,
} from '../write';
import {
  becomes,
  berserkerRage,
  DEATH_MOVE,
  packFury,
  spotlightEach,
  unleashTheBeast,
  withOneThrow,
} from './shared';

const MOUNTED = grant('Mounted', 'ended', {
  passives: [mod('difficulty', 2)],
  abilities: [auto('taking', ['severe'], { steps: [tokensOn('Chevalier', 1), end()] })],
});

export const leaders = (): StatBlock[] => [
  {
    name: 'Berserker Alpha',
    tier: 2,
    type: 'leader',
    about: 'A war chief who drinks a beast’s shape, and leads the chase.',
    difficulty: 14,
    thresholds: [13, 26],
    hp: 6,
    stress: 4,
    attack: ['Tooth & Claw', '+3', 'melee', '2d10+2', 'physical'],
    experiences: { Hunt: 3, 'Keen Senses': 2 },
    features: [
      packFury(),
      act(
        'Bark at the Moon',
        action({
          cost: { fear: 1 },
          limit: ONCE_A_SCENE,
          target: ally('close', ANY),
          steps: [them(clear('hp')), them(clear('stress'))],
        }),
      ),
      berserkerRage(6),
    ],
  },
  {
    name: 'Entombed Empress',
    tier: 2,
    type: 'leader',
    about: 'The dead ruler of a lost realm, who still expects to be obeyed.',
    difficulty: 16,
    thresholds: [12, 24],
    hp: 6,
    stress: 5,
    attack: ['Swipe', '+2', 'melee', '2d8+2', 'physical'],
    experiences: { Ruler: 4, Undead: 2 },
    features: [
      passive('Empty Husk', resistant('physical')),
      passive(
        'Missing Organs',
        action({ limit: { per: 'ever', count: 6 }, steps: [mark('hp')] }),
        'When one of the crystal jars hidden in her tomb is destroyed.',
      ),
      act(
        'Grasping Chains',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [damage(dice('2d8'), 'physical'), inflict('Chained', 'Restrained', 'temporary')],
        }),
        'The target is pulled to Melee range.',
      ),
      combining(
        act(
          'Deathless Obedience',
          ...spotlightEach({ cost: { fear: 1 }, limit: { per: 'scene', count: 3 } }),
          'Any number of allies in Close range.',
        ),
      ),
      react(
        'Accursed Caress',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [
            countdown(dice('1d6+1'), { on: ['with-fear'] }),
            sustain('Dooming'),
            them(grant('Doom', 'rest', { partOf: 'Dooming' })),
          ],
        }),
        due('fired', [], {
          name: 'Doom falls',
          target: pcs(),
          steps: [DEATH_MOVE, them(end('Doom'))],
        }),
        'It falls on whoever has Doom. Remove it at a rest or her defeat. A second use starts this countdown afresh, so first copy the earlier victim’s to one of your own.',
      ),
      react('Final Transformation (Phase Change)', becomes('Entombed Cat Beast')),
    ],
  },
  {
    name: 'Fungispunj Sporophore',
    tier: 2,
    type: 'leader',
    about: 'A towering mushroom that raises the dead to guard its colony.',
    difficulty: 16,
    thresholds: [12, 24],
    hp: 6,
    stress: 5,
    attack: ['Spongy Fist', '+2', 'very-close', '2d8+4', 'physical'],
    experiences: { Commander: 5, Guardian: 4 },
    features: [
      act(
        'Neurotoxic Spore Cloud',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [
            resist('agility', [
              afflict('Poisoned', 'ended', {
                abilities: [
                  POISON_TO_ACT,
                  action({ name: 'Shake it off', cost: { hope: 1 }, steps: [end()] }),
                ],
              }),
            ]),
          ],
        }),
      ),
      leftToGm(
        act(
          'Reanimator',
          action({
            cost: { fear: 1 },
            steps: [remind('A corpse in Very Close range rises under its control.')],
          }),
          action({ name: 'Spotlight a corpse', steps: [spotlight(1)] }),
          'Each of its corpses can share its spotlight.',
        ),
        'Clear all of the corpse’s HP and Stress.',
      ),
      act(
        'Colony',
        action({ spend: { of: 'stress' }, steps: [summon('Fungispunj Sporeling', per('spent'))] }),
        'They sprout in Close range.',
      ),
      react(
        'Mind Meld',
        action({ target: ally(), steps: [clear('stress'), them(mark('stress'))] }),
        'Once for each Stress from an attack that it passes to another Fungispunj. They all share thoughts.',
      ),
    ],
  },
  {
    name: 'Giant Beastmaster',
    tier: 2,
    type: 'leader',
    about: 'A giant hunter with a whip and a great bow, devoted to their animals.',
    difficulty: 16,
    thresholds: [12, 24],
    hp: 6,
    stress: 5,
    attack: ['Longbow', '+2', 'far', '2d8+4', 'physical'],
    experiences: { 'Animal Handling': 3 },
    features: [
      passive(
        'Two as One',
        offer('spotlit', [], { steps: [spotlight(1)] }),
        'For a tier 1 animal that it controls.',
      ),
      act(
        'Pinning Strike',
        attack({ steps: [standard] }),
        offer('damage', ['own'], {
          name: 'Pin them',
          cost: { stress: 1 },
          steps: [held('Pinning Strike', ['Restrained'], ['finesse', 'strength'])],
        }),
      ),
      act(
        'Deadly Companion',
        action({
          limit: { per: 'scene', count: 2 },
          options: summonOneOf(['Bear', 'Dire Wolf', 'Panther', 'Giant Scorpion'], 1, true),
        }),
        'It arrives at Close range. Any tier 1 animal will do.',
      ),
    ],
  },
  {
    name: 'Guahalan Fang Lord',
    tier: 2,
    type: 'leader',
    about: 'A skin-changing warlord who drives the pack forward.',
    difficulty: 16,
    thresholds: [12, 24],
    hp: 6,
    stress: 5,
    attack: ['Spear', '+2', 'very-close', '2d8+4', 'physical'],
    experiences: { 'Ancient Knowledge': 2, Hunter: 2 },
    features: [
      passive(
        'Pack Alpha',
        TOKENS,
        onHit(tokens(1)),
        action({
          cost: { tokens: 1 },
          target: ally('close'),
          steps: [them(grant('Urged On', 'scene', { ends: ['attack'], passives: [ADVANTAGE] }))],
        }),
        'For a Guahalan ally that is about to attack.',
      ),
      unleashTheBeast(),
      combining(
        act(
          'Call of the Guahala',
          ...spotlightEach({ cost: { fear: 2 } }),
          'Every Guahalan Shifter in Close range, each for a standard attack.',
        ),
      ),
      react('Feral Form (Phase Change)', becomes('Guahalan Alebrujo')),
    ],
  },
  {
    name: 'Knight of the Realm',
    tier: 2,
    type: 'leader',
    about: 'An honored rider in heavy plate, out for glory.',
    difficulty: 15,
    thresholds: [13, 26],
    hp: 6,
    stress: 4,
    attack: ['Longsword', '+4', 'melee', '2d10+4', 'physical'],
    experiences: { 'Ancient Knowledge': 3, 'High Society': 2, Tactics: 2 },
    features: [
      passive(
        'Chevalier',
        action({ steps: [MOUNTED] }),
        auto('spotlit', [], { while: 'holding-tokens', steps: [MOUNTED, setTokens(0)] }),
        'Use it when the Knight mounts. After a fall, it is back in the saddle at its next spotlight.',
      ),
      passive('Heavily Armored', mod('reduce', 3, { on: ['physical'] })),
      act(
        'Cavalry Charge',
        attack({
          target: pcs('far'),
          steps: [damage(dice('2d8+4'), 'physical'), them(mark('stress'))],
        }),
        'Only while mounted. It rides up to the target.',
      ),
      act(
        'For the Realm!',
        action({ cost: { stress: 1 }, steps: [spotlight(dice('1d4+1'), { isHalved: true })] }),
      ),
    ],
  },
  {
    name: 'Master Assassin',
    tier: 2,
    type: 'leader',
    about: 'An old hand at killing, with a plan for every exit.',
    difficulty: 15,
    thresholds: [12, 25],
    hp: 7,
    stress: 5,
    attack: ['Serrated Dagger', '+5', 'close', '2d10+2', 'physical'],
    experiences: { Command: 3, Intrusion: 3 },
    features: [
      passive("Won't See It Coming", mod('direct', 1, { on: ['from-hiding'] })),
      act(
        'Strike as One',
        action({ cost: { stress: 1 }, steps: [spotlight(per('stress-left'))] }),
        'Only other Assassins.',
      ),
      react(
        'The Subtle Blade',
        offer('damage', ['weapon', 'vulnerable-target'], {
          cost: { fear: 1 },
          modifiers: [mod('as-severe')],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Mortal Hunter',
    tier: 2,
    type: 'leader',
    about: 'A dead tracker in a long coat, idly cruel and never shaken off.',
    difficulty: 16,
    thresholds: [15, 27],
    hp: 6,
    stress: 4,
    attack: ['Tear at Flesh', '+5', 'very-close', '2d12+1', 'physical'],
    experiences: { Bloodhound: 3 },
    features: [
      terrifying('far'),
      act(
        'Deathlock',
        action({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [afflict('Deathlocked', 'scene', { isSole: true })],
        }),
        against('Deathlocked', 'damage', mod('direct')),
        'If Rampage has other targets too, allow the Deathlocked no armor.',
      ),
      act(
        'Inevitable Death',
        action({ cost: { stress: 1 }, steps: [spotlight(dice('1d4'), { isHalved: true })] }),
      ),
      react(
        'Rampage',
        startsAt('spotlit', countdown(dice('1d6'), { loop: 'same' })),
        due('fired', [], {
          target: pcs('far', ANY),
          roll: ATTACK,
          steps: [damage(dice('2d8+2'), 'physical')],
        }),
        'Everyone along a straight run.',
      ),
    ],
  },
  {
    name: 'Secret-Keeper',
    tier: 2,
    type: 'leader',
    about: 'The cult’s hidden head, who hears the Fallen and wants their power.',
    difficulty: 16,
    thresholds: [13, 26],
    hp: 7,
    stress: 4,
    attack: ['Sigil-laden Staff', '+3', 'far', '2d12', 'magic'],
    experiences: { Coercion: 2, 'Fallen Lore': 2 },
    features: [
      act(
        'Seize Your Moment',
        action({ cost: { fear: 2 }, steps: [spotlight(dice('1d4'), { isHalved: true })] }),
      ),
      react(
        "Our Master's Will",
        action({ cost: { stress: 1 }, steps: [gain('fear')] }),
        'When an ally in Far range takes the spotlight.',
      ),
      react(
        'Summoning Ritual',
        startsAt('spotlit', countdown(6, { isPaused: true })),
        auto('taking', ['wounded'], { steps: [tickDown(per('marked'))] }),
        due('fired', [], { steps: [summon('Minor Demon')] }),
        'It appears at Close range.',
      ),
      react(
        'Fallen Hounds',
        offer('struck', ['major'], {
          cost: { stress: 1 },
          limit: ONCE_A_SCENE,
          steps: [summon('Demonic Hound Pack', 1, { isSpotlit: true })],
        }),
        'They appear at Close range.',
      ),
    ],
  },
  {
    name: 'Spectral Captain',
    tier: 2,
    type: 'leader',
    about: 'A dead officer, still fighting a war that ended long ago.',
    difficulty: 16,
    thresholds: [13, 26],
    hp: 6,
    stress: 4,
    attack: ['Longbow', '+3', 'far', '2d10+3', 'physical'],
    experiences: { 'Ancient Knowledge': 3 },
    features: [
      ghostly('Ghost'),
      act(
        'Unending Battle',
        action({
          cost: { fear: 2 },
          options: summonOneOf(['Spectral Guardian', 'Spectral Archer'], dice('1d4+1')),
        }),
        'The roll is the most that return, where they first stood. Swap or remove newcomers to match the Spectral allies that have fallen.',
      ),
      react(
        'Hold Fast',
        action({
          cost: { stress: 1 },
          target: ally(undefined, ANY),
          steps: [
            them(
              grant('Hold Fast', 'scene', {
                reminder: 'For one reaction roll. End it afterwards.',
                passives: [mod('bonus', 2, { on: ['reaction'] })],
              }),
            ),
          ],
        }),
        'For Spectral allies. Use it before their reaction roll, and end it on each of them afterwards.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Valdenhax',
    tier: 2,
    type: 'leader',
    about: 'A moss-haired hag in a flying mortar, gathering souls.',
    difficulty: 16,
    thresholds: [12, 24],
    hp: 6,
    stress: 4,
    attack: ['Giant Stone Pestle', '+2', 'melee', '2d8+2', 'physical'],
    experiences: { Witchcraft: 3 },
    features: [
      act(
        'To Me, My Pretties',
        action({
          limit: ONCE_A_SCENE,
          options: ['Flock of Feather Fiends', 'Demonic Hound Pack', 'Entombed Skin Beetles'].map(
            (name) => ({
              name,
              steps: withOneThrow(
                dice('2d4'),
                summon(name, per('tokens')),
                gain('fear', per('tokens')),
              ),
            }),
          ),
        }),
        'They arrive at Far range. Any tier 2 Horde will do.',
      ),
      act(
        'Shadow Strangler',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: withOneThrow(
            dice('1d4'),
            them(mark('stress', per('tokens'))),
            gain('fear', per('tokens')),
          ),
        }),
      ),
      act(
        'Corpse Whisperer',
        action({
          cost: { fear: 1 },
          steps: [
            chance(
              dice('1d6'),
              4,
              [
                grant('A Spirit Answers', 'scene', {
                  byHand: 'Clear half the HP of a fallen ally in Close range, and end this.',
                }),
              ],
              [clear('stress')],
            ),
          ],
        }),
        'It needs a fallen ally in Close range. The odds are even.',
      ),
      react(
        'Vexing Word',
        offer('pc-rolled', [], {
          cost: { stress: 1 },
          target: pcs(),
          steps: [byHand('They undo that roll, and make it again.')],
        }),
        'Never on a critical.',
      ),
    ],
  },
];
