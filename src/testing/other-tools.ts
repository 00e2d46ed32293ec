// One adversary and one character of our own, in the shapes that other tools write.

const english = (text: string) => ({ 'en-US': text });

const ABOUT = 'A toad as big as a cart.';
const LEAP = 'Spend a Fear to make an attack against a target within Close range.';
const SLIME = 'When the Toad takes damage from an attack, the attacker must mark a Stress.';
const BASICS = { name: 'Mire Toad', tier: 2, type: 'Bruiser', difficulty: 14 };
const FEATURES = [
  { name: 'Leap', type: 'Action', desc: LEAP },
  { name: 'Slick Hide', type: 'Reaction', desc: SLIME },
];

const BEASTVAULT_YAML = `name: "MIRE TOAD"
tier: 2
type: Bruiser
desc: ${ABOUT}
difficulty: 14
attack: +2
weapon: Tongue
range: Very Close
damage: 2d8+3 phy
thresholds: 10/19
hp: 6
stress: 3
xp: Digging +2; Hiding +1
motives: Lurk, swallow
features:
  - name: Leap
    type: Action
    desc: "**Spend a Fear** to make an attack against a target within Close range."
  - name: Slick Hide
    type: Reaction
    desc: ${SLIME}
`;

const STATBLOCK_YAML = `layout: Daggerheart
name: Mire Toad
desc: ${ABOUT}
exp: Digging +2, Hiding +1
mt: Lurk, swallow
tier: 2
type: Bruiser
scores: [14, 10/19, 6, 3]
atk: 1d20+2
dmg: Tongue - Very Close
dmg_roll: 2d8+3 phy
feats:
  - name: Leap- Action
    desc: ${LEAP}
  - name: Slick Hide – Reaction
    desc: ${SLIME}
`;

export const TOAD_AS_PDF = `MIRE TOAD
Tier \ue542 Bruiser
A toad as big as
a cart.
Motives & Tactics: Lurk,
swallow
Diffi culty: 14 | Thresholds: 10/19 | HP: 6 | Stress: 3
ATK: +2 | Tongue: Very Close |
2d8+3 phy
Experience: Digging +2, Hiding +1
FEATURES
Leap - Action: Spend a Fear to make an at-
tack against a target within Close range.
Slick
Hide - Reaction: When the Toad takes damage from
an attack, the attacker must mark a Stress.
`;

const MARKDOWN = `# Mire Toad

**_Tier 2 Bruiser._** _${ABOUT}_

- **Motives & Tactics:** Lurk, swallow
- **Difficulty:** 14 | **Thresholds:** 10/19 | **HP:** 6 | **Stress:** 3
- **ATK:** +2 | **Tongue:** Very Close | 2d8+3 phy
- **Experience:** Digging +2, Hiding +1

### FEATURES

**_Leap - Action:_** ${LEAP}

**_Slick Hide - Reaction:_** ${SLIME}
`;

// prettier-ignore
const ROWS = [
  ['Name', 'Tier', 'Type', 'Description', 'Motives and Tactics', 'Difficulty', 'Thresholds', 'HP', 'Stress', 'ATK',
    'Attack', 'Range', 'Damage', 'Experience', 'Feature 1 Name', 'Feature 1 Text', 'Feature 2 Name', 'Feature 2 Text'],
  ['Mire Toad', '2', 'Bruiser', ABOUT, 'Lurk, swallow', '14', '10/19', '6', '3', '+2',
    'Tongue', 'Very Close', '2d8+3 phy', 'Digging +2, Hiding +1', 'Leap - Action', LEAP, 'Slick Hide - Reaction', SLIME],
];

export const toadAsRows = (separator: string) =>
  ROWS.map((row) =>
    row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join(separator),
  ).join('\n');

export const FRESH_CUT_TOAD = {
  ...BASICS,
  shortDescription: ABOUT,
  motivesAndTactics: ['Lurk', 'swallow'],
  hitPoints: 6,
  stress: 3,
  damageThresholds: { major: 10, severe: 19 },
  attackModifier: 2,
  weapon: { name: 'Tongue', range: 'Very Close', damage: '2d8+3 phy' },
  experience: ['Digging +2', 'Hiding +1'],
  features: FEATURES.map(({ name, type, desc }) => ({ name, type, description: desc })),
};

