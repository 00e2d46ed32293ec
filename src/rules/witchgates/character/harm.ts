import {
  action,
  afterIntents,
  type SheetEffect,
  type SheetState,
} from '@/rules/core/action/action';
import { addNamed } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import type { SheetId } from '@/rules/core/ids';
import { clamp } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireRoom } from '@/rules/core/sheet/tracks';
import { TROUBLES, type HarmType, type Trouble } from '../terms';
import { characters, MAX_PENALTY, type Character, type Merit } from './character';
import { holderOf, isWorking, wearDown, workingMerit } from './merits';

/** WG-17 */
const DIVERTING_MARKS = 2;

export interface Blow {
  trouble: Trouble;
  type: HarmType;
  /** The merit that takes all of it. */
  merit: string;
  /** The foe aimed at a different merit. */
  diverted: boolean;
  burns: boolean;
  /** A merit whose Resistance is drawn on. */
  shield: string | null;
}

/** WG-18, WG-27: vulnerability adds a rank of trouble, and resistance takes one away. */
export function marksOf(rank: number, isVulnerable: boolean, isResisted: boolean): number {
  if (rank === 0) return 0;
  return clamp(rank + Number(isVulnerable) - Number(isResisted), 0, TROUBLES.length - 1);
}

export const shieldsAgainst = (merits: readonly Merit[], type: HarmType) =>
  merits.filter(
    (merit) => isWorking(merit) && merit.benefits.includes('resistance') && merit.resists === type,
  );

export function harmOf(gameState: SheetState, id: SheetId, blow: Blow) {
  const holder = holderOf(gameState, id);
  const isResisted =
    blow.shield !== null || ('resistant' in holder && holder.resistant.includes(blow.type));
  const isVulnerable = holder.vulnerable.includes(blow.type);
  const marks = marksOf(TROUBLES.indexOf(blow.trouble), isVulnerable, isResisted);
  return {
    marks: marks + (blow.diverted && marks > 0 ? DIVERTING_MARKS : 0),
    isResisted,
    isVulnerable,
  };
}

export function sufferHarm(gameState: SheetState, id: SheetId, blow: Blow) {
  const holder = holderOf(gameState, id);
  workingMerit(holder, blow.merit);
  const { marks } = harmOf(gameState, id, blow);
  const shields = shieldsAgainst(holder.merits, blow.type);
  const shield = blow.shield === null ? null : itemIn(shields, blow.shield, 'Resistance');
  const drawn = shield?.kind === 'temporary' ? wearDown(holder, shield, 1, 'cost') : [];
  // The shield may be the very merit that takes the harm, and may not have lasted.
  const after = holderOf({ sheets: afterIntents(gameState.sheets, drawn) }, id);
  const struck = after.merits.find((merit) => merit.id === blow.merit);
  const harm = struck ? wearDown(after, struck, marks, blow.burns ? 'burn' : 'mark') : [];
  return { marks, intents: [...drawn, ...harm] };
}

export const takeHarm = defineMove('take-harm', (id: SheetId, blow: Blow) =>
  action(id, 'harm', (context) => {
    const { marks, intents } = sufferHarm(context, id, blow);
    return { title: `Took ${marks} ${blow.type} harm`, intents };
  }),
);

export const addInjury = defineMove('add-injury', (id: SheetId, name: string, penalty: number) =>
  addNamed(id, name, {
    noun: 'injury',
    verb: 'Injured:',
    put: (item, pc) =>
      characters
        .on(pc)
        .put('injuries', { ...item, penalty: { value: penalty, limit: MAX_PENALTY } }),
  }),
);

/** WG-19: an injury is gone when its penalty reaches 0. */
export function changePenalty(pc: Character, injuryId: string, by: number): SheetEffect {
  const injury = itemIn(pc.injuries, injuryId, 'injury');
  return injury.penalty.value + by <= 0
    ? characters.on(pc).drop(injury, `${injury.name} healed`)
    : characters.on(pc).item('injuries', injury).add('penalty', by);
}

export const adjustInjury = defineMove(
  'adjust-injury',
  (id: SheetId, injuryId: string, by: number) =>
    action(id, 'injury', (context) => {
      const pc = characters.get(context, id);
      const { name, penalty } = itemIn(pc.injuries, injuryId, 'injury');
      requireRoom(penalty, by, pc.name, `cut from ${name}`);
      return {
        title: `${name} ${by > 0 ? 'worsened' : 'eased'}`,
        intents: [changePenalty(pc, injuryId, by)],
      };
    }),
);
