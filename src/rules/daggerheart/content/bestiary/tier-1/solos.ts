import type { Ability } from '../../../abilities/ability';
import { ANY } from '../../../abilities/amount';
import {
  action,
  anyone,
  auto,
  byHand,
  chance,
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
  again,
  ATTACK,
  attack,
  breakFree,
  countdown,
  due,
  held,
  leftToGm,
  momentum,
  needing,
  ONCE_A_SCENE,
  passive,
  pcs,
  rampUp,
  react,
  relentless,
  resist,
  resistant,
  shredArmor,
  stance,
  standard,
  summon,
  tickDown,
  untilHope,
} from '../write';
import {
  afflict,
  against,
  ALSO_UP_CLOSE,
  inflict,
  knockedOver,
  neverRestrained,
  rollAndShow,
  sustain,
  TOKENS,
  twoAttacks,
  withTokens,
} from './shared';

const ENRAGE = [
  tokensOn('Stolen Armor', -1),
  tokensOn('Flail Swipe', -1),
  grant('Enraged', 'ended', {
    reminder: 'Its standard attack is now Claw Swipe.',
    passives: [mod('difficulty'), mod('instead', dice('1d10+3'), { on: ['weapon'] })],
  }),
];

const ARMOR_COUNTDOWN = {
  limit: { per: 'scene', slot: 0 },
  steps: [countdown(per('pcs'), { isPaused: true })],
} satisfies Partial<Ability>;

const BROOD = ['Spinner', 'Swarmlings', 'Crawler'];

/** Every way to choose one or two. */
const BROODS = BROOD.flatMap((first, at) => [
  ...BROOD.slice(at).map((second) => [first, second]),
  [first],
]).map((kinds) => ({
  name: kinds.join(' and '),
  steps: kinds.map((kind) => summon(`Darkweave ${kind}`, 1, { isSpotlit: true })),
}));

