import { modifierOf, type Modifier } from '../abilities/modifier';
import { RALLY } from './classes';
import { does, feature, gives, offers, per } from './shorthand';
import { subclass } from './subclass-table';

const performer = (count: number) =>
  feature(
    'Gifted Performer',
    'Three songs, for Close range: an HP back for all, a Hope for all, or a foe made Vulnerable. Each song has its own uses.',
    per('long-rest', 3 * count),
  );

const sparingTouch = (count: number) =>
  feature(
    'Sparing Touch',
    'Your touch lifts 2 HP or 2 Stress from a creature.',
    per('long-rest', count),
  );

const wings = (die: 8 | 12) =>
  feature(
    'Wings of Light',
    `You fly. Aloft, a Hope adds a d${die} to a hit, and a Stress lets you carry someone.`,
    { hopeCost: 1, ...offers('damage', ['attack'], { die }) },
  );

const faceYourFear = (amount: number) =>
  feature(
    'Face Your Fear',
    `A hit with Fear deals ${amount}d10 more, as magic.`,
    does('damage', { amount, die: 10, on: ['with-fear'] }),
  );

const channel = (element: string, reminder: string, ...perks: Modifier[]) =>
  feature(`Channel ${element}`, reminder, {
    stressCost: 1,
    duration: 'rest',
    perks: perks.map((modifier) => ({ ...modifier, when: 'active' })),
  });

const extraCard = (name: string) => feature(name, 'One more domain card.', does('extra-card'));

const AIR_ADVANTAGE = modifierOf('advantage', { on: ['agility'] });

