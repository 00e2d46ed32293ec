import type { Feature } from '../abilities/feature';
import { modifierOf, type Tag } from '../abilities/modifier';
import { FELINE_INSTINCTS } from '../character/save-character';
import { recordFrom } from './records';
import { attack, does, feature, from, gives, offers, per } from './shorthand';

const knack = (name: string, at: string, ...on: Tag[]) =>
  feature(name, `Advantage when ${at}.`, offers('advantage', on));

const ANCESTRY_FEATURES: Record<string, Feature[]> = {
  Clank: [
    feature(
      'Purposeful Design',
      'You were built for something: your first Experience starts a point higher.',
      does('experience'),
    ),
    feature('Efficient', 'One move of a short rest works as in a long one.', does('long-move')),
  ],
  Drakona: [
    feature('Scales', 'A Severe hit costs you one HP fewer.', {
      stressCost: 1,
      ...offers('less-severe', ['severe']),
    }),
    feature(
      'Elemental Breath',
      'Breathe your element over one foe or a group, in Very Close range.',
      attack('instinct', 8, 'magic'),
    ),
  ],
  Dwarf: [
    feature('Thick Skin', 'Shrug off a Minor hit.', {
      stressCost: 2,
      ...offers('less-severe', ['minor']),
    }),
    feature('Increased Fortitude', 'Take half of a physical hit.', {
      hopeCost: 3,
      ...offers('halve', ['physical']),
    }),
  ],
  Earthkin: [
    feature(
      'Earthkin',
      '+1 to both thresholds and to Armor Score.',
      gives({ thresholds: 1, armor: 1 }),
    ),
  ],
  Elf: [
    feature('Quick Reactions', 'React with advantage.', {
      stressCost: 1,
      ...offers('advantage', ['reaction']),
    }),
    feature('Celestial Trance', 'A third move in every rest.', does('extra-move')),
  ],
  Faerie: [
    feature(
      'Luckbender',
      'Both duality dice are thrown again, for your action or a Close ally’s.',
      { hopeCost: 3, ...per('session'), ...offers('reroll-both', ['action']) },
    ),
    feature('Wings', 'You fly. Aloft, a Stress is +2 Evasion against an attack just made.', {
      stressCost: 1,
    }),
  ],
  Faun: [
    feature('Caprine Leap', 'Any jump in Close range is ordinary movement for you.'),
    feature('Kick', 'Add 2d6 to a Melee hit, and part to Very Close range.', {
      stressCost: 1,
      ...offers('damage', ['melee'], { amount: 2, die: 6 }),
    }),
  ],
  Firbolg: [
    feature('Charge', 'Sprint in from Far or beyond, and all in Melee take 1d12 physical damage.', {
      stressCost: 1,
    }),
    feature('Unshakable', 'A Stress slides off you on a 6 of 1d6.'),
  ],
  Fungril: [
    feature('Fungril Network', 'Talk with other fungril, however far away.', {
      roll: { trait: 'instinct', difficulty: 12 },
    }),
    feature('Death Connection', 'Draw one memory from the newly dead.', { stressCost: 1 }),
  ],
  Galapa: [
    feature(
      'Shell',
      'Your Proficiency is added to both thresholds.',
      does('thresholds', { per: 'proficiency' }),
    ),
    feature(
      'Retract',
      'Inside your shell you halve physical damage, act with disadvantage and stay put.',
      {
        stressCost: 1,
        duration: 'ended',
        perks: [
          modifierOf('halve', { on: ['physical'], when: 'active' }),
          modifierOf('disadvantage', { on: ['action'], when: 'active' }),
        ],
      },
    ),
  ],
  Giant: [
    feature('Endurance', 'One more HP slot.', gives({ hp: 1 })),
    feature('Reach', 'Melee, for you, extends to Very Close.'),
  ],
  Gnome: [
    feature('Gnome', 'After any roll with Finesse, 2 Hope buys a new Hope die.', {
      hopeCost: 2,
      ...offers('reroll-hope', ['finesse']),
    }),
  ],
  Goblin: [
    feature(
      'Surefooted',
      'Disadvantage never touches your Agility.',
      does('ignore-disadvantage', { on: ['agility'] }),
    ),
    feature('Danger Sense', 'An attack on you, or on a Very Close ally, is rolled again.', {
      stressCost: 1,
      ...per('rest'),
    }),
  ],
  Halfling: [
    feature(
      'Luckbringer',
      'The whole party starts each session with a Hope more.',
      does('session-hope'),
    ),
    feature(
      'Internal Compass',
      'A Hope die of 1 may be thrown again.',
      offers('reroll-hope', ['hope-die-1']),
    ),
  ],
  Human: [
    feature('High Stamina', 'One more Stress slot.', gives({ stress: 1 })),
    feature('Adaptability', 'Try again when a roll fails despite an Experience.', {
      stressCost: 1,
      ...offers('reroll-both', ['failed', 'experience']),
    }),
  ],
  Infernis: [
    feature('Fearless', 'A roll with Fear becomes one with Hope.', {
      stressCost: 2,
      ...offers('fear-to-hope', ['with-fear']),
    }),
    knack('Dread Visage', 'you frighten a hostile creature'),
  ],
  Katari: [
    FELINE_INSTINCTS,
    feature('Retracting Claws', 'A scratch in Melee leaves a foe Vulnerable for now.', {
      roll: { trait: 'agility' },
    }),
  ],
  Orc: [
    feature('Sturdy', 'On your last HP, foes attack you with disadvantage.'),
    feature('Tusks', 'Add a d6 to a Melee hit.', {
      hopeCost: 1,
      ...offers('damage', ['melee'], { die: 6 }),
    }),
  ],
  Ribbet: [
    feature('Amphibious', 'Water is as good as air to you.'),
    feature('Long Tongue', 'It grabs things in Close range, and for a Stress it strikes.', {
      stressCost: 1,
      ...attack('finesse', 12, 'physical'),
    }),
  ],
  Simiah: [
    knack('Natural Climber', 'you climb or balance', 'agility'),
    feature('Nimble', '+1 Evasion.', gives({ evasion: 1 })),
  ],
};

