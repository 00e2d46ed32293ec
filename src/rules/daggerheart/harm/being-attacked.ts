import type { Intent, SheetState } from '@/rules/core/action/action';
import { HIT, MISS, type Verdict } from '@/rules/core/attempt/attempt';
import type { ChoiceOffer } from '@/rules/core/attempt/resolver';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { hostSheet } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { canPayFor, formatPrice, payFor } from '../abilities/costs';
import { endAt, holderOf, type Holder } from '../abilities/grants';
import {
  abilitiesOffered,
  abilitiesUsed,
  applyingOf,
  hasModifier,
  type Occasion,
} from '../abilities/in-play';
import { runAbilities, runAutomatic, toldToGm } from '../abilities/running';
import { characters, type Character } from '../character/character';
import { isCharacter } from '../character/conditions';
import { statOf } from '../character/derived';
import { adversaries } from '../foes/adversary';
import { difficultyOf } from '../foes/foe-figures';
import { tables } from '../gm/table';
import { NO_BLOW, NO_DEFENCE, type Asked, type DataOf, type Defence } from './attempt-data';
import { guarding } from './harm';
import { land, reusing } from './landing';

// An attack, as its target meets it.

/** An adversary's Difficulty, or a player's Evasion. Null for someone who is not on this device. */
function numberToBeat(gameState: SheetState, source: SheetId, target: SheetId): number | null {
  const table = tables.find(gameState, hostSheet(gameState.sheets, source)?.id ?? null);
  const pc = characters.find(gameState, target);
  if (pc) return statOf(pc, 'evasion').value;
  const foe = adversaries.find(gameState, target);
  const guest = table?.guests.find(({ id }) => id === target);
  return foe ? difficultyOf(foe) : (guest?.evasion ?? null);
}

const attackedBy = ({ tags = [] }: DataOf<'attack'>) =>
  ({ at: 'attacked', tags: ['attack', ...tags] }) as const;

/** What a character does to keep an attack off, with what it costs them. */
function evade(gameState: SheetState, pc: Character, occasion: Occasion, throwDice: DiceSource) {
  const used = abilitiesUsed(pc, occasion);
  const guards = guarding(
    pc,
    throwDice,
    used.flatMap((usable) => applyingOf(pc, usable)),
  );
  const bonus = sum(guards('evasion', occasion));
  const isNegated = guards('negate', occasion).length > 0;
  const { intents, forTarget } = runAbilities(gameState, throwDice, pc.id, used, occasion);
  return { bonus, isNegated, intents: [...payFor(pc, used), ...intents, ...toldToGm(forTarget)] };
}

/** What being hit or missed sets off by itself, for the target and on the attacker. */
function backlash(
  gameState: SheetState,
  holder: Holder,
  data: DataOf<'attack'>,
  { isHit }: Verdict,
  { source, isChoosing, throwDice }: Asked,
): Intent[] {
  const { tags } = attackedBy(data);
  const { intents, forTarget: steps } = runAutomatic(gameState, throwDice, holder, {
    at: isHit ? 'struck' : 'missed',
    tags,
  });
  if (steps.length === 0) return intents;
  // A phone that answers again has no attacker to act on, and the GM's device has done so already.
  if (!holderOf(gameState, source)) return isChoosing ? intents : [...intents, ...toldToGm(steps)];
  const landing = { source: holder.id, steps, blow: NO_BLOW, total: 0, tags };
  return [...intents, ...land(gameState, source, landing, throwDice).intents];
}

export function resolveAttack(gameState: SheetState, data: DataOf<'attack'>, asked: Asked) {
  const { source, target, choice, called } = asked;
  const standing = numberToBeat(gameState, source, target);
  if (standing === null) return null;
  const holder = holderOf(gameState, target);
  const { dice, source: throwDice } = reusing(asked.dice, asked.throwDice);
  const evading =
    holder && isCharacter(holder)
      ? evade(gameState, holder, { ...attackedBy(data), chosen: choice?.features }, throwDice)
      : null;
  const isHalved =
    data.halvesEvasion ?? (holder && isCharacter(holder) && hasModifier(holder, 'halve-evasion'));
  const needs = Math.ceil((standing + (evading?.bonus ?? 0)) / (isHalved ? 2 : 1));
  // DH-14, DH-30: one roll is checked against each target, and a critical hits them all.
  const isHit = !evading?.isNegated && (data.isCritical || !!data.isSure || data.total >= needs);
  const verdict = called ?? (isHit ? HIT : MISS);

  const steps = (verdict.isHit ? data.onHit : data.onMiss) ?? [];
  const result = land(
    gameState,
    target,
    { source, steps, blow: NO_BLOW, total: data.total, tags: [] },
    throwDice,
  );
  const ended = holder ? endAt(holder, verdict.isHit ? ['attacked', 'struck'] : ['attacked']) : [];
  return {
    verdict: { ...verdict, text: dotted(verdict.text, result.text) },
    intents: [
      ...(evading?.intents ?? []),
      ...(holder ? backlash(gameState, holder, data, verdict, { ...asked, throwDice }) : []),
      ...ended,
      ...result.intents,
    ],
    note: `against ${needs}`,
    dice,
  };
}

export function evasionsOffered(
  pc: Character,
  data: DataOf<'attack'>,
  chosen: readonly string[],
): ChoiceOffer<Defence>[] {
  return abilitiesOffered(pc, attackedBy(data))
    .filter((usable) => !chosen.includes(usable.key) && canPayFor(pc, usable))
    .map(({ key, name, ability }) => ({
      label: name,
      detail: formatPrice(ability.cost, ability.pool),
      choice: { ...NO_DEFENCE, features: [...chosen, key] },
    }));
}
