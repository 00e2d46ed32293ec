import { action, afterIntents, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { sum } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { dotted } from '@/rules/core/words';
import { payAtTable } from '../abilities/costs';
import { endAt, expire } from '../abilities/grants';
import { abilitiesUsed } from '../abilities/in-play';
import { runAbilities, runAutomatic, toldToGm } from '../abilities/running';
import { adversaries, groupsOf, isDefeated, type Adversary } from '../foes/adversary';
import { thresholdsOf, totalModifier } from '../foes/foe-figures';
import {
  describeHarm,
  guarding,
  harmTo,
  incomingOf,
  softened,
  tagsOfHarm,
  type Blow,
  type Harm,
} from './harm';

// Damage, as an adversary takes it.

/** The rest of a Minion's group that still stands. */
const fellowsOf = (gameState: SheetState, foe: Adversary) =>
  groupsOf(adversaries.inLog(gameState, foe.log))
    .find((group) => group.some(({ id }) => id === foe.id))
    ?.filter((other) => other.id !== foe.id && !isDefeated(other)) ?? [];

/** DH-31: any damage defeats a Minion (X), and each full X of it defeats one more. */
export function harmToAdversary(
  gameState: SheetState,
  foe: Adversary,
  blow: Blow,
  throwDice?: DiceSource,
) {
  const guards = guarding(foe, throwDice);
  const incoming = incomingOf(blow);
  const exposed = { ...blow, amount: blow.amount + totalModifier(foe, 'exposed') };
  const harm = harmTo(gameState, foe, thresholdsOf(foe), softened(exposed, guards, incoming));

  const landed = { ...incoming, tags: [...incoming.tags, ...tagsOfHarm(harm, foe)] };
  const changed = sum(guards('more-severe', landed)) - sum(guards('less-severe', landed));
  const felt = { ...harm, hp: harm.hp > 0 ? Math.max(0, harm.hp + changed) : 0, landed };
  if (foe.minion === null || harm.damage === 0) return felt;

  const reached = blow.isLone ? 0 : Math.floor(harm.damage / Math.max(1, foe.minion));
  return {
    ...felt,
    hp: roomOn(foe.hp),
    minions: Math.min(reached, fellowsOf(gameState, foe).length),
  };
}

type FoeHarm = ReturnType<typeof harmToAdversary>;

/** What its abilities for taking damage do. */ function reactions(
  gameState: SheetState,
  { id }: Adversary,
  { hp, damage, landed }: FoeHarm,
  throwDice: DiceSource,
): Intent[] {
  const foe = adversaries.get(gameState, id);
  const occasion = { ...landed, scope: { marked: hp } };
  const used = damage > 0 || landed.chosen?.length ? abilitiesUsed(foe, occasion) : [];
  const costs = payAtTable(gameState, foe, used);
  const ran = runAbilities(
    { sheets: afterIntents(gameState.sheets, costs) },
    throwDice,
    foe.id,
    used,
    occasion,
  );
  return [...costs, ...ran.intents, ...toldToGm(ran.forTarget)];
}

/** These intents and, if they defeat an adversary, what its fall sets off: its next phase, say. */
export function withFall(
  gameState: SheetState,
  id: SheetId,
  intents: Intent[],
  throwDice: DiceSource,
): Intent[] {
  const before = adversaries.find(gameState, id);
  if (!before || isDefeated(before)) return intents;
  const after = { sheets: afterIntents(gameState.sheets, intents) };
  const fallen = adversaries.find(after, id);
  if (!fallen || !isDefeated(fallen)) return intents;

  // One that has risen before can answer this fall too.
  const forgotten = fallen.features
    .filter(({ answered }) => answered?.includes(FALL))
    .map((feature) => adversaries.on(fallen).item('features', feature).set('answered', []));
  return [
    ...intents,
    ...forgotten,
    ...runAutomatic(after, throwDice, fallen, { at: 'dying', tags: [] }).intents,
  ];
}

/** The event of an adversary's defeat. */
export const FALL = 'dying';

/** All that players learn of damage to an adversary: "Major, 2 HP · defeated". */
export function describeWound(foe: Adversary, { severity, hp, minions }: Harm): string {
  if (hp === 0) return 'No harm';
  if (foe.minion !== null) return minions > 0 ? `${minions + 1} Minions fall` : 'Defeated';
  return dotted(`${severity}, ${hp} HP`, hp >= roomOn(foe.hp) && 'defeated');
}

export function woundAdversary(
  gameState: SheetState,
  foe: Adversary,
  harm: FoeHarm,
  throwDice: DiceSource,
): Intent[] {
  const { hp, minions } = harm;
  const wound = (victim: Adversary, by: number) => {
    const marked = adversaries.on(victim).add('hp', by);
    return by >= roomOn(victim.hp) ? worded(marked, 'defeated') : marked;
  };
  const fellows = fellowsOf(gameState, foe).slice(0, minions);
  const wounds = [
    ...(hp === 0 ? [] : [wound(foe, hp), ...expire(foe, ['hit']), ...endAt(foe, ['damaged'])]),
    ...fellows.map((fellow) => wound(fellow, roomOn(fellow.hp))),
  ];
  return [
    ...wounds,
    ...reactions({ sheets: afterIntents(gameState.sheets, wounds) }, foe, harm, throwDice),
  ];
}

export const damageAdversary = defineMove('damage-adversary', (id: SheetId, blow: Blow) =>
  action(id, 'damage', (context) => {
    const foe = adversaries.get(context, id);
    const harm = harmToAdversary(context, foe, blow, context.throwDice);
    return {
      title: describeHarm(blow, harm),
      intents: withFall(
        context,
        id,
        woundAdversary(context, foe, harm, context.throwDice),
        context.throwDice,
      ),
    };
  }),
);
