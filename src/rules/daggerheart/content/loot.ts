import { capitalise } from '@/rules/core/words';
import type { Ability, Rules, Step } from '../abilities/ability';
import { ANY } from '../abilities/amount';
import type { Modifier } from '../abilities/modifier';
import {
  action,
  allies,
  ally,
  anyone,
  auto,
  byHand,
  chance,
  clear,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  lose,
  mark,
  mod,
  offer,
  per,
  reaction,
  remind,
  them,
  when,
} from '../abilities/write';
import { TRAITS, type Trait } from '../character/traits';
import { VULNERABLE } from './classes/shared';
import type { BuiltInItem } from './entry';
import { RESILIENT } from './gear-features';

const HOPE = { hope: 1 };
const STRESS = { stress: 1 };
const ONE_RELIC = 'You can carry one relic.';

const item = (name: string, rules: Rules): BuiltInItem => ({ name, isConsumable: false, ...rules });
const thing = (name: string, reminder: string, ...abilities: Ability[]) =>
  item(name, { reminder, abilities });
const device = (name: string, ...abilities: Ability[]) => item(name, { abilities });
const wonder = (name: string, terms: Pick<Ability, 'cost' | 'limit' | 'roll'>, what: string) =>
  device(name, action({ ...terms, steps: [remind(what)] }));

const DAILY = { limit: { per: 'long-rest' } } satisfies Partial<Ability>;
const EACH_REST = { limit: { per: 'rest' } } satisfies Partial<Ability>;
const THRICE = { limit: { per: 'rest', count: 3 } } satisfies Partial<Ability>;
const EACH_SESSION = { limit: { per: 'session' } } satisfies Partial<Ability>;
const ADVANTAGE = { modifiers: [mod('advantage')] };

const recipe = (made: string, from: string, cost?: Ability['cost']) =>
  device(
    `${made} Recipe`,
    action({
      ...(cost && { cost }),
      steps: [byHand(`Spend a rest move${from}, and add one ${made} to your items.`)],
    }),
  );

const stone = (name: string, modifier: Modifier) =>
  thing(
    name,
    'Set it in a weapon that has no feature, and choose it for that weapon only.',
    offer('damage', ['weapon'], { modifiers: [modifier] }),
  );

const coinToss = (heads: Step, tails: Step) =>
  action({ ...EACH_REST, steps: [chance(dice('d4'), 3, [heads], [tails])] });

const aegis = (kind: 'physical' | 'magic') =>
  grant(`Aegis against ${kind}`, 'ended', {
    abilities: [auto('taking', [kind], { modifiers: [mod('negate')], steps: [end()] })],
  });

const QUILLS = { steps: [reaction(12, [mark('hp')])] };

const GEMS: Record<Trait, string> = {
  agility: 'Alacrity',
  strength: 'Might',
  finesse: 'Precision',
  instinct: 'Insight',
  presence: 'Audacity',
  knowledge: 'Sagacity',
};

/** How relics and potions are named for the trait that they raise. */
export const VIRTUES: Record<Trait, string> = {
  agility: 'Stride',
  strength: 'Bolster',
  finesse: 'Control',
  instinct: 'Attune',
  presence: 'Charm',
  knowledge: 'Enlighten',
};

