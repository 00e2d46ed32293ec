import { ANY } from '../../../abilities/amount';
import {
  action,
  auto,
  damage,
  dice,
  grant,
  lose,
  mark,
  offer,
  remind,
  them,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  afflict,
  dilemma,
  LOSE_HOPE,
  mount,
  onArrival,
  tickWhenSpotlit,
  wayOut,
} from '../tier-3/shared';
import {
  act,
  attack,
  breakFree,
  countdown,
  due,
  held,
  leftToGm,
  passive,
  pcs,
  react,
  relentless,
  resist,
  resistant,
  startsAt,
} from '../write';

export const supports = (): StatBlock[] => [
  {
    name: 'Fallen Sorcerer',
    tier: 4,
    type: 'support',
    about: 'A mage still paying off old bargains, in other people’s misery.',
    difficulty: 19,
    thresholds: [26, 42],
    hp: 6,
    stress: 5,
    attack: ['Corrupted Staff', '+4', 'far', '4d6+10', 'magic'],
    experiences: { 'Ancient Knowledge': 2 },
    features: [
      act(
        'Conflagration',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('2d10+6'), 'magic', true)],
        }),
      ),
      act(
        'Nightmare Tableau',
        action({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [held('Nightmare Tableau', ['Restrained', 'Vulnerable'], ['instinct'])],
        }),
      ),
      react(
        'Slippery',
        offer('struck', ['attack'], { steps: [remind('It teleports up to Far range.')] }),
      ),
      react(
        'Shackles of Guilt',
        startsAt('spotlit', countdown(dice('2d6'), { loop: 'same' })),
        due('fired', [], {
          target: pcs('far', ANY),
          steps: [
            them(mark('stress')),
            them(
              grant('Shackles of Guilt', 'scene', {
                conditions: ['Vulnerable'],
                abilities: breakFree(['presence', 'strength']).map((each) => ({
                  ...each,
                  failure: [lose('hope')],
                })),
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Harbinger of Famine',
    tier: 4,
    type: 'support',
    about: 'A flyblown husk on a starved horse, who leaves everything emptier.',
    difficulty: 18,
    thresholds: [26, 42],
    hp: 6,
    stress: 5,
    attack: ['Barbed Lash', '+4', 'close', '4d8+10', 'physical'],
    experiences: { Hunger: 2, Thirst: 2 },
    features: [
      relentless(2),
      mount('Mount'),
      passive(
        'Hunger Pangs',
        onArrival(countdown(6, { loop: 'falling', isPaused: true })),
        tickWhenSpotlit,
        due('fired', [], {
          target: pcs('far', ANY),
          steps: [
            them(mark('stress')),
            afflict('Ravenous', 'ended', {
              reminder: 'You cannot spend Hope.',
              abilities: breakFree(['instinct']),
            }),
          ],
        }),
      ),
      act(
        'Drain Essence',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, 3),
          steps: [damage(dice('4d6'), 'magic')],
        }),
      ),
      act(
        'Too Many Mouths',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('4d6'), 'physical'), held('Gnawed', ['Restrained'], ['strength'])],
        }),
      ),
      act(
        'Withering Touch',
        action({
          cost: { fear: 1 },
          target: pcs('melee'),
          steps: [
            them(mark('stress', 2)),
            dilemma(
              'Withering Touch',
              LOSE_HOPE,
              wayOut('Mark HP', undefined, mark('hp', dice('1d4'))),
            ),
          ],
        }),
        'Only on someone Restrained.',
      ),
    ],
  },
  {
    name: 'Outer Realms Corruptor',
    tier: 4,
    type: 'support',
    about: 'A smear of impossible color that eats away at resolve.',
    difficulty: 19,
    thresholds: [27, 47],
    hp: 4,
    stress: 3,
    attack: ['Corroding Pseudopod', '+7', 'very-close', '4d8+5', 'magic'],
    features: [
      passive('Will-Shattering Touch', auto('damage', [], { steps: [them(lose('hope'))] })),
      act(
        'Disgorge Reality Flotsam',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [resist('knowledge', [mark('stress', 2)])],
        }),
      ),
    ],
  },
  {
    name: 'Owl Witch',
    tier: 4,
    type: 'support',
    about: 'A huge owl with a human face, which foretells deaths and sees to them.',
    difficulty: 19,
    thresholds: [27, 47],
    hp: 4,
    stress: 3,
    attack: ['Razor Talons', '+7', 'very-close', '4d8+5', 'physical'],
    experiences: { Magic: 2, 'Night Stalker': 2 },
    features: [
      leftToGm(
        passive('Ill Omen'),
        'Add your Fear to the Fear die of each action roll in Close range.',
      ),
      passive('Witch Barrier', resistant('magic')),
      act(
        'Voice Mimicry',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist('instinct', [remind('A loved voice draws you up to Far range toward it.')]),
          ],
        }),
        'Anyone in earshot.',
      ),
      act(
        'Nightmare Stare',
        action({
          cost: { fear: 1 },
          target: pcs('far'),
          steps: [
            resist('knowledge', [
              afflict('Afflicted', 'ended', {
                reminder:
                  'You cannot clear HP or Stress, until another PC spends a downtime move to comfort you.',
              }),
            ]),
          ],
        }),
      ),
      react(
        'Visions of a Violent End',
        offer('pc-rolled', ['own', 'attack'], {
          cost: { fear: 1 },
          target: pcs(),
          steps: [resist('presence', [mark('stress', dice('1d4'))])],
        }),
      ),
    ],
  },
];