export const CASTING_SUBCLASSES = [
  subclass(
    'Bard',
    'Troubadour',
    'presence',
    [performer(1)],
    [feature('Maestro', 'An ally who gets your Rally die also takes a Hope or clears a Stress.')],
    [performer(2), feature('Virtuoso', 'Each of your songs can be played twice.')],
  ),
  subclass(
    'Bard',
    'Wordsmith',
    'presence',
    [
      feature(
        'Rousing Speech',
        'Your words lift 2 Stress from each ally in Far range.',
        per('long-rest'),
      ),
      feature(
        'Heart of a Poet',
        'A d4 on a roll to charm, convince or insult, even after the throw.',
        { hopeCost: 1, ...offers('bonus', ['action', 'presence'], { die: 4 }) },
      ),
    ],
    [
      feature(
        'Eloquent',
        'Encourage an ally: they find what they need, get your help for free, or get an extra move in the next rest.',
        per('session'),
      ),
    ],
    [
      {
        ...RALLY,
        reminder: 'Once a session, everyone gets a d10 to add to one roll or to shed Stress.',
        ...does('share-die', { die: 10 }),
      },
      feature(
        'Epic Poetry',
        'Your Rally die and your help die are d10s.',
        does('help-die', { die: 10 }),
      ),
    ],
  ),
  subclass(
    'Druid',
    'Warden of the Elements',
    'instinct',
    [
      feature(
        'Elemental Incarnation',
        'Channel one element at a time. A rest, or Severe damage, ends it.',
      ),
      channel('Air', 'You hover, with advantage on Agility.', AIR_ADVANTAGE),
      channel(
        'Earth',
        'Your Proficiency is added to both thresholds.',
        modifierOf('thresholds', { per: 'proficiency' }),
      ),
      channel('Fire', 'A foe that hurts you in Melee takes 1d10 magic damage.'),
      channel('Water', 'Hurting a foe in Melee costs the others in Very Close range a Stress.'),
    ],
    [
      feature(
        'Elemental Aura',
        'Your element fills Close range. Fire adds Stress to wounds, Earth lends +1 Strength, Water shoves attackers, Air takes 1d8 off ranged damage.',
        per('rest'),
      ),
    ],
    [
      channel(
        'Air',
        'You fly, with +1 Evasion and advantage on Agility.',
        AIR_ADVANTAGE,
        modifierOf('evasion'),
      ),
      channel(
        'Fire',
        'One more damage die, and a foe that hurts you in Melee takes 1d10 magic damage.',
        modifierOf('extra-die'),
      ),
      feature(
        'Elemental Dominion',
        'Air and Fire grow stronger. Earth saves each HP on a 6 of a d6. Water makes an attacker Vulnerable, for a Stress.',
      ),
    ],
  ),
  subclass(
    'Druid',
    'Warden of Renewal',
    'instinct',
    [
      feature(
        'Clarity of Nature',
        'A few quiet minutes lift your Instinct in Stress, shared out among the party.',
        per('long-rest'),
      ),
      feature('Regeneration', 'A creature you touch gets 1d4 HP back.', { hopeCost: 3 }),
    ],
    [
      feature('Regenerative Reach', 'Regeneration reaches Very Close.'),
      feature('Warden’s Protection', '1d4 allies in Close range each get 2 HP back.', {
        hopeCost: 2,
        ...per('long-rest'),
      }),
    ],
    [
      feature(
        'Defender',
        'In Beastform, spare an ally in Close range one HP of a hit that costs two or more.',
        { stressCost: 1 },
      ),
    ],
  ),
  subclass(
    'Seraph',
    'Divine Wielder',
    'strength',
    [
      feature(
        'Spirit Weapon',
        'A Melee or Very Close weapon flies out to Close range and back. A Stress adds a second target.',
        { stressCost: 1 },
      ),
      sparingTouch(1),
    ],
    [
      sparingTouch(2),
      feature('Devout', 'Roll a spare Prayer die and drop the worst. Sparing Touch has two uses.'),
    ],
    [feature('Sacred Resonance', 'Spirit Weapon damage dice that match each count double.')],
  ),
  subclass(
    'Seraph',
    'Winged Sentinel',
    'strength',
    [wings(8)],
    [
      feature(
        'Ethereal Visage',
        'Aloft, you have advantage on Presence. A success with Hope may cost the GM a Fear in place of your Hope.',
        offers('advantage', ['presence']),
      ),
    ],
    [
      wings(12),
      feature('Ascendant', '+4 to the Severe threshold.', gives({ severe: 4 })),
      feature('Power of the Gods', 'Wings of Light adds a d12.'),
    ],
  ),
  subclass(
    'Sorcerer',
    'Elemental Origin',
    'instinct',
    [
      feature(
        'Elementalist',
        'You shape one element. A Hope makes that worth +2 on an action, or +3 on its damage.',
        {
          hopeCost: 1,
          perks: [
            modifierOf('bonus', { amount: 2, on: ['action'], when: 'chosen' }),
            modifierOf('damage', { amount: 3, when: 'chosen' }),
          ],
        },
      ),
    ],
    [
      feature('Natural Evasion', 'When you are hit, add 1d6 to your Evasion against that attack.', {
        stressCost: 1,
      }),
    ],
    [
      feature(
        'Transcendence',
        'Become your element, with two of: +4 Severe, +1 to a trait, +1 Proficiency, +2 Evasion.',
        { ...per('long-rest'), duration: 'rest' },
      ),
    ],
  ),
  subclass(
    'Sorcerer',
    'Primal Origin',
    'instinct',
    [
      feature(
        'Manipulate Magic',
        'Bend a spell or a magic attack: +2 to the roll, a range further, one more target, or one damage die doubled.',
        { stressCost: 1 },
      ),
    ],
    [
      feature(
        'Enchanted Aid',
        'You help with Spellcast on a d8. Once per long rest, swap that ally’s duality dice.',
        { ...per('long-rest'), ...does('help-die', { die: 8, on: ['spellcast'] }) },
      ),
    ],
    [
      feature(
        'Arcane Charge',
        'Magic damage charges you, or 2 Hope does. Discharge on a magic hit for +10 damage, or +3 to the Difficulty of resisting it.',
        { hopeCost: 2, duration: 'long-rest' },
      ),
    ],
  ),
  subclass('Warlock', 'Pact of the Endless', 'presence'),
  subclass('Warlock', 'Pact of the Wrathful', 'presence'),
  subclass('Witch', 'Hedge Witch', 'knowledge'),
  subclass('Witch', 'Moon Witch', 'instinct'),
  subclass(
    'Wizard',
    'School of Knowledge',
    'knowledge',
    [
      extraCard('Prepared'),
      feature('Adept', 'Pay for an Experience with Stress, not Hope, and it counts double.', {
        stressCost: 1,
        ...offers('double-experience', ['experience']),
      }),
    ],
    [
      extraCard('Accomplished'),
      feature(
        'Perfect Recall',
        'One card comes back from the vault for a Stress less.',
        per('rest'),
      ),
    ],
    [
      extraCard('Brilliant'),
      feature('Honed Expertise', 'An Experience is free on a 5 or 6 of 1d6.'),
    ],
  ),
  subclass(
    'Wizard',
    'School of War',
    'knowledge',
    [feature('Battlemage', 'One more HP slot.', gives({ hp: 1 })), faceYourFear(1)],
    [
      feature(
        'Conjure Shield',
        'Your Proficiency is added to Evasion while you hold 2 Hope.',
        does('evasion', { per: 'proficiency', when: 'hopeful' }),
      ),
      faceYourFear(2),
      feature('Fueled by Fear', 'Face Your Fear rolls a second die.'),
    ],
    [
      feature('Thrive in Chaos', 'After damage, your target loses one more HP.', { stressCost: 1 }),
      faceYourFear(3),
      feature('Have No Fear', 'Face Your Fear rolls a third die.'),
    ],
  ),
];
