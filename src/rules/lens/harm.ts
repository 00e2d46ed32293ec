import { action, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { worded } from '@/rules/core/sheet/tracks';
import { blockOf, characters, qualityTerm, soakOf, type Character } from './character';
import { foeSheets, hasSoak, type Foe } from './foe';
import { payMomentum } from './skirmish';
import type { Aspect } from './terms';

export interface Blow {
  amount: number;
  aspect: Aspect;
  /** LN-25, LN-26: what the character puts between themselves and it. */
  soaks: boolean;
  blocks: boolean;
  endures: boolean;
}

export function harmOf(pc: Character, { amount, aspect, soaks, blocks, endures }: Blow) {
  const stopped = sum([
    soaks && aspect === 'body' ? soakOf(pc).value : 0,
    blocks ? blockOf(pc) : 0,
    endures ? qualityTerm(pc, 'endurance').value : 0,
  ]);
  const through = amount > 0 ? Math.max(0, amount - stopped) : 0;
  const { value } = pc[aspect];
  // LN-21: one blow stops at 0, and later ones become VOID.
  return value > 0
    ? { stopped, lost: Math.min(value, through), toVoid: 0, goesZero: through >= value }
    : { stopped, lost: 0, toVoid: through, goesZero: false };
}

/** "−4 BODY" */
export function describeLoss(pc: Character, blow: Blow): string {
  const { lost, toVoid } = harmOf(pc, blow);
  return toVoid > 0 ? `+${toVoid} VOID` : `−${lost} ${blow.aspect.toUpperCase()}`;
}

function harmCharacter(pc: Character, blow: Blow): Intent[] {
  const { lost, toVoid } = harmOf(pc, blow);
  return [
    toVoid > 0 ? characters.on(pc).add('void', toVoid) : characters.on(pc).add(blow.aspect, -lost),
  ];
}

/** LN-27: a minion is out on the first hit, however light. */
export function foeLoss(foe: Foe, amount: number, aspect: Aspect): number {
  if (foe.tier === 'minion') return 1;
  return Math.max(0, amount - (hasSoak(foe) && aspect === 'body' ? foe.soak : 0));
}

export function harm(gameState: SheetState, id: SheetId, blow: Blow): Intent[] {
  const foe = foeSheets.find(gameState, id);
  if (!foe) return harmCharacter(characters.get(gameState, id), blow);
  const loss = foeSheets.on(foe).add(blow.aspect, -foeLoss(foe, blow.amount, blow.aspect));
  return [foe.tier === 'minion' ? worded(loss, 'out of the fight') : loss];
}

export const takeDamage = defineMove('take-damage', (id: SheetId, blow: Blow) =>
  action(id, 'damage', (context) => {
    if (blow.amount < 1) refuse('Enter the damage, 1 or more.');
    const pc = characters.find(context, id);
    const costs = pc && blow.blocks ? payMomentum(context, pc, 'Block') : [];
    return { title: `Took ${blow.amount} damage`, intents: [...costs, ...harm(context, id, blow)] };
  }),
);

export const PLAIN_BLOW = { aspect: 'body', soaks: true, blocks: false, endures: false } as const;

export function explainSoak(gameState: SheetState, id: SheetId, amount: number): string {
  const foe = foeSheets.find(gameState, id);
  const soak = foe ? (hasSoak(foe) ? foe.soak : 0) : soakOf(characters.get(gameState, id)).value;
  return soak > 0 ? `${amount} − ${soak} Soak = ${Math.max(0, amount - soak)}` : '';
}
