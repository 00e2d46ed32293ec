import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { quietly, requireEnough } from '@/rules/core/sheet/tracks';
import { isInCombat } from '@/rules/core/table/combat';
import { isTurnOf } from '@/rules/core/table/turns';
import { capitalise, dotted } from '@/rules/core/words';
import {
  creatureOf,
  creatures,
  horrorSheets,
  isHunter,
  isOut,
  type Attack,
  type Creature,
} from './creature';
import { ruleFor, statusesOf } from './status-table';
import { loseStatus } from './statuses';

// What using something costs: charges, and a part of the turn.

function payCharges(
  creature: Creature,
  { name, charges }: { name: string; charges: number },
): SheetEffect[] {
  requireEnough(
    name,
    charges,
    charges === 1 ? 'charge' : 'charges',
    creature.name,
    creature.charges.value,
  );
  return charges > 0 ? [creatures.on(creature).pay('charges', -charges)] : [];
}

/** OB-22: the status that stops a creature from acting. */
export const stoppedBy = (creature: Creature) =>
  statusesOf(creature).find(({ stopsActions }) => stopsActions);

export function requireAble(creature: Creature): void {
  if (isOut(creature)) refuse(`${creature.name} is down, and cannot act.`);
  const stopping = stoppedBy(creature);
  if (stopping) refuse(`${creature.name} is ${stopping.name}, and cannot act.`);
}

export const loseActions = (creature: Creature): SheetEffect[] =>
  [creatures.on(creature).add('actions', -1), creatures.on(creature).add('bonusActions', -1)].map(
    quietly,
  );

/** OB-22: that check comes at the end of a turn, so it gives back none that the status has cost. */
export function shakeOff(
  gameState: SheetState,
  creature: Creature,
  name: string | null,
): SheetEffect[] {
  const hasLostTurn =
    name !== null && ruleFor(name).stopsActions && isTurnOf(gameState, creature.id);
  return [...loseStatus(creature, name), ...(hasLostTurn ? loseActions(creature) : [])];
}

/** What using it would take, as `costsOfUsing` counts it. */
export function describeCost(gameState: SheetState, creature: Creature, attack: Attack): string {
  const words: Partial<Record<string, string>> = {
    charges: plural(attack.charges, 'charge'),
    actions: 'action',
    bonusActions: 'bonus action',
    reactions: '1 reaction',
  };
  return dotted(
    ...costsOfUsing(gameState, creature, attack).map(
      ({ effect }) => effect.op === 'add' && words[effect.track],
    ),
  );
}

/** OB-18: an action may become a second bonus action, never the reverse. */
function payTurn(creature: Creature, takes: 'action' | 'bonus-action'): SheetEffect {
  const part =
    takes === 'bonus-action' && creature.bonusActions.value > 0 ? 'bonusActions' : 'actions';
  if (creature[part].value === 0)
    refuse(`${creature.name} has no ${takes.replace('-', ' ')} left this turn.`);
  return creatures.on(creature).pay(part, -1);
}

/** Only on a creature's own turn are its actions counted: at any other time it is reacting. */
export function costsOfUsing(
  gameState: SheetState,
  creature: Creature,
  attack: Attack,
): SheetEffect[] {
  requireAble(creature);
  const charges = payCharges(creature, attack);
  if (attack.takes !== 'reaction') {
    return isTurnOf(gameState, creature.id)
      ? [...charges, payTurn(creature, attack.takes)]
      : charges;
  }
  if (isHunter(creature) || !isInCombat(gameState, creature.id)) return charges;
  // OB-25.
  requireEnough(attack.name, 1, 'reaction', creature.name, creature.reactions.value);
  return [...charges, horrorSheets.on(creature).pay('reactions', -1)];
}

export const spendTurn = defineMove(
  'spend-turn',
  (id: SheetId, on: 'action' | 'bonus-action' | 'sprint') =>
    action(id, 'turn', (context) => {
      const creature = creatureOf(context, id);
      requireAble(creature);
      const cost = quietly(payTurn(creature, on === 'sprint' ? 'action' : on));
      if (on !== 'sprint') return { title: `${capitalise(on)} used`, intents: [cost] };
      return {
        title: 'Sprinted, at double speed',
        intents: [cost, creatures.on(creature).set('isSprinting', true)],
      };
    }),
);

export const activateTrait = defineMove('activate-trait', (id: SheetId, traitId: string) =>
  action(id, 'feature', (context) => {
    const creature = creatureOf(context, id);
    requireAble(creature);
    const trait = itemIn(creature.traits, traitId, 'ability');
    return { title: `Used ${trait.name}`, intents: payCharges(creature, trait) };
  }),
);