export const solos = (): StatBlock[] => [
  {
    name: 'Acid Burrower',
    tier: 1,
    type: 'solo',
    about: 'A huge tunnelling insect, full of acid, that hauls its meals underground.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 8,
    stress: 3,
    attack: ['Claws', '+3', 'very-close', '1d12+2', 'physical'],
    experiences: { 'Tremor Sense': 2 },
    features: [
      relentless(3),
      act(
        'Earth Eruption',
        action({
          cost: { stress: 1 },
          target: anyone('very-close', ANY),
          steps: [resist('agility', [knockedOver()])],
        }),
      ),
      act(
        'Spit Acid',
        attack({
          target: pcs('close', ANY),
          steps: [damage(dice('2d6'), 'physical'), shredArmor(gain('fear'))],
        }),
        'Only those in front of it.',
      ),
      react(
        'Acid Bath',
        due('struck', ['severe'], {
          target: anyone('close', ANY),
          steps: [damage(dice('1d10'), 'physical')],
        }),
        action({
          name: 'Cross the acid',
          target: anyone('very-close', ANY),
          steps: [damage(dice('1d6'), 'physical')],
        }),
        'The ground in Very Close range stays acid, for all but the Burrower.',
      ),
    ],
  },
  {
    name: 'Cave Ogre',
    tier: 1,
    type: 'solo',
    about: 'A hulking cave dweller, to whom anything that talks is dinner.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 8,
    stress: 3,
    attack: ['Club', '+1', 'very-close', '1d10+2', 'physical'],
    experiences: { Throw: 2 },
    features: [
      rampUp(),
      passive('Bone Breaker', mod('direct', 1, { on: ['attack'] })),
      act(
        'Hail of Boulders',
        attack({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [damage(dice('1d10+2'), 'physical')],
        }),
        offer('damage', ['own'], { name: 'Hit two or more', steps: [gain('fear')] }),
        'Only those in front of it.',
      ),
      react(
        'Rampaging Fury',
        offer('struck', ['major'], {
          target: pcs('close', ANY),
          steps: [damage(dice('2d6+3'), 'physical', true)],
        }),
        'It charges up to Close range, through everyone in the way.',
      ),
    ],
  },
  {
    name: 'Construct',
    tier: 1,
    type: 'solo',
    about: 'Stone and steel, set walking by magic to smash what its maker points at.',
    difficulty: 13,
    thresholds: [7, 15],
    hp: 9,
    stress: 4,
    attack: ['Fist Slam', '+4', 'melee', '1d20', 'physical'],
    features: [
      relentless(2),
      passive('Weak Structure', mod('more-severe', 1, { on: ['physical'] })),
      act(
        'Trample',
        attack({
          cost: { stress: 1 },
          target: pcs(undefined, ANY),
          steps: [damage(dice('1d8'), 'physical')],
        }),
        'Everyone in its path as it moves.',
      ),
      react(
        'Overload',
        offer('damage', ['attack'], {
          cost: { stress: 1 },
          modifiers: [mod('damage', 10)],
          steps: [again],
        }),
      ),
      react(
        'Death Quake',
        due('dying', [], {
          target: pcs('very-close', ANY),
          roll: ATTACK,
          modifiers: [mod('advantage')],
          steps: [damage(dice('1d12+2'), 'magic')],
        }),
      ),
    ],
  },
  {
    name: 'Darkweave Queen',
    tier: 1,
    type: 'solo',
    about: 'A spider as big as a cart, who keeps her victims’ faces in her eyes.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 9,
    stress: 4,
    attack: ['Spider Bite', '+3', 'very-close', '1d12+4', 'physical'],
    experiences: { 'Giant-Sized': 3, Hunter: 3 },
    features: [
      relentless(3),
      passive('Terrifying', due('missed', [], { steps: [gain('fear')] })),
      act(
        'Den Mother',
        action({
          cost: { fear: 2 },
          limit: ONCE_A_SCENE,
          options: BROODS,
        }),
        'One or two of her brood, which arrive in Close range.',
      ),
      act(
        'Quicker Than She Looks',
        attack({ cost: { fear: 1 }, modifiers: [mod('advantage')], steps: [standard] }),
        'She first moves up to Far range.',
      ),
      react(
        'Darkfang Envenomation',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [
            them(
              grant('Darkfang Venom', 'rest', {
                conditions: ['Vulnerable', 'Restrained'],
                abilities: breakFree(['strength'], 12),
              }),
            ),
          ],
        }),
      ),
    ],
  },
  {
    name: 'Masque Muerte',
    tier: 1,
    type: 'solo',
    about: 'The furious ghost of a masked heel, still playing to the crowd.',
    difficulty: 13,
    thresholds: [7, 14],
    hp: 8,
    stress: 4,
    attack: ['Open-Handed Strike', '+4', 'melee', '1d12+2', 'magic'],
    experiences: { Grappler: 3, Showboat: 3 },
    features: [
      passive('Libre', neverRestrained('Libre')),
      act(
        'Heel Turn',
        attack({
          cost: { stress: 1 },
          target: pcs('close'),
          steps: [them(mark('stress')), inflict('Jeered', 'Vulnerable', 'temporary')],
        }),
      ),
      act(
        'Spectral Suplex',
        action({ cost: { fear: 1 }, target: pcs(), steps: [damage(dice('1d10+6'), 'magic')] }),
        'Only on a Restrained target.',
      ),
      act(
        'Unmasking Death',
        action({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [resist('presence', [mark('stress')])],
        }),
      ),
      react(
        'Tag Team',
        offer('dealt', [], {
          cost: { fear: 1 },
          steps: [held('Pinned', ['Pinned', 'Restrained'], ['strength'])],
        }),
        against('Pinned', 'damage', mod('damage', dice('1d12'))),
      ),
    ],
  },
  {
    name: 'Minor Chaos Elemental',
    tier: 1,
    type: 'solo',
    about: 'A flickering knot of wild magic that unmakes whatever is near.',
    difficulty: 14,
    thresholds: [7, 14],
    hp: 7,
    stress: 3,
    attack: ['Warp Blast', '+3', 'close', '1d12+6', 'magic'],
    features: [
      passive('Arcane Form', resistant('magic')),
      act(
        'Sickening Flux',
        action({
          cost: { hp: 1 },
          target: pcs('close', ANY),
          steps: [
            them(mark('stress')),
            inflict('Sickening Flux', 'Vulnerable', 'rest', { ends: ['hp-cleared'] }),
          ],
        }),
      ),
      act(
        'Remake Reality',
        action({
          cost: { fear: 1 },
          target: pcs('very-close', ANY),
          steps: [damage(dice('2d6+3'), 'magic', true)],
        }),
        'That area becomes another kind of land.',
      ),
      react(
        'Magical Reflection',
        due('struck', ['attack'], {
          target: pcs('close'),
          steps: [byHand('The attacker takes half the damage that they dealt.')],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Minor Demon',
    tier: 1,
    type: 'solo',
    about: 'A red fiend from below that hates mortals and enjoys their pain.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 8,
    stress: 4,
    attack: ['Claws', '+3', 'melee', '1d8+6', 'physical'],
    features: [
      relentless(2),
      passive(
        'All Must Fall',
        due('pc-rolled', ['failed', 'with-fear'], {
          target: pcs('close'),
          steps: [them(lose('hope'))],
        }),
      ),
      act(
        'Hellfire',
        action({
          cost: { fear: 1 },
          target: pcs('far', ANY),
          steps: [resist('agility', [damage(dice('1d20+3'), 'magic')], [halfDamage])],
        }),
      ),
      react(
        'Reaper',
        offer('damage', ['attack'], {
          cost: { stress: 1 },
          modifiers: [mod('damage', per('own-hp'))],
        }),
      ),
      momentum(),
    ],
  },
  {
    name: 'Minor Fire Elemental',
    tier: 1,
    type: 'solo',
    about: 'A walking bonfire that wants to be a bigger one.',
    difficulty: 13,
    thresholds: [7, 15],
    hp: 9,
    stress: 3,
    attack: ['Elemental Blast', '+3', 'far', '1d10+4', 'magic'],
    features: [
      relentless(2),
      act(
        'Scorched Earth',
        action({
          cost: { stress: 1 },
          target: anyone('far', ANY),
          steps: [resist('agility', [damage(dice('2d8'), 'magic')], [halfDamage])],
        }),
        'Everyone in Very Close range of one point.',
      ),
      act(
        'Explosion',
        attack({
          cost: { fear: 1 },
          target: pcs('close', ANY),
          steps: [damage(dice('1d8'), 'magic')],
        }),
        'Those it hits are thrown to Far range.',
      ),
      react(
        'Consume Kindling',
        action({
          limit: { per: 'scene', count: 3 },
          options: [
            { name: 'HP', steps: [clear('hp')] },
            { name: 'Stress', steps: [clear('stress')] },
          ],
        }),
        'When it moves onto something that burns well.',
      ),
      momentum(),
    ],
  },
  {
    name: 'Mountain Troll',
    tier: 1,
    type: 'solo',
    about: 'A rock-born giant in looted armor, collecting heads.',
    difficulty: 14,
    thresholds: [8, 15],
    hp: 8,
    stress: 3,
    attack: ['Skull Flail', '+2', 'very-close', '1d8+1', 'physical'],
    experiences: { Mountains: 4 },
    features: [
      relentless(3),
      withTokens(
        1,
        passive(
          'Stolen Armor',
          mod('less-severe', 1, { when: 'holding-tokens' }),
          due('arrives', [], ARMOR_COUNTDOWN),
          auto('taking', [], { ...ARMOR_COUNTDOWN, while: 'holding-tokens' }),
          auto('taking', [], { steps: [tickDown()] }),
          due('fired', [], { while: 'holding-tokens', steps: ENRAGE }),
        ),
      ),
      withTokens(
        1,
        act(
          'Flail Swipe',
          attack({
            cost: { stress: 1 },
            while: 'holding-tokens',
            target: pcs('very-close', ANY),
            steps: [damage(dice('2d8+2'), 'physical')],
          }),
          'Only those in front of it. It loses this once Enraged.',
        ),
      ),
      react(
        'Enraged Mountain Troll',
        action({ steps: ENRAGE }),
        'When Stolen Armor’s countdown fires.',
      ),
      needing(
        'Enraged',
        act(
          'Double Swipe',
          ...twoAttacks(
            { cost: { fear: 1 }, target: pcs('melee') },
            dice('1d10+3'),
            them(lose('hope')),
          ),
          'It first moves up to Close range. Both are at one target.',
        ),
      ),
    ],
  },
  {
    name: 'Patchwork Zombie Hulk',
    tier: 1,
    type: 'solo',
    about: 'A tower of bodies that moves as one, and wants to add more.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 10,
    stress: 3,
    attack: ['Too Many Arms', '+4', 'very-close', '1d20', 'physical'],
    experiences: { Intimidation: 2, 'Tear Things Apart': 2 },
    features: [
      passive('Destructible', mod('more-severe', 1, { on: ['major'] })),
      passive('Flailing Limbs', attack({ target: pcs('very-close', ANY), steps: [standard] })),
      act(
        'Another for the Pile',
        action({ steps: [clear('hp'), clear('stress')] }),
        'It absorbs a corpse in Very Close range.',
      ),
      act(
        'Tormented Screams',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [resist('presence', [lose('hope'), gain('fear')], [mark('stress')], 13)],
        }),
      ),
    ],
  },
  {
    name: 'Rugaru',
    tier: 1,
    type: 'solo',
    about: 'A god-cursed wolf-headed stalker of the marshes, thirsty for blood.',
    difficulty: 14,
    thresholds: [7, 14],
    hp: 8,
    stress: 4,
    attack: ['Snapping Jaws', '+4', 'melee', '2d8+4', 'physical'],
    experiences: { Swamps: 3 },
    features: [
      relentless(3),
      passive('Child of Night', stance('Child of Night', mod('difficulty', 2)), 'In moonlight.'),
      passive(
        'Bloodthirsty',
        TOKENS,
        mod('bonus', per('tokens'), { on: ['attack'] }),
        auto('dealt', ['weapon', 'wounded'], { steps: [tokens(1)] }),
        auto('taking', ['severe'], { steps: [setTokens(0)] }),
      ),
      act(
        'Howl at the Moon',
        action({
          cost: { stress: 1 },
          target: pcs('far', ANY),
          steps: [
            resist(
              'presence',
              [
                when(
                  ['no-hope'],
                  [mark('stress'), untilHope('Howl at the Moon', ['Vulnerable'])],
                  [lose('hope'), gain('fear')],
                ),
              ],
              [],
              15,
            ),
          ],
        }),
      ),
      act(
        'Flesh Ripper',
        attack({
          cost: { stress: 1 },
          target: pcs('melee'),
          steps: [damage(dice('1d12+2'), 'physical', true)],
        }),
      ),
    ],
  },
  {
    name: 'Soul-Shattered Mage',
    tier: 1,
    type: 'solo',
    about: 'A caster who learned too much, and now leaks power in all directions.',
    difficulty: 12,
    thresholds: [8, 15],
    hp: 6,
    stress: 5,
    attack: ['Wormwood Staff', '+2', 'far', '1d12', 'magic'],
    experiences: { 'Forbidden Knowledge': 2 },
    features: [
      relentless(3),
      act(
        'Broken Magic',
        mod('holds-tokens', 6),
        action({ cost: { stress: 1 }, steps: [rollAndShow(dice('1d6'))] }),
        action({
          name: 'Dimension Rift',
          target: pcs('far'),
          steps: [
            damage(dice('2d6'), 'magic', true),
            remind('Move the target anywhere in Close range of where they stood.'),
          ],
        }),
        action({
          name: 'Time Dilation',
          target: pcs('far', ANY),
          steps: [
            afflict('Slowed', 'scene', {
              conditions: ['Vulnerable'],
              abilities: [
                offer('acts', [], { name: 'Move', steps: [mark('stress')] }),
                auto('rolled', ['with-hope'], { steps: [end()] }),
              ],
            }),
          ],
        }),
        attack({
          name: 'Discordant Visions',
          target: pcs('close', 3),
          steps: [damage(dice('2d8'), 'magic', true)],
        }),
        'Then use what it rolled: 1–2 Dimension Rift, 3–4 Time Dilation, 5–6 Discordant Visions.',
      ),
      react(
        'Feel My Pain',
        due('struck', ['wounded'], {
          target: pcs('very-close', ANY),
          steps: [damage(dice('d6', 'own-stress'), 'magic', true)],
        }),
      ),
    ],
  },
  {
    name: 'Waxwork Creation',
    tier: 1,
    type: 'solo',
    about: 'A moaning giant of soft tallow that smothers what it catches.',
    difficulty: 13,
    thresholds: [8, 15],
    hp: 10,
    stress: 3,
    attack: ['Fists', '+2', 'very-close', '1d20', 'physical'],
    experiences: { 'Giant-Sized': 2 },
    features: [
      relentless(2),
      leftToGm(passive('No Vital Organs'), 'Take the critical bonus off any damage that it takes.'),
      act(
        'Wax Ball',
        attack({
          cost: { stress: 1 },
          target: pcs('far'),
          steps: [
            damage(dice('1d12+2'), 'physical'),
            held('Waxed', ['Restrained'], ['strength'], 15),
          ],
        }),
      ),
      react(
        'Splutch!',
        due('pc-rolled', ['own', 'attack', 'weapon', 'melee'], {
          target: pcs('melee'),
          steps: [
            chance(dice('1d6'), 5, [
              them(
                grant('Weapon Stuck', 'scene', {
                  reminder: 'Your weapon is stuck in the wax.',
                  abilities: breakFree(['strength'], 15),
                }),
              ),
            ]),
          ],
        }),
        ALSO_UP_CLOSE,
      ),
      react(
        'Smothering Grapple',
        offer('damage', ['weapon'], {
          cost: { fear: 1 },
          steps: [
            sustain(
              'Smothering',
              'major',
              due('spotlit', [], {
                name: 'Smother the Trapped',
                target: pcs('melee', ANY),
                steps: [them(mark('stress'))],
              }),
            ),
            afflict('Trapped', 'scene', {
              conditions: ['Restrained'],
              partOf: 'Smothering',
              reminder: 'You move with it.',
            }),
          ],
        }),
        'Only in Melee range.',
      ),
    ],
  },
];
