import type { SheetId } from '@/rules/core/ids';
import { combatOf } from '@/rules/core/table/combat';
import { combatantsAt } from '@/rules/d20-advanced/combatant';
import type { Recipient } from '@/rules/d20-advanced/pool';
import { useGameState } from '@/stores/sheets';

/** Everyone else whom a die can reach: on this device, a guest, or by word of mouth. */
export function useRecipients(id: SheetId): { label: string; recipient: Recipient }[] {
  const gameState = useGameState();
  const combat = combatOf(gameState, id);
  const here = combatantsAt(gameState, combat.id).filter((other) => other.id !== id);
  return [
    ...here.map((other) => ({ label: other.name, recipient: { id: other.id } })),
    ...combat.guests.map(({ name }) => ({ label: name, recipient: { name } })),
    { label: 'Someone on another device', recipient: { name: 'them' } },
  ];
}
