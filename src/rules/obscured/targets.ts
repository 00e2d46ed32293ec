import type { SheetState } from '@/rules/core/action/action';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { combatOf, guestsOf } from '@/rules/core/table/combat';
import { publicFoes } from './combat';
import { hunters, isHunter, type Creature } from './creature';

function sidesAt(
  gameState: SheetState,
  creature: Creature,
): [enemies: NamedSheet[], allies: NamedSheet[]] {
  const combat = combatOf(gameState, creature.id);
  const party = [
    ...hunters.inLog(gameState, combat.log).filter(({ hp }) => hp.value > 0),
    ...guestsOf(combat),
  ];
  const foes = publicFoes.targetsAt(gameState, combat.id);
  return isHunter(creature) ? [foes, party] : [party, foes];
}

export const enemiesOf = (gameState: SheetState, creature: Creature) =>
  sidesAt(gameState, creature)[0];

/** Those who still stand, with the other side first. */
export const othersFor = (gameState: SheetState, creature: Creature): NamedSheet[] =>
  sidesAt(gameState, creature)
    .flat()
    .filter(({ id }) => id !== creature.id);
