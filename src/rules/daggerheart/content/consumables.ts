import type { Ability, Duration, Grant, Step } from '../abilities/ability';
import { ANY, type DieSides } from '../abilities/amount';
import type { Tag } from '../abilities/modifier';
import {
  action,
  anyone,
  auto,
  byHand,
  casters,
  chance,
  clear,
  condition,
  damage,
  dice,
  end,
  foe,
  friend,
  gain,
  grant,
  highest,
  mark,
  mod,
  offer,
  per,
  reaction,
  remind,
  them,
} from '../abilities/write';
import { TRAITS } from '../character/traits';
import { RESTRAINED } from './classes/shared';
import type { BuiltInItem } from './entry';
import { VIRTUES } from './loot';

const consumable = (name: string, ...abilities: Ability[]): BuiltInItem => ({
  name,
  isConsumable: true,
  abilities,
});
const doing = (name: string, ...steps: Step[]) => consumable(name, action({ steps }));
const telling = (name: string, what: string) => doing(name, remind(what));
const lasting = (name: string, duration: Duration, rules: Omit<Grant, 'name' | 'duration'>) =>
  doing(name, grant(name, duration, rules));
const gift = (name: string, duration: Duration, reminder: string) =>
  lasting(name, duration, { reminder });
const hurled = (name: string, target: Ability['target'], ...steps: Step[]) =>
  consumable(name, action({ target, steps }));

const EVERYONE = anyone(undefined, ANY);
const ALL_BETTER = [clear('hp', ANY), clear('stress', ANY)];

const potions = (kind: string, track: 'hp' | 'stress') => [
  doing(`Minor ${kind} Potion`, clear(track, dice('1d4'))),
  doing(`${kind} Potion`, clear(track, dice('1d4+1'))),
  doing(`Major ${kind} Potion`, clear(track, dice('1d4+2'))),
];

/** It waits for the next roll or damage that fits. */
const once = (name: string, ability: Ability) =>
  lasting(name, 'ended', { abilities: [{ ...ability, steps: [...(ability.steps ?? []), end()] }] });

const coating = (name: string, kind: Tag, die: DieSides) =>
  once(name, auto('damage', ['weapon', kind], { modifiers: [mod('damage', { die })] }));

const oil = (name: string, mess: Step) =>
  once(
    name,
    auto('damage', ['weapon'], { modifiers: [mod('damage', dice('1d8'))], steps: [them(mess)] }),
  );

const arcaneShard = (name: string, amount: number) =>
  consumable(
    name,
    action({
      target: foe('far', ANY),
      roll: { trait: 'finesse' },
      steps: [damage({ amount, die: 20 }, 'magic')],
    }),
  );

const burst = (name: string, after: Step) =>
  hurled(
    name,
    EVERYONE,
    reaction(16, [damage(dice('3d6'), 'magic'), after]),
    remind('It catches all who are Close to a point in Far range.'),
  );

