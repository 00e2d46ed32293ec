import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  condition,
  damage,
  dice,
  end,
  gain,
  grant,
  halfDamage,
  lift,
  mark,
  mod,
  per,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import {
  act,
  again,
  attack,
  countdown,
  due,
  momentum,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  spotlight,
  startsAt,
  summon,
} from '../write';
import { ADVANTAGE, combining, inflict, onArrival, swashbuckler, withTokens } from './shared';

export const leaders = (): StatBlock[] => [
  {
    name: 'Head Guard',
    tier: 1,
    type: 'leader',
    about: 'A loud old hand of the watch, keen on arrests and credit.',
    difficulty: 15,
    thresholds: [7, 13],
    hp: 7,
    stress: 3,
    attack: ['Mace', '+4', 'melee', '1d10+4', 'physical'],
    experiences: { Commander: 2, 'Local Knowledge': 2 },
    features: [
      act(
        'Rally Guards',
        action({ cost: { fear: 2 }, steps: [spotlight(dice('2d4')), again] }),
        'One spotlight is its own, and the rest are for allies in Far range.',
      ),
      combining(
        react(
          'On My Signal',
          startsAt('spotlit', countdown(5, { on: ['attack'] })),
          due('fired', [], {
            target: ally('far', ANY),
            steps: [them(grant('Signalled', 'scene', { ends: ['attack'], passives: [ADVANTAGE] }))],
          }),
          'Choose the Archer Guards. Each makes a standard attack on its nearest target at once.',
        ),
      ),
      momentum(),
    ],
  },
  {
    name: 'Jagged Knife Lieutenant',
    tier: 1,
    type: 'leader',
    about: 'A sharp-eyed gang boss who always has more hands to call on.',
    difficulty: 13,
    thresholds: [7, 14],
    hp: 6,
    stress: 3,
    attack: ['Javelin', '+2', 'close', '1d8+3', 'physical'],
    experiences: { 'Local Knowledge': 2 },
    features: [
      act(
        'Tactician',
        action({ cost: { stress: 1 }, steps: [spotlight(2)] }),
        'As it takes the spotlight. Allies in Close range.',
      ),
      act(
        'More Where That Came From',
        action({ steps: [summon('Jagged Knife Lackey', 3)] }),
        'They arrive at Far range.',
      ),
      act(
        'Coup de Grace',
        attack({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [damage(dice('2d6+12'), 'physical'), them(mark('stress'))],
        }),
        'Only against a Vulnerable target.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Pirate Captain',
    tier: 1,
    type: 'leader',
    about: 'A grand hat, a loyal crew, and an appetite for plunder.',
    difficulty: 14,
    thresholds: [7, 14],
    hp: 7,
    stress: 5,
    attack: ['Cutlass', '+4', 'melee', '1d12+2', 'physical'],
    experiences: { Commander: 2, Sailor: 3 },
    features: [
      swashbuckler(),
      act(
        'Reinforcements',
        action({ cost: { stress: 1 }, limit: ONCE_A_SCENE, steps: [summon('Pirate Raiders')] }),
        'They arrive at Far range.',
      ),
      act(
        'No Quarter',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [resist('presence', [mark('stress', dice('1d4+1'))], [mark('stress')])],
        }),
        'Only a target with three Pirates or more in Melee range.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Redcap Candlemaker',
    tier: 1,
    type: 'leader',
    about: 'The redcaps’ gaunt priest, who leads from behind a dead man’s candle.',
    difficulty: 13,
    thresholds: [7, 13],
    hp: 6,
    stress: 3,
    attack: ['Burning Candlestick', '+3', 'very-close', '1d10+2', 'magic'],
    experiences: { Vigilance: 3 },
    features: [
      withTokens(
        5,
        passive(
          'Hand of Glory',
          mod('holds-tokens', 5),
          onArrival(condition('Hidden')),
          auto('rolled', ['attack'], { while: 'holding-tokens', steps: [condition('Hidden')] }),
          auto('taking', ['wounded'], {
            while: 'holding-tokens',
            steps: [
              tokens(per('marked', -1)),
              when(['no-tokens'], [lift('Hidden'), end('Candle Lit')]),
            ],
          }),
          auto('damage', [], { steps: [when(['no-tokens'], [lift('Hidden'), end('Candle Lit')])] }),
        ),
      ),
      passive(
        'Torchbearer',
        action({
          target: ally('close', ANY),
          steps: [
            grant('Candle Lit', 'scene'),
            them(
              grant('Torchbearer', 'scene', {
                partOf: 'Candle Lit',
                reminder: 'It ends beyond Close range of the Candlemaker.',
                passives: [mod('damage')],
              }),
            ),
          ],
        }),
        'For Redcaps, while the Hand of Glory has a token.',
      ),
      act(
        'Dance in the Flames',
        action({
          cost: { tokens: 1 },
          pool: 'Hand of Glory',
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('2d10'), 'magic')], [halfDamage])],
        }),
      ),
    ],
  },
  {
    name: 'Spellblade',
    tier: 1,
    type: 'leader',
    about: 'A mercenary officer who fences with one hand and casts with the other.',
    difficulty: 14,
    thresholds: [8, 14],
    hp: 6,
    stress: 3,
    attack: ['Empowered Longsword', '+3', 'melee', '1d8+4', 'both'],
    experiences: { 'Magical Knowledge': 2 },
    features: [
      passive('Arcane Steel', 'Its standard attack is both physical and magic.'),
      act(
        'Suppressing Blast',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [
            resist('agility', [damage(dice('1d8+2'), 'magic'), when(['wounded'], [gain('fear')])]),
          ],
        }),
      ),
      act(
        'Move as a Unit',
        action({ cost: { fear: 2 }, steps: [spotlight(5)] }),
        'Allies in Far range.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Young Dryad',
    tier: 1,
    type: 'leader',
    about: 'A haughty tree spirit who commands the wood against trespassers.',
    difficulty: 11,
    thresholds: [6, 11],
    hp: 6,
    stress: 2,
    attack: ['Scythe', '+0', 'melee', '1d8+5', 'physical'],
    experiences: { Leadership: 3 },
    features: [
      act(
        'Voice of the Forest',
        action({ cost: { stress: 1 }, steps: [spotlight(dice('1d4'), { isHalved: true })] }),
        'Only allies who can attack without moving.',
      ),
      act(
        'Thorny Cage',
        action({
          cost: { fear: 1 },
          target: pcs('very-close'),
          steps: [
            inflict('Caged', 'Restrained', 'scene', {
              abilities: [
                action({ name: 'Break free', roll: { trait: 'strength' }, steps: [end()] }),
                auto('roll', ['own'], { steps: [mark('stress')] }),
              ],
            }),
          ],
        }),
        action({
          name: 'Another rolls against the cage',
          target: pcs(),
          steps: [them(mark('stress'))],
        }),
      ),
      momentum(),
    ],
  },
];
