import { capitalise } from '@/rules/core/words';
import { ANY } from '../../../abilities/amount';
import {
  action,
  allies,
  auto,
  byTier,
  chance,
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
  party,
  per,
  remind,
  them,
  tokens,
  when,
} from '../../../abilities/write';
import { TRAITS } from '../../../character/traits';
import type { Setting } from '../stat-block';
import { advances, PROGRESS, task } from '../tier-1/shared';
import {
  act,
  breakFree,
  countdown,
  due,
  leftToGm,
  passive,
  pcs,
  react,
  resist,
  spotlight,
  summon,
  tickDown,
} from '../write';
import { afflict, halfOrStress, onArrival, summonOneOf, TIER_3_MINIONS } from './shared';

const reinforcements = () =>
  act(
    'Reinforcements!',
    action({
      steps: [summon('Knight of the Realm', 1, { isSpotlit: true })],
      options: summonOneOf(TIER_3_MINIONS, per('pcs')),
    }),
    action({
      name: 'One more',
      options: summonOneOf(['Elite Soldier', 'Archer Squadron', 'Spellblade', 'Weaponmaster'], 1),
    }),
    'Add two more of your choice. All appear in Far range of one PC, and the spotlight is the Knight’s.',
  );

const upToTwo = (name: string, rest?: Parameters<typeof summon>[2]) => [
  { name: `Two ${name}s`, steps: [summon(name, 2, rest)] },
  { name: `One ${name}`, steps: [summon(name, 1, rest)] },
  { name: `No ${name}`, steps: [] },
];

/** It counts breaths upward, since only its holder's sheet knows their tier. */
const AIR_SUPPLY = grant('Air Supply', 'scene', {
  reminder: 'Each token is a breath used. End it when you can breathe again.',
  passives: [mod('holds-tokens', byTier(4, 5, 6, 7))],
  abilities: [
    auto('roll', ['action'], { steps: [when(['tokens-full'], [mark('stress')], [tokens(1)])] }),
  ],
});

const AIR_MOVES =
  'A GM move after a failure or a roll with Fear can use up one more breath, or two if it was both.';

