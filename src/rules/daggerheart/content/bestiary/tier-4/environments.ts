import { capitalise } from '@/rules/core/words';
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
  friend,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  remind,
  setTokens,
  them,
  tokens,
  tokensOn,
  when,
} from '../../../abilities/write';
import { TRAITS } from '../../../character/traits';
import type { Setting } from '../stat-block';
import { advances, PROGRESS, task } from '../tier-1/shared';
import { dilemma, LOSE_HOPE, onArrival, ROLLED, summonOneOf, wayOut } from '../tier-3/shared';
import {
  act,
  countdown,
  due,
  leftToGm,
  ONCE_A_SCENE,
  passive,
  pcs,
  react,
  resist,
  spotlight,
  summon,
  tickDown,
} from '../write';

const waysToPay = (trait: (typeof TRAITS)[number]) => [
  wayOut(`Keep ${capitalise(trait)}`, undefined, mark('stress', per(trait))),
  wayOut(
    `Give up ${capitalise(trait)}`,
    undefined,
    grant(`Drained ${capitalise(trait)}`, 'ended', {
      tokens: dice('1d4'),
      stacks: true,
      passives: [mod(trait, per('tokens', -1))],
      abilities: [auto('rolled', ['critical'], { steps: [end()] })],
      reminder: 'End it when you escape the realm.',
    }),
  ),
];

/** Its tokens become their total. */
const judgment = (side: string) =>
  action({ name: `Roll for the ${side}`, steps: [setTokens(dice('d6', 'tokens'))] });