export const CONSUMABLES: BuiltInItem[] = [
  ...potions('Health', 'hp'),
  ...potions('Stamina', 'stress'),
  ...TRAITS.flatMap((trait) => [
    once(`${VIRTUES[trait]} Potion`, auto('roll', [trait], { modifiers: [mod('bonus')] })),
    lasting(`Major ${VIRTUES[trait]} Potion`, 'rest', { passives: [mod(trait)] }),
  ]),
  coating('Grindletooth Venom', 'physical', 6),
  coating('Improved Grindletooth Venom', 'physical', 8),
  coating('Redthorn Saliva', 'physical', 12),
  coating('Mythic Dust', 'magic', 12),
  arcaneShard('Unstable Arcane Shard', 1),
  arcaneShard('Improved Arcane Shard', 2),
  arcaneShard('Major Arcane Shard', 4),
  doing('Varik Leaves', gain('hope', 2)),
  gift('Vial of Moondrip', 'rest', 'You see in the dark.'),
  lasting('Potion of Stability', 'rest', { passives: [mod('extra-move')] }),
  consumable(
    'Morphing Clay',
    action({
      cost: { hope: 1 },
      steps: [grant('Morphing Clay', 'rest', { reminder: 'Nobody knows your face.' })],
    }),
  ),
  consumable(
    'Vial of Darksmoke',
    offer('attacked', [], { modifiers: [mod('evasion', highest(dice('d6', 'agility')))] }),
  ),
  telling('Jumping Root', 'One leap as far as Far range, with no roll.'),
  consumable('Snap Powder', action({ cost: { stress: 1 }, steps: [clear('hp')] })),
  consumable(
    'Armor Stitcher',
    action({ spend: { of: 'hope' }, steps: [clear('armor', per('spent'))] }),
  ),
  gift('Gill Salve', 'ended', 'You breathe water, for a minute a level.'),
  telling('Replication Parchment', 'It copies one page that it touches.'),
  telling('Blood of the Yorgi', 'You blink to a spot in sight, in Very Far range.'),
  once(
    'Homet’s Secret Potion',
    offer('rolled', ['attack', 'success'], { modifiers: [mod('to-critical')] }),
  ),
  doing('Channelstone', byHand('Cast one spell or grimoire from your vault, where it stays.')),
  telling('Acidpaste', 'It burns through a wall or the like.'),
  hurled(
    'Hopehold Flare',
    friend('close', ANY),
    them(
      grant('Hopehold Flare', 'scene', {
        reminder: 'Use it for each Hope that you spend Close to the flare.',
        abilities: [action({ steps: [chance(dice('d6'), 6, [gain('hope')])] })],
      }),
    ),
  ),
  gift('Featherbone', 'ended', 'You fall as slowly as you like, for a minute a level.'),
  consumable(
    'Circle of the Void',
    action({
      cost: { stress: 1 },
      steps: [byHand('Out to Far range, nobody can cast magic or take magic damage.')],
    }),
  ),
  doing(
    'Sun Tree Sap',
    byHand('Roll a d6. 5 or 6 clears 2 HP, 2 to 4 clears 3 Stress, and 1 leaves a scar.'),
  ),
  hurled('Dripfang Poison', anyone(), damage(dice('8d10'), 'magic', true)),
  gift('Ogre Musk', 'rest', 'Nothing can track you.'),
  gift('Wingsprout', 'ended', 'You fly, for a minute a level.'),
  hurled(
    'Jar of Lost Voices',
    anyone('far', ANY),
    damage(dice('6d8'), 'magic'),
    remind('The din lasts your Instinct in minutes, and spares those who are ready for it.'),
  ),
  consumable(
    'Dragonbloom Tea',
    action({
      target: foe('close', ANY),
      roll: { trait: 'instinct' },
      steps: [damage(dice('d20', 'proficiency'), 'physical')],
    }),
  ),
  gift('Bridge Seed', 'rest', 'Vines that you can climb reach a point in Far range.'),
  doing('Sleeping Sap', remind('You sleep the night through.'), clear('stress', ANY)),
  doing('Feast of Xuria', ...ALL_BETTER, gain('hope', dice('1d4'))),
  telling('Bonding Honey', 'Two things are stuck together for good.'),
  lasting('Shrinking Potion', 'rest', {
    reminder: 'You are half your size.',
    passives: [mod('agility', 2), mod('proficiency', -1)],
  }),
  lasting('Growing Potion', 'rest', {
    reminder: 'You are twice your size.',
    passives: [mod('strength', 2), mod('proficiency')],
  }),
  doing(
    'Knowledge Stone',
    byHand('If you die holding it, an ally takes one card of your loadout.'),
  ),
  consumable(
    'Sweet Moss',
    action({
      steps: [remind('It works only in a rest.')],
      options: [
        { name: 'HP', steps: [clear('hp', dice('1d10'))] },
        { name: 'Stress', steps: [clear('stress', dice('1d10'))] },
      ],
    }),
  ),
  hurled(
    'Blinding Orb',
    anyone('close', ANY),
    them(grant('Dazzled', 'ended', { conditions: ['Vulnerable'], ends: ['damaged'] })),
  ),
  lasting('Death Tea', 'long-rest', {
    reminder: 'With no critical hit before your next long rest, you die.',
    abilities: [auto('damage', ['attack', 'critical'], { steps: [them(mark('hp', ANY)), end()] })],
  }),
  consumable(
    'Mirror of Marigold',
    offer('taking', [], { cost: { hope: 1 }, modifiers: [mod('negate')] }),
  ),
  hurled('Stardrop', anyone('very-far', ANY), damage(dice('8d20'), 'physical')),
  telling('Warding Candle', 'For an hour, nobody who means harm can enter Close range.'),
  hurled(
    'Iridian Dust',
    EVERYONE,
    them(
      grant('Iridian Dust', 'ended', { passives: [mod('unhindered', 1, { names: ['Hidden'] })] }),
    ),
  ),
  telling('Verglasian Seed', 'Water freezes, out to Close range.'),
  lasting('Cupbearer’s Bezoar', 'long-rest', {
    reminder: 'No poison harms you.',
    passives: [mod('unhindered', 1, { names: ['Poisoned'] })],
  }),
  gift('Mossmantle Potion', 'rest', 'You melt into the wilds.'),
  gift('Lyrebird Lozenge', 'scene', 'You can copy any voice that you know.'),
  gift('Vial of Featherfall', 'ended', 'No fall hurts you, for ten minutes.'),
  lasting('Chimeric Saliva', 'rest', {
    reminder: 'Choose it for the weapon that you coated.',
    abilities: [offer('damage', ['weapon'], { modifiers: [mod('as-magic')] })],
  }),
  telling('Packet of Space Dust', 'A basketful of things floats for an hour.'),
  hurled(
    'Pipeweed',
    friend(undefined, ANY),
    them(clear('stress')),
    remind('Only for those who chose to clear Stress in this short rest.'),
  ),
  telling('Deathseer’s Powder', 'You watch the last minute of one newly dead.'),
  telling('Slayer’s Salt', 'The undead cannot pass an unbroken line of it.'),
  lasting('Yakamel Milk', 'ended', {
    reminder: 'Use it when you next clear an HP.',
    abilities: [action({ steps: [clear('hp'), end()] })],
  }),
  gift('Glowmoss Mushroom', 'long-rest', 'Its pieces shine blue.'),
  oil(
    'Red Ooze Oil',
    grant('Ignited', 'temporary', {
      conditions: ['Ignited'],
      abilities: [offer('acts', [], { steps: [damage(dice('1d4'), 'magic')] })],
    }),
  ),
  oil(
    'Green Ooze Oil',
    grant('Corroded', 'temporary', {
      conditions: ['Corroded'],
      passives: [mod('thresholds', -2)],
    }),
  ),
  gift('Instant Camp', 'long-rest', 'A tent for six.'),
  gift('Bundle of Spiderlegs', 'rest', 'You walk up walls.'),
  hurled(
    'Ciscan Fog Bottle',
    anyone('close', ANY),
    them(clear('stress')),
    them(condition('Hidden')),
    remind('It does the same for whoever enters later.'),
  ),
  hurled(
    'Snapthorn Seed',
    EVERYONE,
    them(RESTRAINED),
    remind('It catches all who are Close to where it lands.'),
  ),
  consumable('Sprite Bottle', auto('dying', [], { steps: [clear('hp', ANY)] })),
  telling('Gravity Bomb', 'All that is Close to a point in Far range is sucked in to it.'),
  telling('Gossip Flower', 'It listens for up to a week, and repeats it all when picked.'),
  gift('Displacement Token', 'rest', 'Two false copies of you do as you wish. Damage dispels one.'),
  hurled(
    'Night Hag’s Dust',
    foe(),
    them(grant('Night Hag’s Dust', 'long-rest', { reminder: 'It cannot clear Stress.' })),
  ),
  consumable(
    'Self-Sewing Thread',
    action({
      options: [
        { name: 'HP', steps: [clear('hp')] },
        { name: 'Armor', steps: [clear('armor', 2)] },
      ],
    }),
  ),
  telling('Stonemason’s Fortune', 'A stone wall springs up: 6 feet high, 10 long and 2 thick.'),
  consumable(
    'Mnemonic Potion',
    offer('rolled', ['experience'], { steps: [remind('The Experience was free.'), gain('hope')] }),
  ),
  gift('Salamander Salve', 'rest', 'No heat harms you.'),
  telling('Sunlight Orb', 'It is day for 24 hours, out to Very Far range.'),
  telling('Moonlight Orb', 'It is night for 24 hours, out to Very Far range.'),
  doing('Midas Flask', remind('An everyday item turns to gold.'), gain('gold')),
  telling('Staff of Reversal', 'One magical change in Far range is undone.'),
  lasting('Berserker’s Brew', 'rest', {
    ends: ['last-hp'],
    byHand: 'Take as much off your Finesse and your Knowledge.',
    passives: [mod('strength', casters(per('instinct', 1, 1)))],
  }),
  burst(
    'Emberite Shard',
    grant('Ablaze', 'temporary', {
      conditions: ['Ablaze'],
      byHand: 'It rolls a d4 with each action. A 1 costs it an HP, and a 4 ends this.',
    }),
  ),
  burst('Arcticite Shard', RESTRAINED),
  burst('Fulgurite Shard', mark('stress', dice('1d4'))),
  once('Demiurge’s Draught', auto('damage', ['attack'], { modifiers: [mod('extra-die')] })),
  doing('Cockerel Claw Tea', byHand('Renew your features’ uses, as a long rest would.')),
  lasting('Potion of Vigilance', 'ended', {
    passives: [mod('evasion')],
    abilities: [auto('taking', ['wounded'], { steps: [end()] })],
  }),
  gift('Cacophonous Concoction', 'ended', 'Nobody can report what you say or do in this hour.'),
  doing(
    'Nightmare Mead',
    remind('You learn what the next one to meet your eye fears most.'),
    gain('fear'),
  ),
  lasting('Stake of Abjuration', 'rest', {
    reminder: 'Use it on whoever breaks your rule in Far range of it.',
    abilities: [action({ target: anyone(), steps: [them(mark('stress'))] })],
  }),
  gift('Psychopomp’s Shroud', 'ended', 'The spirit of one newly dead helps you until dawn.'),
  gift(
    'Phial of Deep Ink',
    'ended',
    'For an hour you are a boneless, eight-limbed thing that breathes water.',
  ),
  gift('Mesmer’s Tonic', 'rest', 'You hear Very Close thoughts, and nothing else.'),
  lasting('Invisibility Potion', 'rest', { conditions: ['Hidden'], ends: ['damage-dealt'] }),
  gift('Formoid Serum', 'scene', 'You are a swarm of ants, with all your gear and features.'),
  lasting('Steelskin Salve', 'scene', { passives: [mod('thresholds', per('tier'))] }),
  doing('Godling’s Pomelo', ...ALL_BETTER),
  doing('Snakeskin Spirit', byHand('Remove a scar.')),
  doing('Magic-User’s Malison', byHand('Cast one spell from your vault, where it stays.')),
  telling('Quintessential Severant', 'It cuts one magical tie, contract or oath.'),
  doing(
    'Mask of the Echoed Self',
    byHand('As you level up, rearrange your traits. The mask is your face for good.'),
  ),
  gift('Necroprancer’s Bell', 'ended', 'A steed of bones carries you until dawn.'),
  lasting('Drakemantle', 'scene', {
    reminder: 'You fly.',
    passives: [mod('thresholds', 5), mod('proficiency')],
  }),
  doing(
    'Gambler’s Fallacy',
    byHand(
      'Each handful of gold put in deals 1d20 magic damage to all who are Close to a point in Far range.',
    ),
  ),
  lasting('Lionheart Tonic', 'ended', {
    passives: [mod('proficiency')],
    abilities: [auto('rolled', ['with-fear'], { steps: [end()] })],
  }),
  lasting('Tears of the Undying Hero', 'long-rest', {
    abilities: [
      offer('dying', [], {
        steps: [byHand('Make one last action roll, then sleep until an ally tends your wounds.')],
      }),
    ],
  }),
  lasting('Featherstep Potion', 'rest', { passives: [mod('evasion', per('tier'))] }),
];
