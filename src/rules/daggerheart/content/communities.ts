import { ANY } from '../abilities/amount';
import {
  action,
  ally,
  auto,
  byHand,
  clear,
  gain,
  mod,
  offer,
  per,
  remind,
  setTokens,
  them,
  tokens,
} from '../abilities/write';
import { able, knack } from './classes/shared';
import { feature, type Heritages } from './entry';

export const COMMUNITIES: Heritages = {
  Duneborne: [
    feature('Oasis', {
      byHand: 'In a short rest, one of you rolls one move’s die again, and keeps the better.',
    }),
  ],
  Freeborne: [
    able(
      'Unbound',
      offer('rolled', ['with-fear'], {
        limit: { per: 'session' },
        modifiers: [mod('fear-to-hope')],
      }),
    ),
  ],
  Frostborne: [able('Hardy', auto('rest', [], { steps: [clear('hp')] }))],
  Hearthborne: [
    able(
      'Close-Knit',
      action({
        limit: { per: 'long-rest' },
        spend: { of: 'hope' },
        target: ally('far'),
        steps: [them(gain('hope', per('spent')))],
      }),
    ),
  ],
  Highborne: [knack('Privilege', 'you haggle, mix with nobility or trade on your name')],
  Loreborne: [knack('Well-Read', 'the past, customs or politics of a famous name matter')],
  Orderborne: [
    feature('Dedicated', {
      reminder: 'For when you act on one of your three principles.',
      abilities: [
        offer('roll', ['action'], { limit: { per: 'rest' }, modifiers: [mod('hope-d20')] }),
      ],
    }),
  ],
  Reborne: [
    feature('Found Family', {
      reminder: 'Trade it for good when you find a community.',
      abilities: [
        action({
          cost: { hope: 1 },
          limit: { per: 'rest' },
          steps: [byHand('Add an ally’s Experience to your roll.')],
        }),
      ],
    }),
  ],
  Ridgeborne: [knack('Steady', 'you cross heights or survive the wilds')],
  Seaborne: [
    feature('Know the Tide', {
      passives: [mod('holds-tokens', per('level'))],
      abilities: [
        auto('rolled', ['with-fear'], { steps: [tokens(1)] }),
        offer('roll', ['action'], { cost: { tokens: 1 }, repeats: ANY, modifiers: [mod('bonus')] }),
        auto('session', [], { steps: [setTokens(0)] }),
      ],
    }),
  ],
  Slyborne: [knack('Scoundrel', 'you deal with crooks, spot a lie or look for a bolthole')],
  Underborne: [knack('Low-Light Living', 'you hide, search or look closely in the gloom')],
  Wanderborne: [
    able(
      'Nomadic Pack',
      action({
        cost: { hope: 1 },
        limit: { per: 'session' },
        steps: [remind('Your pack holds just the everyday thing that is needed.')],
      }),
    ),
  ],
  Warborne: [
    feature('Brave Face', {
      reminder: 'Use it just after something forces a Stress on you.',
      abilities: [
        action({ cost: { hope: 1 }, limit: { per: 'session' }, steps: [clear('stress')] }),
      ],
    }),
  ],
  Wildborne: [knack('Lightfoot', 'you move unheard')],
};
