import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { isFull } from '@/rules/core/sheet/sheet';
import { quietly, requireRoom } from '@/rules/core/sheet/tracks';
import {
  creatureOf,
  creatures,
  hunters,
  isHunter,
  type Creature,
  type CreatureValues,
  type Hunter,
} from './creature';
import { maxHp } from './numbers';
import { hasStatus } from './status-table';
import { gainStatus, loseStatus } from './statuses';
import type { DamageType } from './terms';

/** OB-20. */
export function damageTaken(
  { resistant, vulnerable }: CreatureValues,
  amount: number,
  type: string,
) {
  const resists = resistant.some((each) => each === type);
  const isVulnerable = vulnerable.some((each) => each === type);
  if (resists === isVulnerable) return { amount, note: '' };
  return resists
    ? { amount: Math.floor(amount / 2), note: 'Resisted: halved' }
    : { amount: amount * 2, note: 'Vulnerable: doubled' };
}

/** OB-21. */
export function loseHp(gameState: SheetState, creature: Creature, amount: number): SheetEffect[] {
  const falls = isHunter(creature) && amount > 0 && amount >= creature.hp.value;
  const loss = creatures.on(creature).add('hp', -amount);
  return falls ? [loss, gainStatus(gameState, creature, { name: 'Unconscious' })] : [loss];
}

/** Those who fell at 0 HP wake with their first. */
export const regainHp = (creature: Creature, amount: number): SheetEffect[] => [
  creatures.on(creature).add('hp', amount),
  ...(creature.hp.value === 0 ? loseStatus(creature, 'Unconscious') : []),
];

function harm(gameState: SheetState, id: SheetId, amount: number, type: string): SheetEffect[] {
  const creature = creatureOf(gameState, id);
  return loseHp(gameState, creature, damageTaken(creature, amount, type).amount);
}

export const takeDamage = defineMove(
  'take-damage',
  (id: SheetId, amount: number, type: DamageType | null) =>
    action(id, 'damage', (context) => {
      if (amount < 1) refuse('Enter the damage, 1 or more.');
      const intents = harm(context, id, amount, type ?? '');
      return { title: `Took ${amount} ${type === null ? '' : `${type} `}damage`, intents };
    }),
);

export const heal = defineMove('heal', (id: SheetId, amount: number) =>
  action(id, 'heal', (context) => {
    const creature = creatureOf(context, id);
    if (amount < 1) refuse('Enter the HP, 1 or more.');
    if (hasStatus(creature, 'Antihealing'))
      refuse(`${creature.name} has Antihealing, and cannot be healed.`);
    if (isFull(creature.hp)) refuse(`${creature.name} is at full HP.`);
    return { title: 'Healed', intents: regainHp(creature, amount) };
  }),
);

/** OB-14: maximum HP follows Fatigue. */
export function setFatigue(hunter: Hunter, value: number): SheetEffect[] {
  const sheet = hunters.on(hunter);
  const limit = maxHp({ ...hunter, fatigue: { value, limit: null } }).value;
  return [sheet.add('fatigue', value - hunter.fatigue.value), sheet.limit('hp', limit)];
}

export const adjustFatigue = defineMove('adjust-fatigue', (id: SheetId, by: number) =>
  action(id, 'track', (context) => {
    const hunter = hunters.get(context, id);
    requireRoom(hunter.fatigue, by, hunter.name, 'Fatigue');
    return {
      title: `${by > 0 ? 'Gained' : 'Cleared'} ${Math.abs(by)} Fatigue`,
      intents: setFatigue(hunter, hunter.fatigue.value + by).map(quietly),
    };
  }),
);
