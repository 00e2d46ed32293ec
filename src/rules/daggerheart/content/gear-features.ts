import type { Ability, Rules, Step } from '../abilities/ability';
import { ANY, type DieSides } from '../abilities/amount';
import type { Modifier, Tag } from '../abilities/modifier';
import {
  action,
  ally,
  anyone,
  auto,
  byHand,
  chance,
  clear,
  damage,
  dice,
  end,
  foe,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  party,
  per,
  reaction,
  remind,
  them,
  weaponDamage,
  when,
} from '../abilities/write';
import type { DamageType, Trait } from '../character/traits';
import { choice, RESTRAINED, VULNERABLE } from './classes/shared';
import type { GearRules } from './entry';

const STRESS = { stress: 1 };
const HOPE = { hope: 1 };
const EACH_SCENE = { limit: { per: 'scene' } } satisfies Partial<Ability>;
const HIT: Tag[] = ['own', 'success'];
const AROUND = foe('very-close', ANY);

const gives =
  (...passives: Modifier[]) =>
  (): Rules => ({ passives });
const does =
  (...abilities: Ability[]) =>
  (): Rules => ({ abilities });
const says =
  (reminder: string, ...abilities: Ability[]) =>
  (): Rules => ({ reminder, abilities });
const leaves =
  (part: string, ...abilities: Ability[]) =>
  (): Rules => ({ byHand: part, abilities });

const OWN = { on: ['own'] } satisfies Partial<Modifier>;
const paired = (amount: number) => mod('damage', amount, { on: ['primary', 'melee'] });
const ifBlow = (tag: Tag, ...steps: Step[]) =>
  auto('damage', ['own'], { steps: [them(when([tag], steps))] });
const ONE_MORE_TARGET = offer('rolled', ['own'], { cost: STRESS, modifiers: [mod('spread')] });
const SURE_HIT = { modifiers: [mod('succeed')], steps: [end()] };
const SHARPENED = gives(mod('damage', per('agility'), OWN));

/** An attack on its holder is either one or the other. */
const whenAttacked = (steps: Step[]) => [
  offer('struck', [], { steps }),
  offer('missed', [], { steps }),
];

type Grip = [
  trait: Trait,
  range: Parameters<typeof foe>[0],
  die: DieSides,
  bonus: number,
  type: DamageType,
];

const byGrade = (name: string, [trait, range, die, , type]: Grip, bonuses = [0, 3, 6, 9]) =>
  ['', 'Improved ', 'Advanced ', 'Legendary '].map((grade, at): [string, Grip] => [
    grade + name,
    [trait, range, die, bonuses[at] ?? 0, type],
  ]);

const SECOND_GRIPS = new Map<string, Grip>([
  ...byGrade('Scepter', ['presence', 'melee', 8, 0, 'magic'], [0, 3, 4, 6]),
  ...byGrade('Whipsword', ['finesse', 'melee', 10, 0, 'physical']),
  ...byGrade('Casting Dagger', ['instinct', 'melee', 8, 0, 'magic']),
  ['Casting Sword', ['knowledge', 'far', 6, 3, 'magic']],
  ['Gunblade', ['agility', 'melee', 8, 6, 'physical']],
  ['Hand Sling', ['finesse', 'close', 8, 4, 'physical']],
  ['Spiked Bow', ['agility', 'melee', 10, 5, 'physical']],
  ['War Dart', ['agility', 'melee', 8, 5, 'physical']],
]);

const versatile: GearRules = ({ name }) => {
  const grip = SECOND_GRIPS.get(name);
  if (!grip) return { byHand: 'It has a second way to attack.' };
  const [trait, range, die, plus, type] = grip;
  return {
    abilities: [
      action({
        target: foe(range),
        roll: { trait },
        steps: [damage({ ...per('proficiency'), die, plus }, type)],
      }),
    ],
  };
};

export const RESILIENT: Rules = {
  reminder: 'Only when you mark your last Armor Slot.',
  abilities: [
    offer('taking', ['armor-marked'], { steps: [chance(dice('d6'), 6, [clear('armor')])] }),
  ],
};

const UNLOADED = grant('Unloaded', 'ended', {
  reminder: 'It cannot fire until you reload.',
  abilities: [action({ name: 'Reload', cost: STRESS, steps: [end()] })],
});