export const LOOT: BuiltInItem[] = [
  device('Premium Bedroll', auto('rest', [], { steps: [clear('stress')] })),
  thing('Piper Whistle', 'It is heard a mile off.'),
  thing(
    'Charging Quiver',
    'Only for its arrows.',
    offer('damage', ['weapon'], { modifiers: [mod('damage', per('tier'))] }),
  ),
  thing('Alistair’s Torch', 'It lights at a wish, and makes day of a whole cave.'),
  thing('Speaking Orbs', 'Their two holders can talk, however far apart.'),
  thing('Manacles', 'Cuffs, and their key.'),
  thing('Arcane Cloak', 'A spellcaster can change its look and its size.'),
  device(
    'Woven Net',
    action({
      target: foe(),
      roll: { trait: 'finesse' },
      steps: [
        them(
          grant('Netted', 'ended', {
            reminder: 'It holds only something small, which escapes with an attack roll of 16.',
          }),
        ),
      ],
    }),
  ),
  wonder('Fire Jar', DAILY, 'What you pour out catches fire.'),
  thing('Suspended Rod', 'Switched on, it hangs where it is and nothing moves it.'),
  wonder('Glamour Stone', { cost: HOPE }, 'You look like the person that it last studied.'),
  thing('Empty Chest', 'Its contents show only to one who knows its word.'),
  thing('Companion Case', 'Nothing harms it, or the small animal inside.'),
  device(
    'Piercing Arrows',
    offer('damage', ['weapon'], { ...THRICE, modifiers: [mod('damage', per('proficiency'))] }),
  ),
  item('Valorstone', {
    ...RESILIENT,
    reminder: 'Set it in armor that has no feature. It is only for your last Armor Slot.',
  }),
  thing('Skeleton Key', 'For locked doors.', offer('roll', ['finesse'], ADVANTAGE)),
  device(
    'Arcane Prism',
    action({
      ...DAILY,
      target: friend('close', ANY),
      steps: [
        them(
          grant('Arcane Prism', 'ended', {
            reminder: 'Only Close to the prism, which cannot be moved while it is on.',
            passives: [mod('bonus', 1, { on: ['spellcast'] })],
          }),
        ),
      ],
    }),
  ),
  recipe('Minor Stamina Potion', ' and a bone'),
  recipe('Minor Health Potion', ' and a vial of blood'),
  thing('Homing Compasses', 'Each always points at the other.'),
  device('Corrector Sprite', offer('roll', ['attack'], { ...EACH_REST, ...ADVANTAGE })),
  thing('Gecko Gloves', 'You climb walls and ceilings.'),
  thing(
    'Lorekeeper',
    'Only against the three foes written in it.',
    offer('roll', ['action'], { modifiers: [mod('bonus')] }),
  ),
  recipe('Vial of Darksmoke', '', STRESS),
  stone('Bloodstone', mod('explode')),
  stone('Greatstone', mod('drop-lowest')),
  wonder('Glider', { cost: STRESS }, 'Your fall ends softly.'),
  device(
    'Ring of Silence',
    action({
      cost: HOPE,
      steps: [grant('Ring of Silence', 'rest', { reminder: 'Your steps make no sound.' })],
    }),
  ),
  thing(
    'Calming Pendant',
    'Use it as you mark your last Stress.',
    action({ while: 'stressed-out', steps: [chance(dice('d6'), 5, [clear('stress')])] }),
  ),
  thing('Dual Flask', 'A switch picks which of two liquids it pours.'),
  device(
    'Bag of Ficklesand',
    action({
      name: 'Change its weight',
      roll: { trait: 'presence', difficulty: 10 },
      steps: [remind('It grows far heavier, or far lighter.')],
    }),
    action({
      name: 'Blow sand',
      target: foe(),
      roll: { trait: 'finesse', difficulty: 10 },
      steps: [them(VULNERABLE)],
    }),
  ),
  device('Ring of Resistance', offer('taking', [], { ...DAILY, modifiers: [mod('halve')] })),
  item('Phoenix Feather', { byHand: 'Add 1 to the roll that decides whether you scar.' }),
  device(
    'Box of Many Goods',
    action({
      ...DAILY,
      steps: [
        chance(
          dice('d12'),
          7,
          [byHand('Take a random common consumable, or two on 11 or 12.')],
          [remind('Nothing is inside.')],
        ),
      ],
    }),
  ),
  wonder(
    'Airblade Charm',
    THRICE,
    'The Melee weapon that wears it reaches Close range for one attack.',
  ),
  thing(
    'Portal Seed',
    'A day after planting, it leads to any other that you planted. Any magic damage destroys it.',
  ),
  thing(
    'Paragon’s Chain',
    'Only for the ideal that you spent a rest move on.',
    offer('roll', [], { ...DAILY, cost: HOPE, modifiers: [mod('hope-d20')] }),
  ),
  device(
    'Elusive Amulet',
    action({
      ...DAILY,
      steps: [
        grant('Elusive Amulet', 'ended', {
          reminder: 'Nobody spots you until you move.',
          conditions: ['Hidden'],
        }),
      ],
    }),
  ),
  thing(
    'Hopekeeper Locket',
    'Fill it in a long rest, when you have 6 Hope.',
    action({
      cost: HOPE,
      steps: [
        grant('Hopekeeper Locket', 'ended', {
          abilities: [
            action({
              name: 'Open the locket',
              steps: [
                when(
                  ['no-hope'],
                  [gain('hope'), end()],
                  [remind('It opens only when you have no Hope.')],
                ),
              ],
            }),
          ],
        }),
      ],
    }),
  ),
  thing('Infinite Bag', 'It is never full.'),
  ...TRAITS.map((trait) =>
    item(`${VIRTUES[trait]} Relic`, { reminder: ONE_RELIC, passives: [mod(trait)] }),
  ),
  thing(
    'Honing Relic',
    `It is for one Experience, which you choose. ${ONE_RELIC}`,
    offer('roll', ['experience'], { modifiers: [mod('bonus')] }),
  ),
  thing('Flickerfly Pendant', 'Your physical Melee weapons reach Very Close.'),
  thing('Lakestrider Boots', 'You walk on water.'),
  thing('Clay Companion', 'It lives as whatever animal you shape, and remembers its past shapes.'),
  recipe('Mythic Dust', ' and a handful of gold dust'),
  device(
    'Shard of Memory',
    action({
      ...DAILY,
      cost: { hope: 2 },
      steps: [byHand('Recall a card, and take back its Stress.')],
    }),
  ),
  ...TRAITS.map((trait) =>
    item(`Gem of ${GEMS[trait]}`, {
      byHand: `Change the trait of the weapon that holds it to ${capitalise(trait)}.`,
    }),
  ),
  wonder(
    'Ring of Unbreakable Resolve',
    { ...EACH_SESSION, cost: { hope: 4 } },
    'The Fear that the GM just spent does nothing.',
  ),
  device(
    'Belt of Unity',
    action({ ...EACH_SESSION, cost: { hope: 5 }, steps: [byHand('Lead a Tag Team of three.')] }),
  ),
  thing(
    'Caltrops',
    'Use it on whoever hurries over the Very Close patch that they cover.',
    action({ target: anyone(undefined, ANY), steps: [them(mark('stress'))] }),
  ),
  thing('Grapnel', 'For sheer climbs.', offer('roll', ['action'], ADVANTAGE)),
  thing('Ball Bearings', 'A pouch of little steel balls.'),
  thing('Box of Dragon Dust', 'Its powder burns readily.'),
  device(
    'Nighthawker’s Ring',
    action({
      cost: HOPE,
      steps: [
        grant('Nighthawker’s Ring', 'scene', {
          reminder: 'Its color warms as you near hidden treasure.',
        }),
      ],
    }),
  ),
  thing('Elven Spyglass', 'Things look a hundred times nearer.'),
  thing('Gourmet Granules', 'They make a good meal of any food.'),
  thing('Collapsible Pole', '18 feet long, in six pieces.'),
  thing('Blackwing Quill', 'It needs neither ink nor a knife.'),
  thing('Silee’s Folding Knife', 'Its little blade cuts anything but its own handle.'),
  thing('Windup Toy', 'A clockwork pup that learns easy tricks.'),
  device(
    'Loaded Dice',
    action({
      roll: { trait: 'finesse', difficulty: 14 },
      steps: [remind('They land as you like. With Fear, onlookers see the cheat.')],
    }),
  ),
  thing('Hollowbark Horn', 'It calls a little forest animal for an easy errand.'),
  thing('Self-Tying Rope', 'It knots and loosens when told.'),
  thing('Thief’s Compass', 'It finds the nearest way out, or in.'),
  wonder('Traveler’s Bell', DAILY, 'A safe shortcut over rough ground opens for an hour.'),
  thing('Mandragorian Torch', 'Nobody else sees its light.'),
  thing('Boots of Supple Mystique', 'You leave no trail.'),
  thing('Zephyr’s Jar', 'It bottles a storm, until you let it out.'),
  thing('Returning Ring', 'Your thrown primary weapon comes straight back.'),
  wonder('Kingfisher’s Net', DAILY, 'Any water at all yields a live fish.'),
  device(
    'Titan’s Girdle',
    offer('roll', ['attack'], { limit: { per: 'scene' }, modifiers: [mod('extra-die')] }),
  ),
  thing('Iron Veil', 'The fey cannot see you.'),
  wonder('Furball Bag', EACH_REST, 'Out tumble 2d20 harmless furry things.'),
  thing('Whisperstep Anklet', 'At a walk, you make no sound.'),
  thing('Enchanter’s Loupe', 'Illusions and enchantments do not fool it.'),
  wonder('Escher’s Mirrorball', DAILY, 'It keeps a picture of all around it, until a long rest.'),
  wonder('Cheater’s Coin', { cost: HOPE }, 'It lands as you like.'),
  thing('Gravewarden’s Bell', 'It rings for the undead in Far range.'),
  item('Reliquary of the Sightless Saint', {
    byHand: 'Add 1 to your Hope die when you Risk It All.',
  }),
  thing('Map of Revelation', 'It tracks one creature of your choice.'),
  thing('Dagginae’s Obsidian Slate', 'Notes on it vanish until you ask for them.'),
  wonder(
    'Gadiman’s Backpack',
    { ...EACH_REST, cost: HOPE },
    'An everyday thing, up to a cubic foot, appears inside.',
  ),
  device(
    'Eclipse Coin',
    coinToss(
      grant('Eclipse Coin: Heads', 'ended', {
        passives: [mod('bonus', 1, { on: ['attack'] })],
        abilities: [auto('rolled', ['attack', 'success'], { steps: [end()] })],
      }),
      grant('Eclipse Coin: Tails', 'ended', {
        passives: [mod('evasion')],
        abilities: [auto('missed', [], { steps: [end()] })],
      }),
    ),
  ),
  device(
    'Sorcerer’s Hat',
    action({
      ...EACH_REST,
      steps: [byHand('Cast a spell from your vault whose Recall Cost is no more than your tier.')],
    }),
  ),
  item('Ghoulskin Gloves', {
    byHand: 'Set the damage of your physical weapons to physical and magic.',
  }),
  thing(
    'Gloves of Alacrity',
    'Reloading is free.',
    action({ name: 'Reload for free', steps: [end('Unloaded')] }),
  ),
  thing(
    'Insomniac’s Periapt',
    'Use it after a rest that cleared no HP or Stress.',
    action({
      steps: [
        grant('Insomniac’s Periapt', 'rest', {
          passives: [mod('bonus', 2, { on: ['attack'] }), mod('damage', 2)],
        }),
      ],
    }),
  ),
  thing('Wildrider’s Saddle', 'Any mount understands its rider.'),
  wonder('Soul-Twin Circlets', { cost: HOPE }, 'You and the other wearer trade places.'),
  wonder('Namer’s Oracle', EACH_SESSION, 'You learn the whole name of whoever you last touched.'),
  device('Crucible Frames', offer('roll', ['attack'], { ...THRICE, cost: HOPE, ...ADVANTAGE })),
  device('Two-Faced Aegis Brooch', coinToss(aegis('physical'), aegis('magic'))),
  thing('Knockback Bracelets', 'A weapon hit can hurl its target a Close distance.'),
  thing('Force Disc', 'A floating tray follows a pebble, which weighs a hundredth of its load.'),
  wonder('Molepaw Mittens', { cost: HOPE }, 'You swim in earth for ten minutes.'),
  item('Timekeeper’s Pendant', { passives: [mod('extra-move')] }),
  device(
    'Iron Dagger Pendant',
    action({
      ...DAILY,
      cost: HOPE,
      steps: [
        grant('Iron Dagger Pendant', 'long-rest', {
          reminder: 'It tugs you toward the one you named.',
        }),
      ],
    }),
  ),
  thing('Collar of Ascendancy', 'An animal in it can talk.'),
  thing(
    'Temporal Sanctuary',
    'Use it before resting inside.',
    action({
      target: friend(undefined, ANY),
      steps: [them(grant('Temporal Sanctuary', 'rest', { passives: [mod('extra-move')] }))],
    }),
  ),
  thing(
    'Hero’s Helm',
    'It reaches Close range.',
    auto('rolled', ['attack', 'critical'], { steps: [allies(gain('hope'))] }),
  ),
  thing(
    'Rings of Friendship',
    'Only for a Hope that you spend at once, and that the other wearer offers.',
    action({ target: ally(), steps: [them(lose('hope')), gain('hope')] }),
  ),
  thing(
    'Rings of Camaraderie',
    'Only for a Stress that you have just marked, and that the other wearer accepts.',
    action({ target: ally(), steps: [them(mark('stress')), clear('stress')] }),
  ),
  device(
    'Rings of Alliance',
    action({
      ...EACH_SESSION,
      steps: [byHand('A Tag Team with the other wearer costs no Hope, and is not counted.')],
    }),
  ),
  item('Phobophage’s Circlet', {
    reminder: 'Use it whenever the GM spends a Fear.',
    byHand: 'Stop for the scene once it has worked.',
    abilities: [action({ steps: [chance(dice('d4'), 4, [clear('stress')])] })],
  }),
  thing(
    'Quillshawl',
    'Only against a foe in Melee.',
    offer('struck', [], QUILLS),
    offer('missed', [], QUILLS),
  ),
  wonder('Warp Pendant', { ...EACH_REST, cost: STRESS }, 'You blink to somewhere in plain sight.'),
  thing('Portal Frames', 'What goes in one comes out of the other.'),
  thing(
    'Communion Relic',
    ONE_RELIC,
    action({ ...EACH_REST, cost: HOPE, steps: [byHand('Add an ally’s Experience to your roll.')] }),
  ),
  thing(
    'Augur’s Relic',
    ONE_RELIC,
    action({ ...DAILY, steps: [byHand('Use your Hope feature, and take the Hope back.')] }),
  ),
];