export const settings3 = (): Setting[] => [
  {
    name: 'Archmage’s Tower',
    tier: 3,
    type: 'exploration',
    difficulty: 16,
    about: 'A trapped spire above the clouds, which wears climbers down.',
    adversaries: ['Archmage', 'Chimera', 'Lamia', 'Manticore'],
    features: [
      leftToGm(
        passive(
          'Mystical Defenses',
          onArrival(task(12)),
          advances('It was to climb', PROGRESS),
          action({ target: pcs(), steps: [damage(dice('3d10'), 'magic')] }),
          'The countdown is the climb. A failure or a roll with Fear springs a trap.',
        ),
        'On a failure with Fear, add the PC’s level to the damage.',
      ),
      passive(
        'Archmage’s Aerie',
        action({
          target: pcs(),
          steps: [
            them(
              grant('Archmage’s research', 'long-rest', {
                passives: [mod('bonus', 1, { on: ['spellcast'] })],
              }),
            ),
          ],
        }),
        action({
          name: 'The research backfires',
          target: pcs(),
          steps: [damage(dice('3d8+4'), 'magic')],
        }),
        'A spellcaster on the top floor can make a Knowledge roll. It backfires on a failure.',
      ),
      react(
        'Amalgamated Adversaries',
        action({
          cost: { fear: 1 },
          picks: 2,
          options: summonOneOf(['Chimera', 'Lamia', 'Manticore', 'Wyvern'], 1),
        }),
        'They appear in Close range of a PC, and share their features.',
      ),
    ],
  },
  {
    name: 'Astral Realm',
    tier: 3,
    type: 'traversal',
    difficulty: 16,
    about: 'A place made of thought, where will does the work of muscle.',
    adversaries: [
      'Demon of Despair',
      'Elemental Spark',
      'Pain Priest',
      'Head Vampire',
      'Night Children',
    ],
    features: [
      leftToGm(
        passive('Out-of-Body Experience', 'Strength, Agility and Finesse rolls always fail.'),
        'Each HP that a PC would mark is a Hope or a Stress instead. With no Stress left to mark, they make a death move.',
      ),
      passive(
        'Mental Manifestations',
        'A Knowledge success reshapes the surroundings. Once in a scene, each PC can use that for advantage on a roll to find the way.',
      ),
      passive(
        'Matter Is Illusion',
        onArrival(task(10)),
        advances('It was to cross', PROGRESS),
        offer('pc-rolled', ['failed', 'with-fear'], {
          target: pcs(),
          steps: [damage(dice('3d8'), 'magic', true)],
        }),
        'The countdown is the crossing, by Knowledge, Instinct or Presence only. Each failure with Fear on it hurts.',
      ),
      passive(
        'Astral Adversaries',
        due('arrives', [], {
          steps: [
            allies(
              grant('Astral', 'scene', { passives: [mod('immune', 1, { on: ['physical'] })] }),
            ),
          ],
        }),
        'Use it again when more arrive.',
      ),
    ],
  },
  {
    name: 'Castle Siege',
    tier: 3,
    type: 'event',
    difficulty: 17,
    about: 'An army at the walls, and the walls will not hold for ever.',
    adversaries: [
      'Harrier',
      'Sellsword',
      'Spellblade',
      'Weaponmaster',
      'Archer Squadron',
      'Conscript',
      'Elite Soldier',
      'Knight of the Realm',
    ],
    features: [
      passive('Secret Entrance', 'An Instinct or Knowledge success finds a hidden way in.'),
      act(
        'Siege Weapons (Environment Change)',
        action({ steps: [countdown(6, { kind: 'consequence' })] }),
        action({ name: 'A long siege', steps: [countdown(6, { kind: 'long-term' })] }),
        due('fired', [], {
          steps: [
            gain('fear', 2),
            remind('The walls are breached. Change to Pitched Battle, and spotlight it.'),
          ],
        }),
      ),
      reinforcements(),
      react(
        'Collateral Damage',
        ...(['physical', 'magic'] as const).map((type) =>
          offer('ally-struck', ['defeated'], {
            ...(type === 'magic' && { name: 'A magical shot' }),
            cost: { fear: 1 },
            target: pcs('very-close', ANY),
            steps: [
              resist('agility', [damage(dice('3d8+3'), type), mark('stress')], [mark('stress')]),
            ],
          }),
        ),
        'A stray shot lands on a point of your choice.',
      ),
    ],
  },
  {
    name: 'Burning Heart of the Woods',
    tier: 3,
    type: 'exploration',
    difficulty: 16,
    about: 'A great tree in endless blue flame, whose ash corrupts the forest.',
    adversaries: ['Bear', 'Glass Snake', 'Elemental Spark', 'Dryad', 'Oak Treant', 'Stag Knight'],
    features: [
      leftToGm(
        passive('Chaos Magic Locus'),
        'A Spellcast roll throws two Fear dice, and keeps the higher.',
      ),
      passive(
        'The Indigo Flame',
        action({
          name: 'Learn one on a failure',
          target: pcs(),
          steps: [
            them(mark('stress')),
            them(
              grant('A lead', 'scene', {
                abilities: [
                  offer('roll', ['action'], {
                    name: 'Investigate the woods',
                    modifiers: [mod('advantage')],
                    steps: [end()],
                  }),
                ],
              }),
            ),
          ],
        }),
        action({ name: 'Begin the cleansing', steps: [task(8)] }),
        advances('It was for the cleansing', PROGRESS),
        'A Knowledge success at the tree tells all three facts, or two with Fear: the Fallen did this, the moss spreads it, and only a nature ritual cures it.',
      ),
      act(
        'Grasping Vines',
        action({
          target: pcs(),
          steps: [
            resist('agility', [
              grant('In the vines', 'scene', {
                conditions: ['Restrained', 'Vulnerable'],
                reminder: 'Take the thorns before each try. 10 damage to the vines also frees you.',
                abilities: [
                  offer('acts', [], {
                    name: 'Thorns',
                    steps: [damage(dice('1d8+4'), 'physical'), lose('hope')],
                  }),
                  ...breakFree(['finesse', 'strength']),
                ],
              }),
            ]),
          ],
        }),
      ),
      act(
        'Charcoal Constructs',
        action({
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('3d12+3'), 'physical')], [halfDamage])],
        }),
        'Burning beasts trample a point of your choice.',
      ),
      react(
        'Choking Ash',
        onArrival(countdown(6, { loop: 'same' })),
        due('fired', [], {
          target: pcs(undefined, ANY),
          steps: [
            resist(
              ['strength', 'instinct'],
              [damage(dice('4d6+5'), 'physical', true)],
              [halfDamage],
            ),
          ],
        }),
        'A mask or the like gives advantage.',
      ),
    ],
  },
  {
    name: 'Crystal Wasteland',
    tier: 3,
    type: 'traversal',
    difficulty: 16,
    about: 'A plain of singing crystal that cuts bodies and splinters minds.',
    adversaries: [
      'Adult Flickerfly',
      'Construct',
      'Elemental Spark',
      'Vault Guardian Sentinel',
      'Whisper Wraith',
    ],
    features: [
      passive(
        'Harmonic Resonance',
        action({
          target: pcs(),
          steps: [
            afflict('Attuned', 'ended', {
              passives: [mod('advantage', 1, { on: ['spellcast'] })],
              reminder: 'End it when you leave the wasteland.',
            }),
          ],
        }),
        'It takes a downtime move and a Spellcast success.',
      ),
      halfOrStress(
        act(
          'Gravitational Anomalies',
          action({
            cost: { fear: 1 },
            target: pcs('close', ANY),
            steps: [resist('knowledge', [damage(dice('3d8+4'), 'physical')], [halfDamage])],
          }),
          'Gravity lurches around a point of your choice.',
        ),
      ),
      act(
        'Arcane Reflection',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, ANY),
          steps: [
            resist(
              'instinct',
              [mark('stress'), gain('fear')],
              [remind('You see your better self, and may replace an Experience.')],
            ),
          ],
        }),
      ),
      react(
        'Razor-Sharp Terrain',
        offer('pc-rolled', ['failed'], {
          target: pcs(),
          steps: [
            resist('finesse', [
              afflict('Crystallizing', 'ended', {
                tokens: { amount: 1 },
                passives: [mod('evasion', per('tokens', -1))],
                abilities: [auto('rest', [], { steps: [tokens(1)] }), ...breakFree(['knowledge'])],
              }),
            ]),
          ],
        }),
        'After any failed roll to find the way.',
      ),
      react(
        'Psychic Shuffle',
        action({
          cost: { fear: 1 },
          steps: [
            remind(
              'Deal out the characters among the players at random. A Knowledge success trades one’s own back.',
            ),
          ],
        }),
        'At a long rest.',
      ),
    ],
  },
  {
    name: 'Dragon’s Lair',
    tier: 3,
    type: 'exploration',
    difficulty: 16,
    about: 'A hoard inside a volcano, with its owner asleep for now.',
    adversaries: ['Drake', 'Wyvern', 'Young Fire Dragon'],
    features: [
      passive(
        'The Dragon Wakes',
        onArrival(countdown(8, { kind: 'consequence' })),
        due('fired', [], {
          target: pcs(undefined, ANY),
          steps: [resist('presence', [mark('stress'), gain('fear')])],
        }),
        action({ name: 'Rummage in the hoard', steps: [tickDown()] }),
      ),
      passive(
        'Treasure Hoard',
        onArrival(task(12)),
        advances('It was to find the hoard', PROGRESS),
        due('fired', [], {
          steps: [
            remind(
              'They find the hoard. Each rummage brings the dragon nearer to waking, and is a loot roll of a d12 for each tier, and one more.',
            ),
          ],
        }),
      ),
      act(
        'Volcanic Activity',
        action({
          cost: { fear: 1 },
          target: pcs(undefined, ANY),
          steps: [resist('agility', [damage(dice('3d8+5'), 'physical')], [halfDamage])],
        }),
      ),
      react(
        'Watchdogs',
        offer('pc-rolled', ['failed'], {
          cost: { fear: 1 },
          steps: [summon('Drake', dice('1d6'), { isSpotlit: true })],
          options: upToTwo('Wyvern', { isSpotlit: true }),
        }),
        'After a failed roll to find the way. They appear in Close range of a PC.',
      ),
    ],
  },
  {
    name: 'Pitched Battle',
    tier: 3,
    type: 'event',
    difficulty: 17,
    about: 'Two armies in open slaughter, with the party in between.',
    adversaries: [
      'Sellsword',
      'Harrier',
      'Spellblade',
      'Weaponmaster',
      'Archer Squadron',
      'Conscript',
      'Elite Soldier',
      'Knight of the Realm',
    ],
    features: [
      passive(
        'Adrift on a Sea of Steel',
        action({ target: pcs(), steps: [them(mark('stress'))] }),
        'Any move needs an Agility success, and goes no farther than Close range. The Stress is for trying it with an adversary in Melee range.',
      ),
      act('Raze and Pillage', 'The attackers burn, loot, kidnap or kill, and the stakes rise.'),
      act(
        'War Magic',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [resist('agility', [damage(dice('3d12+8'), 'magic'), mark('stress')])],
        }),
        'It lands on a point in Very Far range of a mage.',
      ),
      reinforcements(),
    ],
  },
  {
    name: 'Megastorm',
    tier: 3,
    type: 'event',
    difficulty: 16,
    about: 'A storm to end towns, which asks whom you will save.',
    adversaries: ['Greater Water Elemental', 'Storm Titan'],
    features: [
      passive(
        'Stormfront',
        onArrival(countdown(8, { on: ['with-hope'] })),
        due('fired', [], { steps: [remind('The storm breaks up, or moves on.')] }),
      ),
      passive(
        'Hazardous Conditions',
        action({
          target: pcs(),
          steps: [resist('agility', [remind('You cannot move with this action.')])],
        }),
        'For anyone whose action roll includes a move.',
      ),
      act(
        'Bomb Cyclone',
        ...(['physical', 'magic'] as const).map((type) =>
          action({
            ...(type === 'magic' && { name: 'A magical cyclone' }),
            cost: { fear: 1 },
            target: pcs('close', ANY),
            options: TRAITS.map((trait) => ({
              name: capitalise(trait),
              steps: [resist(trait, [damage(dice('2d10+2'), type)])],
            })),
          }),
        ),
        'It strikes around a point of your choice.',
      ),
      act(
        'Stormheart',
        action({
          cost: { fear: 1 },
          options: summonOneOf(['Storm Titan', 'Greater Water Elemental'], 1, { isSpotlit: true }),
        }),
        'It appears in Far range of a PC. Pause Stormfront: the storm now ends with its defeat.',
      ),
      act(
        'Panic in the Streets',
        action({ steps: [remind('The storm puts a bystander in danger.')] }),
        action({ name: 'Nobody helps', steps: [gain('fear')] }),
        'The next PC to act must go to the rescue.',
      ),
    ],
  },
  {
    name: 'Sunken Citadel',
    tier: 3,
    type: 'exploration',
    difficulty: 16,
    about: 'A drowned city of lost machines, which lures divers too deep.',
    adversaries: ['Cursed Merfolk', 'Deep Dweller', 'Plesiosaurus'],
    features: [
      passive(
        'Underwater Environment',
        due('arrives', [], { steps: [party(AIR_SUPPLY)] }),
        AIR_MOVES,
      ),
      passive(
        'Air Pockets',
        action({ target: pcs(), steps: [them(AIR_SUPPLY)] }),
        'A Knowledge or Instinct success finds one.',
      ),
      passive(
        'Lost Technology',
        'A Knowledge roll on a rune or a device tells something of its makers.',
      ),
      act(
        'Deepwater Denizens',
        action({
          cost: { fear: 1 },
          steps: [summon('Cursed Merfolk', dice('1d6')), spotlight(1)],
          options: upToTwo('Deep Dweller'),
        }),
        'They close on one PC, to Close range.',
      ),
    ],
  },
  {
    name: 'Upscale Casino',
    tier: 3,
    type: 'social',
    difficulty: 16,
    about: 'A palace of games, where the jackpot is always one bet away.',
    adversaries: [
      'Vault Guardian Gaoler',
      'Vault Guardian Sentinel',
      'Vault Guardian Turret',
      'Courtesan',
      'Merchant Baron',
      'Petty Noble',
      'Spy',
    ],
    features: [
      passive('Glitz & Glamor', 'Reaction rolls against staff or regulars have disadvantage.'),
      leftToGm(
        passive(
          'Fortune Favors the Bold',
          action({
            steps: [
              chance(
                dice('1d12'),
                7,
                [remind('The stake is doubled.')],
                [remind('The stake is lost.')],
              ),
            ],
          }),
          'Each PC can stake any gold on their Hope die, once between long rests.',
        ),
        'Pay out or take the stake.',
      ),
      react(
        'The House Always Wins',
        action({ cost: { fear: 1 }, steps: [remind('An adversary’s failed roll succeeds.')] }),
      ),
      react(
        'Automated Security',
        action({
          target: pcs(),
          steps: [
            them(mark('stress')),
            gain('fear'),
            summon('Vault Guardian Gaoler', per('pcs')),
            summon('Vault Guardian Turret', per('pcs')),
            summon('Vault Guardian Sentinel', 1, { isSpotlit: true }),
          ],
        }),
        'When a PC fails to cheat. They appear in Far range, and the spotlight is the Sentinel’s.',
      ),
      react(
        'The Devil’s Playground',
        action({
          steps: [lose('fear', per('pcs')), summon('Demon of Avarice', 1, { isSpotlit: true })],
        }),
        'When they beat the guards or leave with stolen winnings, if you have that much Fear. The owner bars the door, in Close range.',
      ),
    ],
  },
  {
    name: 'Volcanic Eruption',
    tier: 3,
    type: 'event',
    difficulty: 16,
    about: 'A mountain bursts, and cuts off the ways out one by one.',
    adversaries: [
      'Elemental Spark',
      'Greater Earth Elemental',
      'Volcanic Dragon: Obsidian Predator',
    ],
    features: [
      passive(
        'Unstable Ground',
        offer('pc-rolled', ['agility', 'failed'], {
          target: pcs(),
          steps: [them(mark('hp')), them(condition('Restrained'))],
        }),
        'After any failed Agility roll to move.',
      ),
      act(
        'Violent Eruption',
        action({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [them(lose('hope')), damage(dice('3d8+3'), 'physical')],
        }),
        action({
          name: 'Into the lava',
          target: pcs(),
          steps: [damage(dice('3d8+3'), 'physical')],
        }),
        action({
          name: 'The lava spreads',
          cost: { fear: 1 },
          steps: [remind('It reaches one range farther.')],
        }),
        'It bursts at a point of your choice, and the area is lava for the scene.',
      ),
      act(
        'Vent Toxic Gas',
        action({ cost: { fear: 1 }, target: pcs('far', ANY), steps: [them(AIR_SUPPLY)] }),
        'The cloud spreads from a point of your choice.',
        AIR_MOVES,
      ),
    ],
  },
];
