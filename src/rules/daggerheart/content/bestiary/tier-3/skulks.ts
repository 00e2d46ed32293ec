import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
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
  party,
  remind,
  setTokens,
  them,
  tokens,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  attack,
  ATTACK,
  breakFree,
  held,
  leftToGm,
  momentum,
  onHit,
  passive,
  pcs,
  react,
  relentless,
  resist,
  resistant,
  shredArmor,
  slow,
  spotlight,
  stance,
  summon,
  terrifying,
} from '../write';
import {
  afflict,
  crushesArmor,
  disadvantageOn,
  grip,
  halfOrStress,
  ROLLED,
  squeeze,
  stressToAct,
  vulnerable,
  wayOut,
} from './shared';

export const skulks = (): StatBlock[] => [
  {
    name: 'Cryptimoth',
    tier: 3,
    type: 'skulk',
    about: 'An upright, red-eyed moth that is seen just before disaster.',
    difficulty: 14,
    thresholds: [16, 30],
    hp: 5,
    stress: 3,
    attack: ['Claws', '+2', 'melee', '3d8+5', 'physical'],
    experiences: { 'Dark Omens': 3 },
    features: [
      terrifying(),
      halfOrStress(
        act(
          'Psychic Screech',
          action({
            cost: { fear: 2 },
            target: pcs('far', ANY),
            steps: [
              resist(
                'instinct',
                [damage(dice('3d8'), 'magic', true), vulnerable('Visions of doom', 'rest')],
                [halfDamage],
                16,
              ),
            ],
          }),
        ),
      ),
      act(
        'Shadow Swarm',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            them(
              grant('In the swarm', 'scene', {
                conditions: ['Vulnerable'],
                abilities: [
                  action({ name: 'Move through it', steps: [mark('stress')] }),
                  wayOut('Out of the swarm'),
                ],
              }),
            ),
          ],
        }),
        'It fills a Close area and blocks sight. A Spellcast roll (12) scatters it.',
      ),
      act(
        'Paranoia Glare',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [
            afflict('Paranoid', 'ended', {
              reminder:
                'You cannot Help an Ally or join a Tag Team. Preparing with a friend at a rest ends it.',
              abilities: breakFree(['instinct'], 16),
            }),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Demon of Despair',
    tier: 3,
    type: 'skulk',
    about: 'A long-limbed shadow that wants you to stop trying.',
    difficulty: 17,
    thresholds: [18, 35],
    hp: 6,
    stress: 5,
    attack: ['Miasma Bolt', '+3', 'far', '3d6+1', 'magic'],
    experiences: { Manipulation: 3 },
    features: [
      passive(
        'Depths of Despair',
        auto('damage', [], { against: 'Hopeless', modifiers: [mod('double')] }),
      ),
      act(
        'Your Struggle Is Pointless',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [
            them(
              grant('Despairing', 'rest', {
                byHand: 'Your Hope die is a d8.',
                abilities: [auto('rolled', ['success', 'with-hope'], { steps: [end()] })],
              }),
            ),
          ],
        }),
      ),
      react(
        'Your Friends Will Fail You',
        offer('pc-rolled', ['failed', 'with-fear'], {
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [them(lose('hope'))],
        }),
        'Leave out the one who rolled.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Drake',
    tier: 3,
    type: 'skulk',
    about: 'A dragon’s lesser cousin, which lives to guard its master.',
    difficulty: 14,
    thresholds: [16, 30],
    hp: 5,
    stress: 3,
    attack: ['Claws & Teeth', '+4', 'melee', '3d8+5', 'physical'],
    experiences: { Vicious: 3 },
    features: [
      relentless(2),
      leftToGm(
        react(
          'Guard Dog',
          action({ cost: { stress: 1 } }),
          action({ name: 'Round on the attacker', steps: [spotlight(1)] }),
          'It leaps in front of a creature in Close range, and rounds on an attacker who is then in Melee range.',
        ),
        'Deal the PC’s damage to the Drake in that creature’s place.',
      ),
    ],
  },
  {
    name: 'Dire Bat',
    tier: 3,
    type: 'skulk',
    about: 'A vampire’s pet, which dives at whoever hurts its owner.',
    difficulty: 14,
    thresholds: [16, 30],
    hp: 5,
    stress: 3,
    attack: ['Claws and Teeth', '+2', 'melee', '2d6+7', 'physical'],
    experiences: { Bloodthirsty: 3 },
    features: [
      passive('Flying', stance('Flying', mod('difficulty', 3))),
      act(
        'Screech',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [them(mark('stress', dice('1d4')))],
        }),
        'Only those in front.',
      ),
      react(
        'Guardian',
        offer('ally-struck', ['wounded'], {
          cost: { stress: 1 },
          target: pcs(),
          roll: ATTACK,
          modifiers: [mod('advantage')],
          steps: [damage(dice('2d6+2'), 'physical')],
        }),
        'Only for a Vampire. It swoops on the attacker, to Melee range.',
      ),
    ],
  },
  {
    name: 'Huge Green Ooze',
    tier: 3,
    type: 'skulk',
    about: 'A head-high heap of acid that creeps, engulfs and divides.',
    difficulty: 15,
    thresholds: [15, 30],
    hp: 7,
    stress: 4,
    attack: ['Ooze Appendage', '+3', 'melee', '3d8+1', 'magic'],
    experiences: { 'Blend In': 3 },
    features: [
      slow(),
      crushesArmor('Acidic Form'),
      act(
        'Envelop',
        attack({
          target: pcs('melee'),
          steps: [
            grip('Engulfing', 'severe'),
            them(mark('stress', 2)),
            afflict('Enveloped', 'scene', { partOf: 'Engulfing', abilities: [stressToAct] }),
            shredArmor(),
          ],
        }),
      ),
      react(
        'Split',
        action({
          cost: { fear: 1 },
          fromHp: 4,
          steps: [summon('Green Ooze', 2, { isReplacing: true, isSpotlit: true })],
        }),
      ),
    ],
  },
  {
    name: 'Lamia',
    tier: 3,
    type: 'skulk',
    about: 'A serpent-tailed night stalker that feeds on sleepers.',
    difficulty: 17,
    thresholds: [18, 35],
    hp: 6,
    stress: 5,
    attack: ['Curved Dagger', '+3', 'melee', '3d8+4', 'physical'],
    experiences: { Snaky: 3 },
    features: [
      act(
        'Constriction',
        action({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            grip('Coiled', 'major', squeeze('Squeeze the Constricted', them(mark('stress')))),
            resist('finesse', [
              afflict('Constricted', 'scene', { conditions: ['Restrained'], partOf: 'Coiled' }),
            ]),
          ],
        }),
        'End Coiled if it moves, or has caught nobody.',
      ),
      act(
        'Life Leech',
        action({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [
            setTokens(dice('1d4')),
            tokens(-1),
            them(mark('hp', ROLLED)),
            clear('hp', ROLLED),
            setTokens(0),
          ],
        }),
        'Only on someone Vulnerable or Restrained.',
      ),
      react(
        'Sleep Toxin',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [held('Drowsy', ['Vulnerable'], ['instinct'], 19)],
        }),
      ),
    ],
  },
  {
    name: 'Lamplight Beguiler',
    tier: 3,
    type: 'skulk',
    about: 'A vast anglerfish whose lure wears a face that you trust.',
    difficulty: 16,
    thresholds: [16, 32],
    hp: 6,
    stress: 5,
    attack: ['Jaws', '+3', 'melee', '3d8+2', 'physical'],
    experiences: { Charm: 3, Secrets: 3 },
    features: [
      act(
        'Doppel-Dangler',
        action({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [
            them(
              grant('Lured', 'scene', {
                isSole: true,
                reminder: 'Tell the GM whom you trust most. The lure takes their shape and voice.',
                abilities: [
                  offer('roll', ['reaction', 'presence'], {
                    name: 'Against Entice',
                    modifiers: [mod('disadvantage')],
                  }),
                ],
              }),
            ),
          ],
        }),
      ),
      act(
        'Entice',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [resist('presence', [remind('You move into its Melee range.')], [], 18)],
        }),
        'Someone who is Lured rolls with disadvantage.',
      ),
      react(
        'Gulp',
        attack({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [
            damage(dice('3d6'), 'physical'),
            grip(
              'Full belly',
              'major',
              squeeze('Digest the Swallowed', damage(dice('3d6'), 'physical')),
            ),
            afflict('Swallowed', 'scene', { conditions: ['Restrained'], partOf: 'Full belly' }),
          ],
        }),
        'When a PC comes into Melee range.',
      ),
    ],
  },
  {
    name: 'Viscera Sucker',
    tier: 3,
    type: 'skulk',
    about: 'A winged half-body that leaves its legs at dusk to hunt for blood.',
    difficulty: 14,
    thresholds: [16, 30],
    hp: 5,
    stress: 3,
    attack: ['Long Nails', '+2', 'melee', '2d6+7', 'physical'],
    experiences: { Flying: 3 },
    features: [
      passive('Join or Die', 'It dies at dawn unless its halves have rejoined.'),
      act(
        'Entangling Entrails',
        action({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [held('Entangled', ['Restrained'], ['strength'], 16)],
        }),
      ),
      act(
        'Lifesuck',
        action({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [them(mark('hp')), clear('hp')],
        }),
        'Only on someone Restrained.',
      ),
    ],
  },
  {
    name: 'Whisper Wraith',
    tier: 3,
    type: 'skulk',
    about: 'A drifting black shroud of broken vows, looking for a head to cover.',
    difficulty: 16,
    thresholds: [20, 32],
    hp: 6,
    stress: 6,
    attack: ['Shadow Touch', '+4', 'melee', '3d8+4', 'magic'],
    experiences: { Dreams: 4 },
    features: [
      passive('Greater Specter', resistant('physical'), 'It passes through solid things.'),
      passive(
        'Spooky',
        onHit(party(mark('stress')), gain('fear')),
        'Clear the Stress of anyone beyond Close range.',
      ),
      leftToGm(
        act(
          'Nightmare Shroud',
          action({
            cost: { fear: 1 },
            target: pcs('melee'),
            steps: [
              grip('Shrouding', 'major'),
              afflict('Shrouded', 'scene', {
                partOf: 'Shrouding',
                passives: [disadvantageOn('attack')],
                abilities: [
                  auto('rolled', ['with-fear'], { steps: [mark('stress')] }),
                  ...breakFree(['strength']),
                ],
              }),
            ],
          }),
        ),
        'Split damage to the Wraith evenly between it and whoever is Shrouded.',
      ),
    ],
  },
];
