import { tell, type Intent, type Scene } from '../core/action';
import { signed } from '../core/numbers';
import { refuse } from '../core/refusal';
import { roomOn } from '../core/sheet';
import { requireEnough } from '../core/tracks';
import { characters, type Character } from './character';
import { tableOf, tables, type Table } from './table';

export function payHope(pc: Character, amount: number, purpose: string): Intent[] {
  requireEnough(purpose, amount, 'Hope', pc.name, pc.hope.value);
  return amount > 0 ? [characters.on(pc).pay('hope', -amount)] : [];
}

/** DH-21: a move that costs Stress is barred when there is no slot to mark. */
export function payStress(pc: Character, amount: number, purpose: string): Intent[] {
  if (roomOn(pc.stress) < amount) {
    refuse(`${purpose} costs ${amount} Stress; ${pc.name} has ${roomOn(pc.stress)} left to mark.`);
  }
  return amount > 0 ? [characters.on(pc).pay('stress', amount)] : [];
}

export function payFear(table: Table, amount: number, purpose: string): Intent[] {
  requireEnough(purpose, amount, 'Fear', 'the GM', table.fear.value);
  return amount > 0 ? [tables.on(table).pay('fear', -amount)] : [];
}

export function gainFear(scene: Scene, pc: Character, amount: number): Intent {
  const table = tableOf(scene, pc);
  return table ? tables.on(table).add('fear', amount) : tell('the GM', `${signed(amount)} Fear`);
}