const FORGED = {
  ...BASICS,
  ...{ desc: ABOUT, motives: 'Lurk, swallow', thresholdMajor: '10', thresholdSevere: '19' },
  ...{ hp: '6', stress: '3', atk: '+2', xp: 'Digging +2, Hiding +1' },
  ...{ weaponName: 'Tongue', weaponRange: 'Very Close', weaponDamage: '2d8+3 phy' },
  features: [
    { ...FEATURES[0], cost: 'Spend a Fear', desc: LEAP.replace('Spend a Fear ', '') },
    FEATURES[1],
  ],
};

const TYPED = {
  ...FRESH_CUT_TOAD,
  id: 'own_adversary_mire_toad',
  name: english('Mire Toad'),
  type: 'BRUISER',
  weapon: undefined,
  experience: undefined,
  standardAttack: {
    name: english('Tongue'),
    range: 'VERY_CLOSE',
    damage: { dice: [{ quantity: 2, die: 'D8' }], modifier: 3, type: 'PHYSICAL' },
  },
  experiences: [
    { name: english('Digging'), modifier: 2 },
    { name: english('Hiding'), modifier: 1 },
  ],
  features: FEATURES.map(({ name, type, desc }) => ({
    name: english(`${name} - ${type}`),
    description: [
      { paragraph: english(desc.replace('Spend a Fear ', '<bold>Spend a Fear</bold>&nbsp;')) },
    ],
  })),
};

const PACKED = {
  ...BASICS,
  ...{
    description: ABOUT,
    motives_and_tactics: 'Lurk, swallow',
    thresholds: '10/19',
    hp: 6,
    stress: 3,
  },
  ...{
    atk: '+2',
    attack: 'Tongue',
    range: 'Very Close',
    damage: '2d8+3 phy',
    experience: 'Digging +2, Hiding +1',
  },
  feats: FEATURES.map(({ name, type, desc }) => ({
    name,
    text: desc,
    feat_type: type.toLowerCase(),
  })),
};

const adding = (key: string, value: number) => [
  { system: { changes: [{ key, type: 'add', value }] } },
];

const FOUNDRY = {
  name: 'Mire Toad',
  type: 'adversary',
  system: {
    ...{
      tier: 2,
      type: 'bruiser',
      difficulty: 14,
      description: `<p>${ABOUT}</p>`,
      motivesAndTactics: 'Lurk, swallow',
    },
    damageThresholds: { major: 10, severe: 19 },
    resources: { hitPoints: { max: 4 }, stress: { max: 3 } },
    experiences: { a: { name: 'Digging', value: 2 }, b: { name: 'Hiding', value: 1 } },
    attack: {
      name: 'Tongue',
      range: 'veryClose',
      roll: { bonus: 2 },
      damage: {
        parts: [
          {
            type: ['physical'],
            value: { multiplier: 'flat', flatMultiplier: 2, dice: 'd8', bonus: 3 },
          },
        ],
      },
    },
  },
  items: FEATURES.map(({ name, type, desc }) => ({
    name,
    type: 'feature',
    system: {
      featureForm: type.toLowerCase(),
      description: `<p>${desc.replace('Toad', '@UUID[Actor.x]{Toad}')}</p>`,
    },
    effects: adding('system.resources.hitPoints.max', 1),
  })),
};

const fenced = (language: string, body: string) =>
  `Some notes.\n\n\`\`\`${language}\n${body}\`\`\`\n`;

/** The same adversary, in every shape. */
export const TOADS: Record<string, string> = {
  'a BeastVault note': fenced('daggerheart', BEASTVAULT_YAML),
  'a note in a callout': fenced('daggerheart', BEASTVAULT_YAML).replace(/^/gm, '> '),
  'bare YAML': BEASTVAULT_YAML,
  'Fantasy Statblocks': fenced('statblock', STATBLOCK_YAML),
  'front matter': `---\n${STATBLOCK_YAML}---\nSome notes.`,
  Markdown: MARKDOWN,
  'Markdown under tags': `---\ntags: [swamp]\n---\n${MARKDOWN}`,
  'a PDF': TOAD_AS_PDF,
  'one long line': TOAD_AS_PDF.replace('at-\n', 'at').replaceAll('\n', ' '),
  commas: toadAsRows(','),
  'semicolons under a title': `My swamp\n\n${toadAsRows(';')}\n;;;\n`,
  tabs: toadAsRows('\t'),
  'rows in a fence': fenced('csv', `${toadAsRows(',')}\n`),
  DaggerForge: JSON.stringify([FORGED]),
  'daggerheart-data': JSON.stringify([TYPED]),
  'a .dhpack': JSON.stringify({ name: 'Swamp', adversaries: [PACKED], environments: [] }),
  Foundry: JSON.stringify(FOUNDRY),
  FreshCutGrass: JSON.stringify(FRESH_CUT_TOAD, null, 2),
};