export const settings4 = (): Setting[] => [
  {
    name: 'Chaos Realm',
    tier: 4,
    type: 'traversal',
    difficulty: 20,
    about: 'A place with no fixed laws, which takes apart whoever enters.',
    adversaries: ['Outer Realms Abomination', 'Outer Realms Corruptor', 'Outer Realms Thrall'],
    features: [
      passive(
        'Impossible Architecture',
        onArrival(task(8)),
        advances('It was to move through the realm', PROGRESS),
        offer('pc-rolled', ['failed'], { target: pcs(), steps: [them(mark('stress'))] }),
        'The countdown is the journey. Each failure on it costs the Stress.',
      ),
      act(
        'Everything You Are This Place Will Take from You',
        action({ steps: [countdown(dice('1d4'), { loop: 'same' })] }),
        due('fired', [], {
          target: pcs(undefined, ANY),
          steps: [
            resist('presence', [
              dilemma('Pay with your highest trait', ...TRAITS.flatMap(waysToPay)),
            ]),
          ],
        }),
      ),
      act(
        'Unmaking',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [resist('strength', [damage(dice('4d10'), 'magic', true)], [mark('stress')])],
        }),
      ),
      act(
        'Outer Realms Predators',
        action({
          cost: { fear: 1 },
          steps: [
            summon('Outer Realms Abomination'),
            summon('Outer Realms Corruptor'),
            summon('Outer Realms Thrall', dice('2d6')),
            spotlight(1),
          ],
        }),
        action({
          name: 'It cannot miss',
          cost: { fear: 1 },
          target: ally(),
          steps: [
            them(
              grant('It cannot miss', 'scene', {
                ends: ['attack'],
                reminder: 'The bonus stands for a certain hit.',
                passives: [mod('bonus', 50, { on: ['weapon'] })],
              }),
            ),
          ],
        }),
        'They appear at Close range of one PC. The spotlight, and the sure hit, are for one of them.',
      ),
      react(
        'Disorienting Reality',
        offer('pc-rolled', ['with-fear'], {
          target: pcs(),
          steps: [them(when(['no-hope'], [], [lose('hope'), when(['no-hope'], [gain('fear')])]))],
        }),
        'Ask which of their fears the realm shows them.',
      ),
    ],
  },
  {
    name: 'Convergence, the City of Portals',
    tier: 4,
    type: 'social',
    difficulty: 20,
    about: 'The city where all realms meet, and anything can be had at a price.',
    adversaries: [
      'Arch-Necromancer',
      'Demon Lord Berzug',
      'Fire Titan Warlord',
      'High Seraph',
      'Monarch',
      'Oracle of Doom',
      'Vampire Lord',
    ],
    features: [
      passive(
        'Impossibilities Abound',
        'Rolls to sway its people have disadvantage, without leverage or knowing what they care for.',
      ),
      passive('Into the Multiverse', 'Somewhere here is a door to every realm.'),
      passive(
        'Infinite Inventory',
        action({ target: pcs(), steps: [them(mark('stress'))] }),
        'An Instinct or Presence roll finds any wonder: for a trifle on a critical, a fair trade with Hope, or a price that they cannot yet pay with Fear. A failure costs the Stress, and a second Stress makes it a success with Fear.',
      ),
      passive(
        'Don’t Make Waves',
        onArrival(countdown(6, { isPaused: true })),
        action({ name: 'They cause a stir', steps: [tickDown()] }),
        due('fired', [], {
          steps: [
            party(
              grant('Wanted', 'ended', {
                conditions: ['Wanted'],
                reminder: 'Until you clear your name.',
              }),
            ),
          ],
        }),
        action({
          name: 'Send the Enforcers',
          steps: [summon('Temporal Enforcer', dice('1d4'), { isSpotlit: true })],
        }),
        'Enforcers can appear in Very Close range when someone Wanted rolls with Fear.',
      ),
      act(
        'An Offer You Can’t Refuse',
        action({
          cost: { fear: 1 },
          steps: [remind('A faction offers an easy answer, for their allegiance.')],
        }),
        action({
          name: 'They refuse',
          steps: [party(mark('stress')), remind('That faction will never help them.')],
        }),
      ),
    ],
  },
  {
    name: 'Divine Usurpation',
    tier: 4,
    type: 'event',
    difficulty: 20,
    about: 'A rite to storm heaven and take the gods’ thrones.',
    adversaries: [
      'Arch-Necromancer',
      'Fallen Shock Troop',
      'Mortal Hunter',
      'Oracle of Doom',
      'Perfected Zombie',
    ],
    features: [
      leftToGm(
        passive(
          'Final Preparations',
          onArrival(countdown(8, { kind: 'long-term' })),
          due('fired', [], { steps: [remind('Use Beginning of the End.')] }),
          'Name one adversary as the Usurper.',
        ),
        'Your Fear can reach 15 here.',
      ),
      passive(
        'Divine Blessing',
        offer('pc-rolled', ['critical'], {
          target: pcs(),
          steps: [them(lose('hope', 2)), remind('One feature with limited uses is refreshed.')],
        }),
        'The PC’s choice, if they have the Hope.',
      ),
      act(
        'Defilers Abound',
        action({
          cost: { fear: 2 },
          steps: [summon('Fallen Shock Troop', dice('1d4+2')), spotlight(1)],
        }),
        'They appear in Close range of the Usurper, and make a Group Attack at once.',
      ),
      leftToGm(
        act(
          'Godslayer',
          action({ cost: { fear: 3 }, target: ally(), steps: [them(clear('hp', 2))] }),
          action({ name: 'As the gates fall', target: ally(), steps: [them(clear('hp', 2))] }),
          'Only once the siege is won. The Usurper devours a god.',
        ),
        'Raise the Usurper’s Difficulty, damage or attack, or give them a feature of that god’s.',
      ),
      leftToGm(
        react(
          'Beginning of the End',
          action({ steps: [countdown(10, { isPaused: true })] }),
          action({ name: 'The Usurper assaults the gates', steps: [tickDown()] }),
          action({ name: 'The Usurper takes Major damage', steps: [tickDown(-1)] }),
          due('fired', [], { steps: [remind('The gates fall. Godslayer is free this once.')] }),
          'Start it when Final Preparations ends. Each assault takes the Usurper’s spotlight.',
        ),
        'When the gates fall, gain a Fear for each HP that the Usurper has left.',
      ),
      react(
        'Ritual Nexus',
        due('pc-rolled', ['failed', 'with-fear'], {
          target: pcs(),
          steps: [them(mark('stress', dice('1d4')))],
        }),
        'Only for a roll against the Usurper.',
      ),
    ],
  },
  {
    name: 'Moon Kingdom',
    tier: 4,
    type: 'exploration',
    difficulty: 20,
    about: 'Silver ruins on the moon, where memory and dream run together.',
    adversaries: ['Cryptimoth', 'Yufo', 'Arch-Necromancer', 'Construct', 'Vault Guardian Sentinel'],
    features: [
      passive(
        'Dreamlike Atmosphere',
        'Leaps carry far, and sounds are faint. Once in a scene, an Instinct roll reads the past in the dust.',
      ),
      passive(
        'Silent Ruins',
        action({
          target: pcs(),
          steps: [
            them(
              grant('Moon plant', 'long-rest', {
                passives: [mod('bonus', 1, { on: ['spellcast'] })],
              }),
            ),
          ],
        }),
        'For whoever eats a living moon plant. Picking one alive needs a Finesse success.',
      ),
      passive(
        'Lunar Astrologium',
        action({
          name: 'A critical vision',
          target: pcs(),
          steps: [
            them(
              grant('Lunar vision', 'scene', {
                tokens: dice('1d4'),
                reminder: 'Each token is a Hope, for you or for a PC you tell.',
                abilities: [
                  action({
                    name: 'Give a Hope',
                    cost: { tokens: 1 },
                    target: friend(),
                    steps: [them(gain('hope'))],
                  }),
                ],
              }),
            ),
          ],
        }),
        action({
          name: 'A failure with Fear',
          target: pcs(),
          steps: [damage(dice('4d10+5'), 'magic')],
        }),
        'A Knowledge success mends the machine, and a Presence roll works it. A success with Hope shows the kingdom’s history, and any Fear only flashes of its end.',
      ),
      react(
        'The Moon Queen’s Tomb',
        offer('pc-rolled', ['with-fear'], {
          steps: [summon('Arch-Necromancer', 1, { isSpotlit: true })],
        }),
        'Only for a roll to search her chamber. Her spirit rises by the coffin.',
      ),
    ],
  },
  {
    name: 'Imperial Court',
    tier: 4,
    type: 'social',
    difficulty: 20,
    about: 'An empire’s gilded heart, which would rather buy you than fight you.',
    adversaries: ['Bladed Guard', 'Courtesan', 'Knight of the Realm', 'Monarch', 'Spy'],
    features: [
      passive(
        'All Roads Lead Here',
        'Presence rolls that go against the empire’s ways or interests have disadvantage.',
      ),
      passive(
        'Rival Vassals',
        'Its subjects jostle for favor. Some would ruin a rival, and a few would hear treason.',
      ),
      act(
        'The Gravity of Empire',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist(
              'presence',
              [
                dilemma(
                  'The empire’s offer',
                  wayOut('Accept'),
                  wayOut('Refuse', undefined, mark('stress', per('stress-left'))),
                ),
              ],
              [mark('stress', dice('1d4'))],
            ),
          ],
        }),
        'Offer what they most want, for their obedience. One who fails with all Stress marked must accept, or go into exile.',
      ),
      leftToGm(
        act(
          'Imperial Decree',
          action({ cost: { fear: 1 }, steps: [setTokens(dice('1d4'))] }),
          mod('holds-tokens', 4),
          'If the countdown ends, the plan is proclaimed and carried out.',
        ),
        'Tick one of the empire’s long-term countdowns by that roll.',
      ),
      react(
        'Eyes Everywhere',
        offer('pc-rolled', ['with-fear'], {
          cost: { fear: 1 },
          target: pcs(),
          steps: [
            resist(
              'instinct',
              [remind('The eavesdropper slips away unseen.')],
              [remind('You spot the eavesdropper in time to give chase.')],
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Necromancer’s Ossuary',
    tier: 4,
    type: 'exploration',
    difficulty: 19,
    about: 'A maze of tombs and forbidden books, where the dead do not run out.',
    adversaries: ['Arch-Necromancer', 'Perfected Zombie', 'Zombie Legion'],
    features: [
      passive(
        'No Place for the Living',
        action({ target: pcs(), steps: [them(lose('hope'))] }),
        'Anything that clears HP costs this Hope more, and cannot be done without it.',
      ),
      passive(
        'Centuries of Knowledge',
        'A Knowledge roll in the library or the laboratory tells of magic, local history or the Necromancer’s plans.',
      ),
      act(
        'Skeletal Burst',
        action({
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('4d8+8'), 'physical')])],
        }),
        'Bones explode at a point of your choice.',
      ),
      act(
        'Aura of Death',
        action({ limit: ONCE_A_SCENE, steps: [setTokens(dice('1d4'))] }),
        action({
          name: 'Knit the dead',
          while: 'holding-tokens',
          target: ally('far', ANY),
          options: [
            { name: 'HP', steps: [them(clear('hp', ROLLED))] },
            { name: 'Stress', steps: [them(clear('stress', ROLLED))] },
          ],
        }),
        mod('holds-tokens', 4),
        'Then knit each undead in Far range of the Necromancer, once. One may split the roll between HP and Stress.',
      ),
      act(
        'They Just Keep Coming!',
        action({
          cost: { fear: 1 },
          options: [
            ...summonOneOf(['Rotted Zombie'], dice('1d6')),
            ...summonOneOf(['Perfected Zombie'], 2),
            ...summonOneOf(['Zombie Legion'], 1),
          ],
        }),
        'They appear at Close range of one PC.',
      ),
    ],
  },
  {
    name: 'Realm of the Dead',
    tier: 4,
    type: 'traversal',
    difficulty: 20,
    about: 'A gray, shoreless sea that asks you to lie down.',
    adversaries: [],
    features: [
      passive('Sea of Gloom', 'Rolls to find the way have disadvantage.'),
      passive(
        'The Burden of Wakefulness',
        'Nobody sleeps here, so each PC has just one move in a rest.',
      ),
      passive(
        'Death-Touched Denizens',
        due('pc-struck', ['attack'], { target: pcs(), steps: [them(mark('stress'))] }),
        'Every adversary here is Faded. A PC who falls makes no death move, but becomes one of them, in the GM’s hands.',
      ),
      act(
        'The Chill of Death',
        action({
          cost: { fear: 1 },
          target: pcs(),
          steps: [resist('presence', [damage(dice('4d10'), 'magic', true)], [mark('stress')])],
        }),
      ),
      react(
        'Abandon All Hope',
        action({
          target: pcs(),
          steps: [
            chance(
              dice('1d6'),
              4,
              [],
              [dilemma('Abandon All Hope', LOSE_HOPE, wayOut('Give up what the Hope bought'))],
            ),
          ],
        }),
        'Whenever a PC spends Hope.',
      ),
    ],
  },
  {
    name: 'Time Court',
    tier: 4,
    type: 'event',
    difficulty: 20,
    about: 'A courtroom outside history, where the charge is harming the timeline.',
    adversaries: ['Monarch', 'Hallowed Choir', 'Temporal Enforcer'],
    features: [
      passive(
        'Out of Time',
        'PCs can use no features here, and put their domain cards in the vault.',
      ),
      passive(
        'Trial by Jury',
        action({ steps: [countdown(9)] }),
        due('fired', [], {
          steps: [
            remind(
              'Roll each side’s Judgment Dice. The party goes free unless the prosecution rolls higher.',
            ),
          ],
        }),
        'Start it when the court comes to order.',
      ),
      passive(
        'Counsel for the Defense',
        offer('pc-rolled', ['action'], {
          steps: [
            when(
              ['success'],
              [when(['critical'], [tokens(2)], [tokens(1)])],
              [tokensOn('Counsel for the Prosecution', 1)],
            ),
          ],
        }),
        judgment('defense'),
        mod('holds-tokens', ANY),
        'For each roll that argues their case. The tokens are the party’s Judgment Dice.',
      ),
      act(
        'Counsel for the Prosecution',
        action({ steps: [tokens(1)] }),
        action({
          name: 'Rebuttal',
          target: pcs(),
          steps: [them(mark('stress'))],
          options: (['knowledge', 'instinct', 'presence'] as const).map((trait) => ({
            name: capitalise(trait),
            steps: [
              resist(trait, [remind('The rebuttal fails.')], [remind('The rebuttal holds.')]),
            ],
          })),
        }),
        action({
          name: 'The rebuttal holds',
          cost: { tokens: 1 },
          steps: [tokensOn('Counsel for the Defense', 1)],
        }),
        action({ name: 'The rebuttal fails', steps: [tokens(1)] }),
        judgment('prosecution'),
        mod('holds-tokens', ANY),
        'Bring damning evidence, which one PC may rebut. The tokens are your Judgment Dice.',
      ),
      react(
        '"Order in the Court!"',
        action({ steps: [summon('Temporal Enforcer', per('pcs')), spotlight(1)] }),
        'When they try to flee or to fight. The Enforcers appear in Close range.',
      ),
    ],
  },
];
