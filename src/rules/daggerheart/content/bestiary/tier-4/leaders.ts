import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  clear,
  damage,
  dice,
  gain,
  grant,
  halfDamage,
  mark,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  afflict,
  dilemma,
  grip,
  MARK_ARMOR,
  mount,
  onArrival,
  ROLLED,
  suffer,
  tickWhenSpotlit,
  untilSpotlit,
  wayOut,
} from '../tier-3/shared';
import {
  act,
  attack,
  countdown,
  due,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  relentless,
  resist,
  spotlight,
  standard,
  summon,
  untilHope,
} from '../write';
import { contagion, divineFlight, roughGround } from './shared';

const DECAY = [mark('stress', 2), untilHope('Decaying', ['Vulnerable'])];

export const leaders = (): StatBlock[] => [
  {
    name: 'Arch-Necromancer',
    tier: 4,
    type: 'leader',
    about: 'A rotting master of the dead, who never stays for a losing fight.',
    difficulty: 21,
    thresholds: [33, 66],
    hp: 9,
    stress: 8,
    attack: ['Necrotic Blast', '+6', 'far', '4d12+8', 'magic'],
    experiences: { 'Forbidden Knowledge': 3, 'Wisdom of Centuries': 3 },
    features: [
      act(
        'Dance of Death',
        action({ cost: { stress: 1 }, steps: [spotlight(dice('1d4'), { isHalved: true })] }),
        action({
          name: 'At full strength',
          cost: { stress: 1, fear: 1 },
          steps: [spotlight(dice('1d4'))],
        }),
      ),
      act(
        'Beam of Decay',
        action({
          cost: { stress: 2 },
          target: pcs('far', ANY),
          steps: [
            resist('strength', [damage(dice('2d20+12'), 'magic'), gain('fear')], [halfDamage]),
            them(when(['severe'], DECAY, [when(['major', 'no-armor-marked'], DECAY)])),
          ],
        }),
        'The decay is for whoever marks 2 HP or more. Put it right if a feature changed that count.',
      ),
      act(
        'Open the Gates of Death',
        action({ cost: { fear: 1 }, steps: [summon('Zombie Legion', 1, { isSpotlit: true })] }),
        'It appears at Close range.',
      ),
      react(
        'Not Today, My Dears',
        action({
          cost: { fear: 1 },
          fromHp: 7,
          steps: [remind('It teleports to safety. An Instinct success traces where.')],
        }),
      ),
      react(
        'Your Life Is Mine',
        auto('taking', [], {
          fromHp: 6,
          limit: ONCE_A_SCENE,
          steps: [countdown(dice('2d6'), { loop: 'same' })],
        }),
        due('fired', [], { target: pcs('close'), steps: [damage(dice('2d10+6'), 'magic', true)] }),
        auto('dealt', ['own', 'wounded'], { steps: [clear('hp', per('marked'))] }),
        offer('dealt', ['own', 'wounded'], {
          name: 'Clear Stress instead',
          steps: [mark('hp', per('marked')), clear('stress', per('marked'))],
        }),
      ),
    ],
  },
  {
    name: 'Cephilith Priest',
    tier: 4,
    type: 'leader',
    about: 'A damp, faceless herald who breaks minds to ready the world for its god.',
    difficulty: 20,
    thresholds: [37, 70],
    hp: 7,
    stress: 5,
    attack: ['Psychic Strike', '+8', 'far', '4d10+10', 'magic'],
    experiences: { 'Outer Realms': 4 },
    features: [
      act(
        'Psychic Blast',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [
            resist(
              'knowledge',
              [damage(dice('4d10+10'), 'magic', true), untilSpotlit('Reeling')],
              [damage(dice('2d10+5'), 'magic', true)],
            ),
          ],
        }),
      ),
      act(
        'Cerebral Incursion',
        action({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [setTokens(dice('1d6')), resist('strength', [mark('stress', ROLLED)])],
        }),
        action({
          name: 'Drink it in',
          while: 'holding-tokens',
          steps: [clear('stress', ROLLED), setTokens(0)],
        }),
        'Only on someone Vulnerable. If they fail, it drinks.',
      ),
      react(
        'Telekinetic Grasp',
        offer('damage', ['weapon'], {
          cost: { stress: 1 },
          steps: [
            them(
              grant('Telekinetic Grasp', 'scene', {
                conditions: ['Restrained'],
                abilities: [wayOut('Break free', { hope: 1 })],
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Fire Titan Warlord',
    tier: 4,
    type: 'leader',
    about: 'A smoldering giant general, who builds engines to outdo every rival.',
    difficulty: 21,
    thresholds: [33, 66],
    hp: 9,
    stress: 8,
    attack: ['Maul', '+6', 'very-close', '4d10+10', 'physical'],
    experiences: { Tactics: 4 },
    features: [
      relentless(2),
      passive(
        'Colossus Crafter',
        onArrival(countdown(6, { isPaused: true })),
        tickWhenSpotlit,
        due('fired', [], { steps: [summon('Gargantuan War Machine', 1, { isSpotlit: true })] }),
        'It strides in from the field’s edge.',
      ),
      act(
        'Release the Hounds',
        action({
          cost: { fear: 1 },
          steps: [summon('Demonic Hound Pack', 2, { isSpotlit: true })],
        }),
        'They appear at Close range.',
      ),
      act(
        'Spinning Strike',
        attack({ cost: { stress: 1 }, target: pcs('very-close', ANY), steps: [standard] }),
        auto('roll', ['own'], { steps: [gain('fear')] }),
      ),
      act(
        'Ground-Breaking',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('4d10+10'), 'physical', true)],
        }),
        roughGround,
        'It strikes one group, and leaves the ground there broken.',
      ),
    ],
  },
  {
    name: 'Harbinger of Pestilence',
    tier: 4,
    type: 'leader',
    about: 'A rider made of vermin, who wants nothing left clean.',
    difficulty: 18,
    thresholds: [37, 70],
    hp: 7,
    stress: 8,
    attack: ['Touch of Corruption', '+8', 'melee', '4d10+10', 'magic'],
    experiences: { Rot: 3 },
    features: [
      passive(
        'Halo of Contagion',
        due('pc-rolled', ['action'], { target: pcs('very-close'), steps: [contagion(2)] }),
        'For a PC who acts in Very Close range of it, or of anyone Contagious. Adversaries carry it unharmed.',
      ),
      mount('Mount'),
      act(
        'Locust Swarm',
        action({
          cost: { fear: 2 },
          target: pcs('very-far', ANY),
          steps: [
            dilemma(
              'Locust Swarm',
              MARK_ARMOR,
              suffer('Take the damage', damage(dice('4d10'), 'physical', true), contagion(3)),
            ),
          ],
        }),
        'It covers Close range around one point.',
      ),
      act(
        'Frog Spawn',
        action({
          cost: { fear: 1 },
          target: pcs('close', 3),
          steps: [
            resist('presence', [
              damage(dice('4d12'), 'magic'),
              grant('Frog Spawn', 'scene', {
                reminder: 'Roll for it now.',
                abilities: [suffer('Roll for contagion', contagion(4))],
              }),
            ]),
          ],
        }),
      ),
      act(
        'Plague Bringer',
        action({
          spend: { of: 'stress' },
          steps: [summon('Zombie Legion', dice('d4', 'spent')), spotlight(per('spent'))],
        }),
        'No more Stress than there are PCs. The Legions appear in Far range, are Contagious, and have the spotlights.',
      ),
    ],
  },
  {
    name: 'High Seraph',
    tier: 4,
    type: 'leader',
    about: 'A god’s general, sent to pass sentence and carry it out.',
    difficulty: 20,
    thresholds: [37, 70],
    hp: 7,
    stress: 5,
    attack: ['Holy Sword', '+8', 'very-close', '4d10+10', 'physical'],
    experiences: { 'Divine Knowledge': 3 },
    features: [
      relentless(3),
      divineFlight(),
      act(
        'Judgment',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            grip('Sitting in judgment', null),
            afflict('Guilty', 'ended', {
              isSole: true,
              partOf: 'Sitting in judgment',
              passives: [mod('forgo-hope')],
              abilities: [
                offer('roll', ['reaction', 'presence'], {
                  name: 'Against God Rays',
                  modifiers: [mod('disadvantage')],
                }),
              ],
            }),
          ],
        }),
        auto('damage', ['weapon'], { against: 'Guilty', modifiers: [mod('as-severe')] }),
      ),
      act(
        'God Rays',
        action({
          cost: { stress: 1 },
          target: pcs('very-far', 20),
          steps: [resist('presence', [damage(dice('4d6+12'), 'magic')], [halfDamage])],
        }),
        'Anyone Guilty rolls with disadvantage.',
      ),
      act(
        'We Are One',
        action({
          cost: { fear: 1 },
          limit: ONCE_A_SCENE,
          steps: [spotlight(ANY, { isHalved: true })],
        }),
        'Only other adversaries in Far range may take the free spotlights.',
      ),
    ],
  },
];
