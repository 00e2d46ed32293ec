import { modifierOf } from '../abilities/modifier';
import { does, feature, gives, offers, per } from './shorthand';
import { subclass } from './subclass-table';

const bothThresholds = (name: string, amount: number) =>
  feature(name, `+${amount} to both thresholds.`, gives({ thresholds: amount }));

const contacts = (count: number) =>
  feature(
    'Contacts Everywhere',
    'A shady friend turns up with gold or a tool, +3 on a duality die, or 2d8 more damage.',
    per('session', count),
  );

export const MARTIAL_SUBCLASSES = [
  subclass('Assassin', 'Executioners Guild', 'agility'),
  subclass('Assassin', 'Poisoners Guild', 'knowledge'),
  subclass('Brawler', 'Juggernaut', null, [
    feature('Juggernaut', '+3 to the Severe threshold.', gives({ severe: 3 })),
  ]),
  subclass('Brawler', 'Martial Artist', null),
  subclass(
    'Guardian',
    'Stalwart',
    null,
    [
      bothThresholds('Unwavering', 1),
      feature('Iron Will', 'A second Armor Slot softens a physical hit by another step.', {
        armorCost: 1,
        ...offers('less-severe', ['physical', 'armor-marked']),
      }),
    ],
    [
      bothThresholds('Unrelenting', 2),
      feature(
        'Partners-in-Arms',
        'Your armor softens a hit on an ally in Very Close range by a step.',
        { armorCost: 1 },
      ),
    ],
    [
      bothThresholds('Undaunted', 3),
      feature(
        'Loyal Protector',
        'Rush in and take a hit meant for an ally in Close range who is down to 2 HP.',
        { stressCost: 1 },
      ),
    ],
  ),
  subclass(
    'Guardian',
    'Vengeance',
    null,
    [
      feature('At Ease', 'One more Stress slot.', gives({ stress: 1 })),
      feature('Revenge', 'A foe that hits you in Melee loses an HP for it.', { stressCost: 2 }),
    ],
    [
      feature(
        'Act of Reprisal',
        'One more damage die, once, against a foe that has hurt an ally in Melee range.',
        offers('extra-die', ['attack']),
      ),
    ],
    [
      feature(
        'Nemesis',
        'Single out one foe. When you attack it, you may swap your Hope and Fear dice.',
        { hopeCost: 2, duration: 'rest' },
      ),
    ],
  ),
  subclass(
    'Ranger',
    'Beastbound',
    'agility',
    [
      feature(
        'Companion',
        'An animal goes with you. It has a sheet of its own, and gains an option each time you level.',
      ),
    ],
    [
      feature('Expert Training', 'One more option for your companion.'),
      feature('Battle-Bonded', '+2 Evasion against a foe that has your companion in Melee.'),
    ],
    [
      feature('Advanced Training', 'Two more options for your companion.'),
      feature(
        'Loyal Friend',
        'In Close range, you or your companion takes the hit that would have felled the other.',
        per('long-rest'),
      ),
    ],
  ),
  subclass(
    'Ranger',
    'Wayfinder',
    'agility',
    [
      feature(
        'Ruthless Predator',
        'A Stress buys one more damage die. Your Severe hits also cost the foe a Stress.',
        { stressCost: 1, ...offers('extra-die', ['attack']) },
      ),
      feature(
        'Path Forward',
        'You know the quickest way to anywhere that you, or something you carry, has been.',
      ),
    ],
    [feature('Elusive Predator', '+2 Evasion against your Focus.')],
    [
      feature(
        'Apex Predator',
        'Pay before attacking your Focus. If you hit, the GM loses a Fear.',
        { hopeCost: 1 },
      ),
    ],
  ),
  subclass(
    'Rogue',
    'Nightwalker',
    'finesse',
    [
      feature('Shadow Stepper', 'Enter one shadow and leave another in Far range, Cloaked.', {
        stressCost: 1,
      }),
    ],
    [
      feature(
        'Dark Cloud',
        'Darkness in Close range that nobody sees into or out of. It Cloaks you.',
        { roll: { trait: 'spellcast', difficulty: 15 }, duration: 'temporary' },
      ),
      feature(
        'Adrenaline',
        'Your level is added to damage while you are Vulnerable.',
        does('damage', { per: 'level', when: 'vulnerable' }),
      ),
    ],
    [
      feature(
        'Fleeting Shadow',
        '+1 Evasion, and your shadow steps reach Very Far.',
        gives({ evasion: 1 }),
      ),
      feature(
        'Vanishing Act',
        'Cloak yourself anywhere and slip any restraint. A roll with Fear ends it.',
        { stressCost: 1, duration: 'rest' },
      ),
    ],
  ),
  subclass(
    'Rogue',
    'Syndicate',
    'finesse',
    [
      feature(
        'Well-Connected',
        'You know someone in every town of note, and there is always a catch.',
      ),
    ],
    [contacts(1)],
    [
      contacts(3),
      feature(
        'Reliable Backup',
        'Contacts come three times a session. They can also spare you an HP, or back your words with a d20 Hope die.',
      ),
    ],
  ),
  subclass(
    'Warrior',
    'Call of the Brave',
    null,
    [
      feature(
        'Courage',
        'Failing with Fear gives you a Hope.',
        does('earn-hope', { on: ['failed', 'with-fear'] }),
      ),
      feature('Battle Ritual', 'Steel yourself for terrible odds: 2 Stress off, 2 Hope on.', {
        ...per('long-rest'),
        ...gives({ 'clear-stress': 2, 'gain-hope': 2 }),
      }),
    ],
    [
      feature(
        'Rise to the Challenge',
        'Your Hope die is a d20 while you have 2 HP or fewer left.',
        does('hope-d20', { when: 'wounded' }),
      ),
    ],
    [
      feature(
        'Camaraderie',
        'Start two Tag Teams a session. An ally pays only 2 Hope to start one with you.',
        does('tag-team'),
      ),
    ],
  ),
  subclass(
    'Warrior',
    'Call of the Slayer',
    null,
    [
      feature(
        'Slayer',
        'Bank a d6 in place of a Hope, up to your Proficiency, to add to an attack or its damage. At a session’s end, each one left is a Hope.',
        {
          tokenCost: 1,
          perks: [
            modifierOf('holds-tokens', { per: 'proficiency' }),
            modifierOf('bonus', { die: 6, on: ['attack'], when: 'chosen' }),
            modifierOf('damage', { die: 6, when: 'chosen' }),
          ],
        },
      ),
    ],
    [
      feature(
        'Weapon Specialist',
        'On a hit, add a damage die from your secondary weapon. Once per long rest, Slayer dice reroll their 1s.',
        { hopeCost: 1 },
      ),
    ],
    [
      feature(
        'Martial Preparation',
        'A new rest move for the party: whoever drills with you gets a Slayer die, and so do you.',
      ),
    ],
  ),
];