export const DHCHAR = {
  format: 'dhchar',
  character: {
    ...{ name: 'Odo Reed', level: 2, classRef: 'wizard', subclassRefs: ['school-of-war'] },
    ...{ ancestryRefs: ['elf', 'katari'], communityRef: 'loreborne' },
    traits: { agility: -1, strength: 0, finesse: 0, instinct: 1, presence: 1, knowledge: 2 },
    ...{
      hp: { marked: 2, max: 9 },
      stress: { marked: 1, max: 6 },
      hope: { marked: 3 },
      armorSlots: { marked: 1, max: 3 },
    },
    ...{ loadout: ['book-of-ava', 'pocket-storm'], vault: ['bolt-beacon'] },
    ...{
      activePrimaryWeapon: 'greatstaff',
      activeSecondaryWeapon: 'round-shield',
      activeArmor: 'leather-armor',
    },
    inventory: [{ name: 'Minor Health Potion', quantity: 2 }],
    experiences: [
      { name: 'Reed cutter', bonus: 2 },
      { name: '', bonus: 2 },
    ],
    ...{ gold: { handfuls: 4, bags: 1 }, scars: ['A cold hand'], notes: 'Owes the ferry.' },
    levelUpHistory: [
      { level: 2, kind: 'hitPoint' },
      { level: 2, kind: 'evasion' },
    ],
  },
};

export const BUILDER_EXPORT = {
  format: 'daggerheart-character-builder',
  characters: [
    {
      ...{
        name: 'Ivy Thack',
        level: 5,
        proficiency: 3,
        hitPointSlotsBonus: 1,
        subclassTier: 'foundation',
      },
      ...{ classId: 'srd_2_0_class_ranger', subclassId: 'srd_2_0_subclass_wayfinder' },
      multiclass: {
        classId: 'srd_2_0_class_druid',
        subclassId: 'srd_2_0_subclass_warden_of_renewal',
        domain: 'ARCANA',
      },
      heritage: {
        ancestryIds: ['srd_2_0_ancestry_clank'],
        communityId: 'srd_2_0_community_wildborne',
      },
      traits: { agility: 3, strength: 0, finesse: 1, instinct: 2, presence: -1, knowledge: 0 },
      equipment: { primaryWeaponId: 'srd_2_0_weapon_shortbow', armorId: 'unarmored' },
      experiences: [{ id: 'first', name: 'Thatching', modifier: 2 }],
      effectChoices: { design: { experienceIds: ['first'] } },
      domainCardIds: ['srd_2_0_domain_card_natures_tongue'],
      state: { hp: 3, hope: 4, conditions: ['vulnerable'] },
    },
  ],
};

const granted = (
  name: string,
  originItemType: string,
  identifier: string,
  description: string,
) => ({
  name,
  type: 'feature',
  system: { originItemType, identifier, description },
});

export const FOUNDRY_CHARACTER = {
  name: 'Pell',
  type: 'character',
  system: {
    traits: { agility: { value: 2 }, strength: { value: 1 } },
    resources: { hitPoints: { value: 1, max: null }, hope: { value: 2 } },
    evasion: 1,
    experiences: { a: { name: 'Lamps', value: 2 } },
    levelData: {
      level: { current: 2 },
      levelups: {
        2: { selections: [{ type: 'trait', data: ['agility', 'finesse'] }, { type: 'stress' }] },
      },
    },
    companion: 'Actor.x',
  },
  items: [
    {
      name: 'Lamplighter',
      type: 'class',
      system: { domains: ['grace', 'bone'], evasion: 11, hitPoints: 5, features: [{}] },
    },
    {
      name: 'Wick',
      type: 'subclass',
      system: { featureState: 1, spellcastingTrait: 'agility', features: [{}] },
    },
    granted('Flare', 'class', 'hope', '<p>Spend 3 Hope to dazzle.</p>'),
    {
      ...granted('Waxed Coat', 'subclass', 'foundation', '<p>It sheds blows.</p>'),
      effects: adding('system.damageThresholds.major', 2),
    },
    granted('Beacon', 'subclass', 'mastery', '<p>Seen for miles.</p>'),
  ],
};