const COMMUNITY_FEATURES: Record<string, Feature> = {
  Highborne: knack('Privilege', 'you haggle, mix with nobility or trade on your name'),
  Loreborne: knack('Well-Read', 'the past, customs or politics of a famous name matter'),
  Orderborne: feature(
    'Dedicated',
    'Act on one of your three principles, and your Hope die is a d20.',
    { ...per('rest'), ...offers('hope-d20', ['action']) },
  ),
  Ridgeborne: knack('Steady', 'you cross heights or survive the wilds'),
  Seaborne: feature(
    'Know the Tide',
    'Each roll with Fear banks a token, up to your level. Each is +1 on an action this session.',
    {
      tokenCost: 1,
      renews: 'session',
      perks: [
        modifierOf('holds-tokens', { per: 'level' }),
        modifierOf('earn-token', { on: ['with-fear'] }),
        modifierOf('bonus', { on: ['action'], when: 'chosen' }),
      ],
    },
  ),
  Slyborne: knack('Scoundrel', 'you deal with crooks, spot a lie or look for a bolthole'),
  Underborne: knack('Low-Light Living', 'you hide, search or look closely in the gloom'),
  Wanderborne: feature(
    'Nomadic Pack',
    'Your pack turns out to hold just the everyday thing that is needed.',
    { hopeCost: 1, ...per('session') },
  ),
  Wildborne: knack('Lightfoot', 'you move unheard'),
};

export const ANCESTRIES = Object.entries(ANCESTRY_FEATURES).map(([name, features]) =>
  recordFrom('ancestry', { name, features: from(name, features) }),
);

export const COMMUNITIES = Object.entries(COMMUNITY_FEATURES).map(([name, only]) =>
  recordFrom('community', { name, features: from(name, [only]) }),
);
