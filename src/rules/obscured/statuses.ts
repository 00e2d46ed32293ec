import { action, type SheetEffect, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { quietly } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { isTurnOf } from '@/rules/core/table/turns';
import { nameKey } from '@/rules/core/words';
import { creatureOf, creatures, type Creature } from './creature';
import { ruleFor } from './status-table';

interface Affliction {
  name: string;
  /** In place of the status's own duration. */
  turns?: number | null;
  /** The source's Core Threshold, or a DT, for shaking it off. */
  threshold?: number | null;
}

/** OB-7: the id comes from the name, so the same status twice only renews its duration. */
export function gainStatus(
  gameState: SheetState,
  creature: Creature,
  affliction: Affliction,
): SheetEffect {
  const { name, turns: usual = null } = ruleFor(requireName(affliction.name, 'status'));
  const status = {
    id: nameKey(name),
    name,
    turns: affliction.turns ?? usual,
    threshold: affliction.threshold ?? null,
    isNew: isTurnOf(gameState, creature.id),
  };
  return creatures.on(creature).put('statuses', status, `now ${name}`);
}

export const loseStatus = (creature: Creature, name: string | null): SheetEffect[] =>
  creature.statuses
    .filter((status) => status.name === name)
    .map((status) => creatures.on(creature).drop(status, `no longer ${name}`));

export const addStatus = defineMove('add-status', (id: SheetId, affliction: Affliction) =>
  action(id, 'condition', (context) => ({
    title: `Now ${ruleFor(affliction.name).name}`,
    intents: [quietly(gainStatus(context, creatureOf(context, id), affliction))],
  })),
);

/** OB-22: at the end of their victim's turn. */
export const tickStatuses = (creature: Creature): SheetEffect[] =>
  creature.statuses.flatMap((status) => {
    if (status.turns === null || status.isNew) return [];
    if (status.turns <= 1) return loseStatus(creature, status.name);
    return creatures
      .on(creature)
      .item('statuses', status)
      .set('turns', status.turns - 1);
  });

/** Once a turn is over, what came during it is counted like any other status. */
export const ageStatuses = (creature: Creature): SheetEffect[] =>
  creature.statuses
    .filter(({ isNew }) => isNew)
    .map((status) => creatures.on(creature).item('statuses', status).set('isNew', false));

/** With no turns to count, what is timed would never run out. */
export const endTimedStatuses = (creature: Creature): SheetEffect[] =>
  creature.statuses
    .filter(({ turns }) => turns !== null)
    .flatMap(({ name }) => loseStatus(creature, name));
