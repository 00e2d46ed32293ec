// Records of our own, in the shapes of the two public data sets.

export const BOG_HAG = {
  name: 'Bog Hag’s Geese',
  tier: '2',
  type: 'Horde (3/HP)',
  description: 'They <img src=x onerror=alert(1)> remember you.',
  motives_and_tactics: 'Hiss, chase',
  difficulty: '13',
  thresholds: '4/None',
  hp: '6',
  stress: '2',
  atk: '-1',
  attack: 'Beaks',
  range: 'Very Close',
  damage: '2d6+1 phy/mag',
  experience: 'Guard Duty +2, Noise +3',
  feats: [
    { name: 'Horde (1d4+2) - Passive', text: 'Fewer geese, fewer beaks.' },
    {
      name: 'Honk - Action: Countdown (Loop 4)',
      text: '**Spend 2 Fear** to honk.\n\nIt deals 1d8 magic damage.',
    },
  ],
};

export const STRING_PACK = [
  BOG_HAG,
  {
    name: 'Wall Walk',
    level: '1',
    domain: 'Arcana',
    type: 'Spell',
    recall: '1',
    text: 'Spend a Hope. Up you go.',
  },
  {
    name: 'Spear',
    primary_or_secondary: 'Primary',
    tier: '1',
    trait: 'Finesse',
    range: 'Very Close',
    damage: 'd8+3 phy',
    burden: 'Two-Handed',
    feat_text: 'Stale.',
  },
  {
    name: 'Kettle Mail',
    tier: '2',
    base_thresholds: '9 / 20',
    base_score: '4',
    feature: [{ name: 'Heavy', text: 'It clanks.' }],
  },
  {
    name: 'Goatherd',
    description: 'Of goats.',
    spellcast_trait: 'Instinct',
    foundation: [{ name: 'Whistle', text: 'They come.' }],
  },
];

const english = (text: string) => ({ 'en-US': text });

export const TYPED_PACK = [
  {
    id: 'own_weapon_ladle',
    name: english('Ladle'),
    type: 'PRIMARY_MAGIC',
    tier: 1,
    trait: 'INSTINCT',
    range: 'VERY_CLOSE',
    damage: { dice: 'D6', modifier: 2, type: 'MAGICAL' },
    burden: 'ONE_HANDED',
    features: [
      {
        name: english('Reliable'),
        description: [{ paragraph: english('Never spills.') }, { list: [english('Soup')] }],
      },
    ],
  },
  {
    id: 'own_class_cook',
    name: 'CAMP COOK',
    domains: ['SAGE', 'VALOR'],
    startingEvasion: 9,
    startingHitPoints: 6,
    classItems: [english('A pot')],
  },
];
