import { ANY } from '../../../abilities/amount';
import {
  action,
  ally,
  auto,
  chance,
  clear,
  damage,
  dice,
  end,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  per,
  remind,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import type { StatBlock } from '../stat-block';
import { markEveryHp, mount, wayOut } from '../tier-3/shared';
import {
  act,
  attack,
  due,
  leftToGm,
  ONCE_A_SCENE,
  onHit,
  passive,
  pcs,
  react,
  relentless,
  resist,
  spotlight,
  standard,
  summon,
} from '../write';

export const others = (): StatBlock[] => [
  {
    name: 'Cloud Titan',
    tier: 4,
    type: 'social',
    about: 'A gorgeous giant of the sky palaces, who loves rarities and a wager.',
    difficulty: 18,
    thresholds: [26, 42],
    hp: 6,
    stress: 5,
    attack: ['Bejeweled Blade', '+3', 'very-close', '4d6+8', 'physical'],
    experiences: { Luxury: 3, Nobility: 3 },
    features: [
      act(
        'Lightning Strike',
        ...(['4d10+14', '3d10+14', '2d10+14', '1d10+14'] as const).map((bolt, bounces) =>
          attack({
            ...(bounces === 0 ? { cost: { stress: 1 } } : { name: `Bounce ${bounces}` }),
            target: pcs('far'),
            steps: [damage(dice(bolt), 'magic'), chance(dice('1d6'), 4, [tokens(1)])],
            ...(bounces > 0 && { cost: { tokens: 1 } }),
          }),
        ),
        attack({
          name: 'Bounce 4',
          cost: { tokens: 1 },
          target: pcs('far'),
          steps: [damage(14, 'magic')],
        }),
        mod('holds-tokens'),
        'A token means that it bounces at once, to someone else in Very Close range of the last target.',
      ),
      act(
        'Mist Weaver',
        action({
          cost: { fear: 1 },
          steps: [
            grant('Fog', 'scene', {
              ends: ['damaged'],
              reminder:
                'It fills Close range of a point in Far range. The Titan is Hidden from those in it or beyond it.',
              abilities: [
                offer('roll', ['attack'], {
                  name: 'Target in the fog',
                  modifiers: [mod('advantage')],
                }),
              ],
            }),
          ],
        }),
      ),
      act(
        'Nebulous Transformation',
        action({
          cost: { stress: 1 },
          steps: [
            grant('Cloud form', 'ended', {
              passives: [
                mod('immune', 1, { on: ['physical'] }),
                mod('frail', 1, { on: ['magic'] }),
              ],
              reminder: 'It fills a Very Close area.',
              abilities: [wayOut('Turn solid'), auto('taking', ['severe'], { steps: [end()] })],
            }),
          ],
        }),
      ),
      act(
        'Unleash the Menagerie',
        action({
          limit: ONCE_A_SCENE,
          spend: { of: 'stress' },
          steps: [summon('Griffin', per('spent'))],
        }),
        'They appear at Close range.',
      ),
      act(
        'Wind Worker',
        action({
          cost: { fear: 1 },
          target: pcs('close'),
          steps: [damage(dice('4d6+8'), 'physical')],
        }),
        'The target is blown a Far range away.',
      ),
      react(
        'Double or Nothing',
        offer('pc-rolled', ['own', 'attack', 'with-fear'], {
          steps: [chance(dice('1d6'), 4, [gain('fear')], [lose('fear')])],
        }),
        'It stakes the Fear from that roll, at even odds.',
      ),
    ],
  },
  {
    name: 'Griffin',
    tier: 4,
    type: 'standard',
    about: 'Half eagle and half lion, and it can be bought.',
    difficulty: 18,
    thresholds: [30, 45],
    hp: 6,
    stress: 4,
    attack: ['Beak & Talons', '+4', 'very-close', '4d8+4', 'physical'],
    experiences: { Riches: 5, 'Keen Senses': 3 },
    features: [
      passive(
        'Treasure Hoarder',
        action({ target: pcs(), steps: [them(lose('gold', 10)), them(clear('hp'))] }),
        'A PC can buy off each HP from its attack with a bag of gold.',
      ),
      act(
        'Swooping Slash',
        attack({ target: pcs('far'), steps: [standard] }),
        'It flies up to Far range, and strikes on the way.',
      ),
    ],
  },
  {
    name: 'Hallowed Archer',
    tier: 4,
    type: 'ranged',
    about: 'A holy spirit with a bow, who shoots where it is told.',
    difficulty: 19,
    thresholds: [25, 45],
    hp: 3,
    stress: 2,
    attack: ['Sanctified Longbow', '+4', 'far', '4d8+8', 'physical'],
    features: [
      passive(
        'Punish the Guilty',
        auto('damage', [], { against: 'Guilty', modifiers: [mod('double')] }),
      ),
      leftToGm(
        act(
          'Divine Volley',
          attack({ cost: { stress: 1 }, target: pcs('far', 3), steps: [standard] }),
        ),
        'If only some of the targets are Guilty, double their damage.',
      ),
    ],
  },
  {
    name: 'Harbinger of Death',
    tier: 4,
    type: 'skulk',
    about: 'A blind, shrouded rider who has come to collect.',
    difficulty: 18,
    thresholds: [28, 52],
    hp: 6,
    stress: 6,
    attack: ['Great Scythe', '+8', 'close', '4d10+10', 'physical'],
    experiences: { Judgment: 3 },
    features: [
      relentless(3),
      mount('Mount'),
      passive(
        'Fear the Reaper',
        due('ally-struck', ['defeated'], { steps: [gain('fear')] }),
        due('pc-struck', ['defeated'], { steps: [gain('fear')] }),
        'Only those who fall in Far range count.',
      ),
      act(
        'Decapitate',
        attack({
          cost: { fear: 2 },
          target: pcs('melee'),
          steps: [chance(dice('1d6'), 6, [them(markEveryHp)])],
        }),
      ),
      leftToGm(
        act(
          'Wake the Fallen',
          action({ cost: { fear: 1 }, spend: { of: 'stress' }, steps: [spotlight(1)] }),
          'A defeated ally in Far range rises, and takes the spotlight.',
        ),
        'Clear one of that ally’s HP for each Stress.',
      ),
      react(
        'Ashes to Ashes, Dust to Dust',
        offer('struck', ['wounded'], {
          cost: { stress: 1 },
          target: ally('far'),
          steps: [clear('hp', per('marked')), them(mark('hp', per('marked')))],
        }),
      ),
    ],
  },
  {
    name: 'Ruby Dragon',
    tier: 4,
    type: 'standard',
    about: 'A jeweled furnace of a dragon, which melts whoever nears its gold.',
    difficulty: 19,
    thresholds: [30, 50],
    hp: 6,
    stress: 4,
    attack: ['Tooth & Claw', '+6', 'close', '4d10+8', 'physical'],
    experiences: { Mountains: 4 },
    features: [
      relentless(3),
      passive(
        'Fearsome',
        onHit(gain('fear')),
        due('pc-rolled', ['action', 'failed'], { steps: [gain('fear')] }),
        'Only failures in Far range count.',
      ),
      act(
        'Melting Breath',
        action({
          cost: { stress: 1 },
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('4d12+10'), 'magic'), mark('armor')])],
        }),
        'Only those in front.',
      ),
      act(
        'Volcanic Fissure',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [
            resist(
              'agility',
              [damage(dice('4d8+5'), 'magic')],
              [remind('You leap clear of the area.')],
            ),
          ],
        }),
        action({ name: 'Into the lava', target: pcs(), steps: [damage(dice('4d8+5'), 'magic')] }),
        'The lava stays until the Dragon falls.',
      ),
      react(
        'Hot-Blooded',
        due('struck', ['attack'], {
          target: pcs('very-close'),
          steps: [them(when(['no-armor-left'], [mark('hp', dice('1d4'))], [mark('armor')]))],
        }),
      ),
    ],
  },
];
