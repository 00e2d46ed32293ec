import type { Feature } from '../abilities/feature';
import { modifierOf } from '../abilities/modifier';
import { recordFrom, type Records } from './records';
import { does, feature, from, offers, per, type GivenFeature } from './shorthand';

interface ClassRow {
  domains: [string, string];
  evasion: number;
  hp: number;
  hope?: [name: string, reminder: string, rest?: GivenFeature];
  features: Feature[];
  items?: string[];
  suggested?: Records['class']['suggested'];
}

const suggest = (traits: number[], armor: string, ...weapons: string[]) => ({
  traits,
  armor: `${armor} Armor`,
  weapons,
});

export const RALLY = feature(
  'Rally',
  'Once a session, everyone gets a die to add to one roll or to shed Stress: a d6, and a d8 from level 5.',
  {
    ...per('session'),
    ...does('share-die', { die: 6, grows: true }),
  },
);

/** DH-7. For the four classes that are new in SRD 2.0, only what DH-34 gives figures for. */
const ROWS: Record<string, ClassRow> = {
  Assassin: {
    domains: ['Blade', 'Midnight'],
    evasion: 12,
    hp: 5,
    features: [
      feature(
        'Marked target',
        'A d4 of damage per tier against the one you have marked.',
        offers('damage', ['attack'], { die: 4, per: 'tier' }),
      ),
    ],
  },
  Bard: {
    domains: ['Codex', 'Grace'],
    evasion: 10,
    hp: 5,
    hope: [
      'Make a Scene',
      'A foe in Close range is distracted for now: its Difficulty drops by 2.',
      { duration: 'temporary' },
    ],
    features: [RALLY],
    items: ['Romance novel', 'Unopened letter'],
    suggested: suggest([0, -1, 1, 0, 2, 1], 'Gambeson', 'Rapier', 'Small Dagger'),
  },
  Brawler: {
    domains: ['Bone', 'Valor'],
    evasion: 10,
    hp: 6,
    features: [
      feature(
        'Weaponless',
        '+1 Evasion with no weapon in hand.',
        does('evasion', { when: 'weaponless' }),
      ),
    ],
  },
  Druid: {
    domains: ['Arcana', 'Sage'],
    evasion: 10,
    hp: 6,
    hope: [
      'Evolution',
      'Take a Beastform for no Stress, with one trait a point higher while it lasts.',
      { duration: 'ended' },
    ],
    features: [
      feature(
        'Beastform',
        'Become a beast of your tier or below, with its Evasion bonus, attack and features. No weapons or domain spells meanwhile.',
        { stressCost: 1, duration: 'ended' },
      ),
      feature('Wildtouch', 'Small, harmless tricks of nature, whenever you like.'),
    ],
    items: ['Bag of rocks and bones', 'Strange pendant'],
    suggested: suggest([1, 0, 1, 2, -1, 0], 'Leather', 'Shortstaff', 'Round Shield'),
  },
  Guardian: {
    domains: ['Blade', 'Valor'],
    evasion: 9,
    hp: 7,
    hope: ['Frontline Tank', 'Two Armor Slots come back.', does('clear-armor', { amount: 2 })],
    features: [
      feature(
        'Unstoppable',
        'Physical hits are a step milder, and nothing Restrains you or makes you Vulnerable. ' +
          'Add its count to your damage: it starts at 1, rises with each wound you deal, and ends past 4 (6 from level 5).',
        {
          ...per('long-rest'),
          duration: 'scene',
          perks: [
            modifierOf('less-severe', { on: ['physical'], when: 'active' }),
            modifierOf('holds-tokens', { amount: 6 }),
          ],
        },
      ),
    ],
    items: ['Mentor’s totem', 'Secret key'],
    suggested: suggest([1, 2, -1, 0, 1, 0], 'Chainmail', 'Battleaxe'),
  },
  Ranger: {
    domains: ['Bone', 'Sage'],
    evasion: 12,
    hp: 6,
    hope: ['Hold Them Off', 'A weapon hit’s roll also counts against two more foes in range.'],
    features: [
      feature(
        'Ranger’s Focus',
        'Hit a foe to make it your Focus: you sense where it is, your damage also costs it a Stress, and you can end this to reroll a miss.',
        { hopeCost: 1, duration: 'temporary' },
      ),
    ],
    items: ['Hunting trophy', 'Broken compass'],
    suggested: suggest([2, 0, 1, 1, -1, 0], 'Leather', 'Shortbow'),
  },
  Rogue: {
    domains: ['Grace', 'Midnight'],
    evasion: 12,
    hp: 6,
    hope: [
      'Rogue’s Dodge',
      '+2 Evasion, until something hits you or you rest.',
      { duration: 'hit', ...does('evasion', { amount: 2, when: 'active' }) },
    ],
    features: [
      feature(
        'Cloaked',
        'Your Hidden is Cloaked: keep still and a foe who walks by misses you. Attacking, or stopping in view, ends it.',
      ),
      feature(
        'Sneak Attack',
        'A d6 of damage per tier, if you are Cloaked or an ally is beside the target.',
        offers('damage', ['attack'], { die: 6, per: 'tier' }),
      ),
    ],
    items: ['Forgery tools', 'Grappling hook'],
    suggested: suggest([1, -1, 2, 0, 1, 0], 'Gambeson', 'Dagger', 'Small Dagger'),
  },
  Seraph: {
    domains: ['Splendor', 'Valor'],
    evasion: 9,
    hp: 7,
    hope: ['Life Support', 'An ally in Close range gets an HP back.'],
    features: [
      feature(
        'Prayer Dice',
        'Each session, roll a d4 per point of Spellcast. Spend one, for you or an ally in Far range, as a bonus to a roll, as less damage, or as Hope.',
        {
          ...per('session'),
          ...does('hold-dice', { die: 4, per: 'spellcast' }),
        },
      ),
    ],
    items: ['Bundle of offerings', 'Holy sigil'],
    suggested: suggest([0, 2, 0, 1, 1, -1], 'Chainmail', 'Hallowed Axe', 'Round Shield'),
  },
  Sorcerer: {
    domains: ['Arcana', 'Midnight'],
    evasion: 10,
    hp: 6,
    hope: ['Volatile Magic', 'Throw again whichever dice you like of a magic attack’s damage.'],
    features: [
      feature('Arcane Sense', 'You feel magic, in people and in things, out to Close range.'),
      feature(
        'Minor Illusion',
        'An image up to your own size, in Close range. It fools anyone who is no nearer than that.',
        { roll: { trait: 'spellcast', difficulty: 10 } },
      ),
      feature(
        'Channel Raw Power',
        'Vault a card, for its level in Hope or twice its level on a spell’s damage.',
        per('long-rest'),
      ),
    ],
    items: ['Whispering orb', 'Family heirloom'],
    suggested: suggest([0, -1, 1, 2, 1, 0], 'Gambeson', 'Dualstaff'),
  },
  Warlock: {
    domains: ['Dread', 'Grace'],
    evasion: 11,
    hp: 5,
    features: [
      feature(
        'Favor',
        'One Favor adds a d6 to a roll, or a d8 from level 5. You start with 3 and hold 6.',
        {
          tokenCost: 1,
          tokens: { value: 3, limit: null },
          perks: [
            modifierOf('holds-tokens', { amount: 6 }),
            modifierOf('bonus', { die: 6, grows: true, when: 'chosen' }),
          ],
        },
      ),
    ],
  },
  Warrior: {
    domains: ['Blade', 'Bone'],
    evasion: 11,
    hp: 6,
    hope: [
      'No Mercy',
      '+1 to hit, until you rest.',
      { duration: 'rest', ...does('bonus', { on: ['attack'], when: 'active' }) },
    ],
    features: [
      feature(
        'Attack of Opportunity',
        'When a foe leaves your Melee range, react with any trait. Stop it, deal your primary weapon’s damage, or follow: two of these on a critical.',
      ),
      feature(
        'Combat Training',
        'Your level is added to physical damage, and you never run out of hands for weapons.',
        {
          perks: [
            modifierOf('damage', { on: ['physical'], per: 'level' }),
            modifierOf('ignore-burden'),
          ],
        },
      ),
    ],
    items: ['Lover’s portrait', 'Sharpening stone'],
    suggested: suggest([2, 1, 0, 1, -1, 0], 'Chainmail', 'Longsword'),
  },
  Witch: { domains: ['Dread', 'Sage'], evasion: 10, hp: 6, features: [] },
  Wizard: {
    domains: ['Codex', 'Splendor'],
    evasion: 11,
    hp: 5,
    hope: ['Not This Time', 'A foe in Far range must roll its attack, or its damage, again.'],
    features: [
      feature('Prestidigitation', 'Small, harmless tricks of magic, whenever you like.'),
      feature(
        'Strange Patterns',
        'Pick a number from 1 to 12 at a long rest. Whenever a duality die shows it, take a Hope or clear a Stress.',
      ),
    ],
    items: ['Half-translated book', 'Tiny elemental pet'],
    suggested: suggest([-1, 0, 0, 1, 1, 2], 'Leather', 'Greatstaff'),
  },
};

/** DH-7: every class has one feature that costs this much. */
export const HOPE_FEATURE_COST = 3;

export const CLASSES = Object.entries(ROWS).map(([name, { hope, features, ...figures }]) =>
  recordFrom('class', {
    name,
    ...figures,
    hopeFeature:
      hope && feature(hope[0], hope[1], { ...hope[2], hopeCost: HOPE_FEATURE_COST, source: name }),
    features: from(name, features),
  }),
);