/** Primary weapons that guard, and do not grow with their tier as shields do. */
const PROTECTS_BY_ONE = ['Labrys Axe', 'Enchanted Shillelagh'];

const FEATURES = {
  Absorbing: does(offer('taking', ['magic'], { ...EACH_SCENE, steps: [clear('armor')] })),
  Accelerator: says(
    'You dash as far as Far range first.',
    offer('roll', ['own'], { ...EACH_SCENE, cost: STRESS, modifiers: [mod('extra-die')] }),
  ),
  Accursed: does(
    offer('struck', ['wounded'], {
      steps: [chance(dice('d4'), 4, [them(mark('stress', per('marked')))])],
    }),
  ),
  Aimed: says(
    'Choose one when the target is Very Close to you, or in Melee with an ally.',
    offer('roll', ['own'], { name: 'Crowded shot', modifiers: [mod('disadvantage')] }),
    offer('roll', ['own'], {
      name: 'Steady the shot',
      cost: STRESS,
      steps: [remind('The crowding does not hinder you.')],
    }),
  ),
  Aquatic: says(
    'You breathe water. The advantage is for when you are under it.',
    offer('roll', ['agility'], { modifiers: [mod('advantage')] }),
  ),
  Attuned: () => ({
    byHand: 'Keep one card fewer in your loadout.',
    passives: [mod('thresholds', per('tier'))],
  }),
  Barrier: ({ tier }) => ({ passives: [mod('armor', tier + 1), mod('evasion', -1)] }),
  Blessed: does(
    action({
      limit: { per: 'long-rest' },
      spend: { of: 'hope' },
      steps: [byHand('Add the Hope spent to your Hope die when you Risk It All.')],
    }),
  ),
  Bloodthirsty: does(auto('rolled', ['weapon', 'melee', 'critical'], { steps: [clear('hp')] })),
  Bolstering: says(
    'It reaches Close range.',
    auto('rolled', ['own', 'critical'], { steps: [party(gain('hope'))] }),
  ),
  Bonded: gives(mod('damage', per('level'), OWN)),
  Bouncing: ({ name }) => ({
    ...(name === 'Ricochet Axes' && {
      byHand: 'When it bounces, mark a Stress for the first target too.',
    }),
    abilities: [{ ...ONE_MORE_TARGET, repeats: ANY }],
  }),
  Braced: says(
    'Only against a foe in its range.',
    offer('struck', [], { cost: { stress: 2 }, steps: [them(mark('hp'))] }),
  ),
  Brave: gives(mod('evasion', -1), mod('severe', 3)),
  Brutal: gives(mod('explode', 1, OWN)),
  Bulky: () => ({
    passives: [mod('evasion', -1)],
    abilities: [auto('taking', ['severe'], { steps: [mark('stress')] })],
  }),
  Burning: ({ isArmor }) =>
    isArmor
      ? {
          reminder: 'Only against a foe in Melee.',
          abilities: whenAttacked([them(mark('stress'))]),
        }
      : {
          byHand: 'Use it once for each damage die at its top face.',
          abilities: [offer('dealt', ['own'], { repeats: ANY, steps: [them(mark('stress'))] })],
        },
  Catalytic: does(
    offer('rolled', HIT, {
      cost: STRESS,
      target: ally('close'),
      steps: [
        them(
          grant('Catalytic', 'ended', {
            ends: ['attack'],
            passives: [mod('bonus', 3, { on: ['attack'] })],
          }),
        ),
      ],
    }),
  ),
  Channeling: gives(mod('bonus', 1, { on: ['spellcast'] })),
  Charged: does(offer('damage', ['primary'], { cost: STRESS, modifiers: [mod('extra-die')] })),
  Concussive: does(
    offer('rolled', HIT, { cost: HOPE, steps: [remind('The target is thrown out to Far range.')] }),
  ),
  Cumbersome: gives(mod('finesse', -1)),
  Deadly: does(ifBlow('severe', mark('hp'))),
  Deflecting: ({ name }) => ({
    abilities: [
      offer('attacked', [], {
        cost: { armor: 1 },
        modifiers: [mod('evasion', per(name === 'Eldritch Vambrace' ? 'armor' : 'armor-left'))],
      }),
    ],
  }),
  Destructive: () => ({
    passives: [mod('agility', -1)],
    abilities: [offer('rolled', HIT, { target: AROUND, steps: [them(mark('stress'))] })],
  }),
  Devastating: does(offer('roll', ['own'], { cost: STRESS, modifiers: [mod('die-size', 20)] })),
  Difficult: gives(mod('traits', -1), mod('evasion', -1)),
  Disturbing: does(
    offer('dealt', ['own', 'defeated'], {
      target: foe('close', ANY),
      steps: [them(mark('stress'))],
    }),
  ),
  Divine: does(auto('taking', ['armor-marked'], { steps: [gain('hope')] })),
  'Double Duty': gives(mod('armor'), paired(1)),
  'Doubled Up': leaves(
    'The second target, in Melee, takes the damage even if the roll misses it.',
    offer('rolled', ['primary', 'success'], { modifiers: [mod('spread')] }),
  ),
  Draining: does(
    offer('rolled', HIT, { cost: HOPE, steps: [them(mark('stress')), clear('stress')] }),
  ),
  Dueling: says(
    'For a foe with nobody else in Close range.',
    offer('roll', ['own'], { modifiers: [mod('advantage')] }),
  ),
  Enchanted: gives(mod('thresholds', per('spellcast'))),
  Entangling: says(
    'Only against a Very Close target.',
    offer('rolled', ['primary', 'success'], { cost: HOPE, steps: [them(VULNERABLE)] }),
  ),
  Eruptive: says(
    'It spares the foe that you hit.',
    offer('dealt', ['own', 'melee'], {
      target: AROUND,
      steps: [reaction(14, [byHand('It takes half of the damage.')])],
    }),
  ),
  Ethereal: does(
    action({
      cost: STRESS,
      steps: [grant('Conjured Blade', 'scene', { reminder: 'Without this, you have no blade.' })],
    }),
  ),
  Extending: says(
    'Choose it once for each range that you add.',
    offer('roll', ['own'], { repeats: 4, modifiers: [mod('bonus', -1)] }),
  ),
  Flexible: gives(mod('evasion')),
  Focused: says(
    'Only against a Very Close target.',
    offer('damage', ['primary'], { modifiers: [mod('damage')] }),
  ),
  'Follow-Up': does(
    offer('damage', ['primary', 'melee'], { cost: STRESS, modifiers: [mod('extra-die')] }),
  ),
  Fortified: gives(mod('firmer-armor')),
  'Fortune-Favored': does(
    offer('rolled', ['failed', 'with-hope'], {
      ...EACH_SCENE,
      modifiers: [mod('succeed'), mod('to-fear')],
    }),
  ),
  Freezing: does(ifBlow('major', RESTRAINED)),
  Ghostwalker: does(
    action({
      cost: STRESS,
      limit: { per: 'rest' },
      steps: [remind('You walk through anything, as far as Close range.')],
    }),
  ),
  Gilded: gives(mod('presence')),
  Gliding: says('You glide as far as Far range, and no fall hurts you.'),
  Grappling: does(
    offer('rolled', HIT, {
      cost: HOPE,
      options: [
        { name: 'Restrain', steps: [them(RESTRAINED)] },
        { name: 'Pull', steps: [remind('The target is dragged into Melee.')] },
      ],
    }),
  ),
  Greedy: does(
    offer('damage', ['own'], {
      modifiers: [mod('extra-die')],
      steps: [lose('gold')],
    }),
  ),
  Healing: does(auto('rest', [], { steps: [clear('hp')] })),
  Heavy: gives(mod('evasion', -1)),
  Hooked: says('A hit can drag the target into Melee.'),
  Hopeful: says(
    'Only for a Hope that you spend at once.',
    action({ cost: { armor: 1 }, steps: [gain('hope')] }),
  ),
  Hot: says('It slices through anything solid.'),
  Impenetrable: does(
    offer('dying', [], { cost: STRESS, limit: { per: 'rest' }, steps: [clear('hp')] }),
  ),
  Incendiary: () => ({
    reminder: 'It catches everyone Very Close to the target.',
    passives: [mod('agility', -1)],
    abilities: [
      offer('rolled', HIT, { target: anyone(undefined, ANY), steps: [them(mark('hp'))] }),
    ],
  }),
  Inverted: does(auto('rolled', ['weapon', 'with-fear'], { steps: [gain('hope')] })),
  Invigorating: does(
    auto('damage', ['own'], { steps: [chance(dice('d4'), 4, [clear('stress')])] }),
  ),
  Lifestealing: does(
    auto('damage', ['own'], {
      steps: [
        chance(dice('d6'), 6, [
          choice('Lifestealing', [
            { name: 'HP', steps: [clear('hp')] },
            { name: 'Stress', steps: [clear('stress')] },
          ]),
        ]),
      ],
    }),
  ),
  Lined: does(offer('taking', ['minor'], { cost: STRESS, modifiers: [mod('less-severe')] })),
  'Locked On': does(
    auto('damage', ['own'], {
      steps: [
        grant('Locked On', 'ended', {
          reminder: 'Choose it for your next attack on the one that you hit.',
          abilities: [offer('roll', ['primary'], SURE_HIT)],
        }),
      ],
    }),
  ),
  Long: says(
    'Only for foes along one line.',
    offer('rolled', ['own'], { modifiers: [mod('spread', ANY)] }),
  ),
  Lucky: does(
    offer('rolled', ['own', 'failed'], { cost: STRESS, modifiers: [mod('reroll-both')] }),
  ),
  Magic: gives(mod('no-armor', 1, { on: ['physical'] })),
  Magnetic: says(
    'It drags those who fail into Melee with your target, from Very Close to it.',
    offer('rolled', ['own'], {
      cost: HOPE,
      target: foe(undefined, ANY),
      steps: [reaction(16, [mark('stress')])],
    }),
  ),
  Magnificent: gives(mod('armor', per('presence'))),
  Massive: gives(mod('evasion', -1), mod('drop-lowest', 1, OWN)),
  Mnemonic: does(
    action({ ...EACH_SCENE, steps: [byHand('Recall a card, and take back its Stress.')] }),
  ),
  Nonlethal: gives(mod('nonlethal', 1, OWN)),
  Omnipresent: says(
    'Choose it to strike as far as Very Far.',
    offer('roll', ['own'], { modifiers: [mod('disadvantage')] }),
  ),
  Otherworldly: () => ({
    passives: [mod('as-magic', 1, { on: ['own'] })],
    abilities: [offer('damage', ['own'], { name: 'As physical', modifiers: [mod('as-physical')] })],
  }),
  Padded: ({ tier }) => ({ passives: [mod('thresholds', tier + 1)] }),
  Painful: ({ isArmor }) => ({
    abilities: [
      isArmor
        ? auto('taking', ['armor-marked'], { steps: [mark('stress')] })
        : auto('rolled', HIT, { steps: [mark('stress')] }),
    ],
  }),
  Paired: ({ tier }) => ({ passives: [paired(tier + 1)] }),
  Parry: ({ name }) => ({
    abilities: [
      auto('taking', [], {
        modifiers: [mod('parry', dice(name === 'Bladed Fan' ? 'd8' : 'd6', 'proficiency'))],
      }),
    ],
  }),
  Persuasive: does(offer('roll', ['presence'], { cost: STRESS, modifiers: [mod('bonus', 2)] })),
  Physical: gives(mod('no-armor', 1, { on: ['magic'] })),
  Piercing: gives(mod('pierce', 2, OWN)),
  Poisonous: does(
    auto('damage', ['own', 'with-fear'], {
      steps: [them(when(['wounded'], [mark('stress', per('marked'))]))],
    }),
  ),
  Pompous: says('Only for those with no more than 0 Presence.'),
  Powerful: gives(mod('drop-lowest', 1, OWN)),
  Protective: ({ name, tier }) => ({
    passives: [mod('armor', PROTECTS_BY_ONE.includes(name) ? 1 : tier)],
  }),
  Quick: does(ONE_MORE_TARGET),
  'Quick-Striding': () => ({
    reminder: 'An action takes you as far as Far range.',
    byHand: 'Take Restrained off whenever it is put on you.',
  }),
  Quiet: says('For when you sneak.', offer('roll', [], { modifiers: [mod('bonus', 2)] })),
  Rebounding: says(
    'Thrown, it comes straight back.',
    offer('rolled', ['own', 'failed'], {
      modifiers: [mod('reroll-both')],
      steps: [byHand('The new roll has disadvantage.')],
    }),
  ),
  Recursive: () => ({
    byHand: 'An added die at its top face earns another too.',
    passives: [mod('explode', 1, OWN)],
  }),
  Reinforced: gives(mod('thresholds', 2, { when: 'armor-spent' })),
  Reliable: gives(mod('bonus', 1, OWN)),
  Reloading: does(auto('roll', ['own'], { steps: [chance(dice('d6'), 2, [], [UNLOADED])] })),
  Resilient: () => RESILIENT,
  Resplendent: says('For when you spend Hope.', action({ ...EACH_SCENE, steps: [clear('armor')] })),
  Retractable: says('The blade hides away.'),
  Returning: says('Thrown, it comes straight back.'),
  Ricochet: says(
    'It comes back when thrown. A second target must be Very Close to the first.',
    ONE_MORE_TARGET,
  ),
  Scary: does(auto('damage', ['own'], { steps: [them(mark('stress'))] })),
  'Self-Correcting': gives(mod('ones-count', 6, OWN)),
  'Self-Healing': does(auto('rest', [], { steps: [clear('armor')] })),
  Serrated: gives(mod('ones-count', 8, OWN)),
  Sharp: gives(mod('damage', dice('d4'), { on: ['melee'] })),
  Sharpening: SHARPENED,
  Sharpwing: SHARPENED,
  Sheltering: says(
    'For an ally in Melee, when you marked an Armor Slot against the same damage.',
    offer('ally-taking', [], { modifiers: [mod('less-severe')] }),
  ),
  Shifting: does(
    action({
      cost: { armor: 1 },
      steps: [grant('Shifting', 'scene', { ends: ['attacked'], passives: [mod('shrouded')] })],
    }),
  ),
  Startling: does(
    action({ cost: STRESS, steps: [remind('One crack drives foes out of Melee to Close range.')] }),
  ),
  Stellar: does(offer('roll', ['spellcast'], { cost: STRESS, modifiers: [mod('advantage')] })),
  Stockpiled: ({ name }) => ({
    reminder: `Throw it as far as ${name === 'Javelins' ? 'Far' : 'Close'} range. You always have another.`,
  }),
  Targeted: does(
    offer('rolled', ['weapon', 'failed'], {
      cost: HOPE,
      steps: [
        grant('Targeted', 'ended', {
          abilities: [auto('roll', ['weapon'], SURE_HIT)],
        }),
      ],
    }),
  ),
  Timebending: says('Roll first, and pick the target afterwards.'),
  Timeslowing: does(
    offer('attacked', [], { cost: { armor: 1 }, modifiers: [mod('evasion', dice('d4'))] }),
  ),
  Trusty: gives(mod('bonus', 1, { on: ['primary'] })),
  Truthseeking: says('It lights up at a lie told in Close range.'),
  Venomous: does(ifBlow('major', VULNERABLE)),
  Versatile: versatile,
  'Very Heavy': gives(mod('evasion', -2), mod('agility', -1)),
  Vigilant: gives(mod('evasion', 2)),
  Vitreous: does(
    offer('taking', ['severe'], {
      cost: { armor: 2 },
      // All that even massive damage marks.
      modifiers: [mod('less-severe', 4)],
      steps: [
        grant('Cracked Armor', 'ended', {
          reminder: 'End it when you repair your armor in a rest.',
          passives: [mod('thresholds', -5)],
        }),
      ],
    }),
  ),
  Volleyed: does(
    action({
      cost: HOPE,
      target: foe('far', ANY),
      roll: { trait: 'weapon' },
      modifiers: [mod('half-damage')],
      steps: [weaponDamage()],
    }),
  ),
  'Wall-Crawling': () => ({
    reminder: 'Walls are as good as floors to you.',
    passives: [mod('evasion')],
  }),
  Warded: gives(mod('reduce', per('armor'), { on: ['magic'] })),
} satisfies Record<string, GearRules>;

export type GearFeatureName = keyof typeof FEATURES;

export const GEAR_FEATURES: Record<string, GearRules> = FEATURES;
