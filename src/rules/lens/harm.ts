import { action, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { NO_FORMULA } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { defineDamage } from '@/rules/core/roll/damage-roll';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { challenges, hasSucceeded, successesIn } from './challenge';
import { blockOf, characters, qualityTerm, soakOf, type Character } from './character';
import { foeSheets, hasSoak, type Foe } from './foe';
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

function harm(gameState: SheetState, id: SheetId, blow: Blow): Intent[] {
  const foe = foeSheets.find(gameState, id);
  if (!foe) return harmCharacter(characters.get(gameState, id), blow);
  const loss = foeSheets.on(foe).add(blow.aspect, -foeLoss(foe, blow.amount, blow.aspect));
  return [foe.tier === 'minion' ? worded(loss, 'out of the fight') : loss];
}

export const takeDamage = defineMove('take-damage', (id: SheetId, blow: Blow) =>
  action(id, 'damage', (context) => {
    if (blow.amount < 1) refuse('Enter the damage, 1 or more.');
    return { title: `Took ${blow.amount} damage`, intents: harm(context, id, blow) };
  }),
);

export const PLAIN_BLOW = { aspect: 'body', soaks: true, blocks: false, endures: false } as const;

function explainSoak(gameState: SheetState, id: SheetId, amount: number): string {
  const foe = foeSheets.find(gameState, id);
  const soak = foe ? (hasSoak(foe) ? foe.soak : 0) : soakOf(characters.get(gameState, id)).value;
  return soak > 0 ? `${amount} − ${soak} Soak = ${Math.max(0, amount - soak)}` : '';
}

export const damageRolls = defineDamage(
  (gameState, victim, amount) => harm(gameState, victim, { ...PLAIN_BLOW, amount }),
  explainSoak,
);

/** LN-26: the weapon's dice and Strength. A Triumph can take the maximum (LN-7). */
export const rollDamage = defineRollMove('roll-damage', (attack, isMaximum: boolean = false) =>
  damageRolls.after(attack, (context) => {
    const roll = challenges.get(context, attack.id);
    const { gear, foe } = roll.state.setup;
    const pc = characters.get(context, roll.actor);
    const weapon = pc.gear.find(({ id }) => id === gear);
    if (!hasSucceeded(roll)) refuse('That attack did not hit.');
    if (isMaximum && successesIn(roll) !== 3) refuse('Only a Triumph takes the maximum.');
    const formula = weapon?.damage ?? NO_FORMULA;
    const blow = { formula, bonuses: [qualityTerm(pc, 'strength')], victim: foe };
    return { actor: pc.id, title: `${weapon?.name ?? 'Unarmed'} damage`, blow, isMaximum };
  }),
);

/** LN-26: what gets through a failed defence. */
export const sufferDamage = defineRollMove('suffer-damage', (defence) =>
  damageRolls.after(defence, (context) => {
    const roll = challenges.get(context, defence.id);
    const formula = roll.state.setup.incoming ?? refuse('The attack’s damage dice are not known.');
    if (hasSucceeded(roll)) refuse('That attack was fended off.');
    return { actor: roll.actor, title: 'Damage taken', blow: { formula, victim: roll.actor } };
  }),
);

export const rollFoeDamage = defineMove('roll-foe-damage', (id: SheetId, attackId: string) => ({
  actor: id,
  run: (context) => {
    const { name, damage } = itemIn(foeSheets.get(context, id).attacks, attackId, 'attack');
    return damageRolls.deal(context, {
      actor: id,
      title: `${name} damage`,
      blow: { formula: damage },
    });
  },
}));
