import { capitalise } from '@/rules/core/words';
import type { GivenMechanics } from '../abilities/feature';
import { modifierOf, type Modifier } from '../abilities/modifier';
import type { Weapon } from '../character/character';
import type { Trait } from '../character/traits';
import { attack, does, gives, offers, per } from './shorthand';

export type GearFeature = GivenMechanics & { featureName: string };

type Row = [reminder: string, mechanics?: GivenMechanics];

const ownDamage = (rest: Partial<Modifier>) => does('damage', { on: ['own'], ...rest });
const paired = (amount: number) => modifierOf('damage', { amount, on: ['primary', 'melee'] });
const DROP_LOWEST = modifierOf('drop-lowest', { on: ['own'] });

/** DH-34. Some grow with their gear's tier. */
const rowsAt = (tier: number, isArmor: boolean) =>
  ({
    Barrier: [`+${tier + 1} Armor Score, −1 Evasion.`, gives({ armor: tier + 1, evasion: -1 })],
    Bonded: ['Your level is added to its damage.', ownDamage({ per: 'level' })],
    Bouncing: ['It strikes one target for each Stress you pay.', { stressCost: 1 }],
    Brave: ['−1 Evasion, +3 Severe.', gives({ evasion: -1, severe: 3 })],
    Brutal: ['Each damage die at its top face earns another die.'],
    Bulky: ['−1 Evasion.', gives({ evasion: -1 })],
    Burning: [
      isArmor
        ? 'Attacking you in Melee costs a foe a Stress.'
        : 'A 6 on a damage die costs the target a Stress.',
    ],
    Channeling: ['+1 on Spellcast.', does('bonus', { on: ['spellcast'] })],
    Charged: [
      'One more damage die for your primary weapon.',
      { stressCost: 1, ...offers('extra-die', ['primary']) },
    ],
    Concussive: ['A hit throws the target out to Far range.', { hopeCost: 1 }],
    Cumbersome: ['−1 Finesse.', gives({ finesse: -1 })],
    Deadly: ['Its Severe hits cost one more HP.'],
    Deflecting: ['Against one attack, add your free Armor Slots to Evasion.', { armorCost: 1 }],
    Destructive: [
      '−1 Agility. A hit costs every foe in Very Close range a Stress.',
      gives({ agility: -1 }),
    ],
    Devastating: ['Pay before attacking, and its damage dice are d20s.', { stressCost: 1 }],
    Difficult: ['−1 Evasion and −1 to every trait.', gives({ traits: -1, evasion: -1 })],
    'Double Duty': [
      '+1 Armor Score, and +1 on your primary’s Melee damage.',
      { perks: [modifierOf('armor'), paired(1)] },
    ],
    'Doubled Up': ['Your primary’s attack also damages a second foe in Melee.'],
    Dueling: [
      'Advantage against a foe with nobody else in Close range.',
      offers('advantage', ['own']),
    ],
    Enchanted: [
      'Your Spellcast trait is added to both thresholds.',
      does('thresholds', { per: 'spellcast' }),
    ],
    Eruptive: [
      'After a Melee hit, other foes in Very Close range react against 14 or take half of it.',
    ],
    Flexible: ['+1 Evasion.', gives({ evasion: 1 })],
    Fortified: ['An Armor Slot softens a hit by two steps.', does('firmer-armor')],
    Gilded: ['+1 Presence.', gives({ presence: 1 })],
    Grappling: ['A hit Restrains the target, or drags it to you.', { hopeCost: 1 }],
    Greedy: [
      'One more damage die. Take a handful off your gold for it.',
      offers('extra-die', ['own']),
    ],
    Healing: ['An HP comes back in every rest.', { ...per('rest'), ...does('clear-hp') }],
    Heavy: ['−1 Evasion.', gives({ evasion: -1 })],
    Hooked: ['A hit can drag the target into Melee.'],
    Hopeful: ['An Armor Slot stands in for a Hope.', { armorCost: 1 }],
    Hot: ['It slices through anything solid.'],
    Impenetrable: ['A Stress stands in for your last HP.', { stressCost: 1, ...per('rest') }],
    Invigorating: ['After a hit, a 4 on 1d4 lifts a Stress.'],
    Lifestealing: ['After a hit, a 6 on 1d6 lifts an HP or a Stress.'],
    'Locked On': ['After a hit, your primary cannot miss that target next time.'],
    Long: ['It attacks every foe along a line.'],
    Lucky: [
      'A miss is rolled again.',
      { stressCost: 1, ...offers('reroll-both', ['own', 'failed']) },
    ],
    Magic: ['Useless against physical damage.', does('no-armor', { on: ['physical'] })],
    Massive: [
      '−1 Evasion. A spare damage die replaces the lowest.',
      { perks: [modifierOf('evasion', { amount: -1 }), DROP_LOWEST] },
    ],
    Otherworldly: ['Its damage is physical or magic, as you choose.'],
    Painful: [
      isArmor ? 'Each Armor Slot you mark costs a Stress too.' : 'Each hit costs you a Stress.',
      { stressCost: 1 },
    ],
    Paired: [`+${tier + 1} on your primary’s Melee damage.`, { perks: [paired(tier + 1)] }],
    Parry: ['When attacked, roll its damage: each of the foe’s dice that you match is lost.'],
    Persuasive: [
      '+2 on Presence.',
      { stressCost: 1, ...offers('bonus', ['presence'], { amount: 2 }) },
    ],
    Physical: ['Useless against magic damage.', does('no-armor', { on: ['magic'] })],
    Pompous: ['Only for those with no more than 0 Presence.'],
    Powerful: ['A spare damage die replaces the lowest.', { perks: [DROP_LOWEST] }],
    Protective: [`+${tier} Armor Score.`, gives({ armor: tier })],
    Quick: ['Its attack takes in a second target.', { stressCost: 1 }],
    Quiet: ['+2 when you sneak.', offers('bonus', [], { amount: 2 })],
    Reinforced: [
      '+2 to both thresholds while its last slot is marked. Switch it on then.',
      { duration: 'ended', ...does('thresholds', { amount: 2, when: 'active' }) },
    ],
    Reliable: ['+1 to hit.', does('bonus', { on: ['own'] })],
    Reloading: ['After a shot, a 1 on 1d6 means a Stress to reload.', { stressCost: 1 }],
    Resilient: ['Its last slot works without being marked on a 6 of 1d6.'],
    Retractable: ['The blade hides inside the hilt.'],
    Returning: ['Thrown, it comes straight back.'],
    Scary: ['A hit also costs the target a Stress.'],
    'Self-Correcting': ['Its damage dice count a 1 as 6.'],
    Serrated: ['Its damage dice count a 1 as 8.'],
    Sharp: ['A d4 more on your Melee hits.', does('damage', { die: 4, on: ['melee'] })],
    Sharpening: ['Your Agility is added to its damage.', ownDamage({ per: 'agility' })],
    Sheltering: ['Your Armor Slot also covers allies in Melee who took the same hit.'],
    Shifting: ['An attack on you has disadvantage.', { armorCost: 1 }],
    Startling: ['One crack drives foes out of Melee to Close range.', { stressCost: 1 }],
    Timebending: ['Roll first, and pick the target afterwards.'],
    Timeslowing: ['Add 1d4 to Evasion against one attack.', { armorCost: 1 }],
    Truthseeking: ['It lights up at a lie told in Close range.'],
    'Very Heavy': ['−2 Evasion, −1 Agility.', gives({ evasion: -2, agility: -1 })],
    Warded: [
      'Your Armor Score comes off magic damage.',
      does('reduce', { on: ['magic'], per: 'armor' }),
    ],
  }) satisfies Record<string, Row>;

export type GearFeatureName = keyof ReturnType<typeof rowsAt>;

/** Undefined for a name that is not known. */
export function gearFeature(
  featureName: string,
  tier: number,
  isArmor = false,
): GearFeature | undefined {
  const row = new Map<string, Row>(Object.entries(rowsAt(tier, isArmor))).get(featureName);
  return row && { featureName, reminder: row[0], ...row[1] };
}

export const versatile = (
  trait: Trait,
  range: Weapon['range'],
  die: number,
  bonus: number,
): GearFeature => ({
  featureName: 'Versatile',
  reminder: `It can also attack with ${capitalise(trait)}, at ${capitalise(range)} range.`,
  ...attack(trait, die, 'physical', bonus),
});

export const GEAR_FEATURE_NAMES = Object.keys(rowsAt(1, false));
