import type { Action, Scene } from '../core/action';
import type { RollRecord } from '../core/roll-record';
import { foes, isDefeated } from './adversary';
import { addAdversaryBonus, adversaryRolls } from './adversary-roll';
import { characters } from './character';
import {
  addDamageBonus,
  attackIn,
  damageRolls,
  dealDamageTo,
  rollDamage,
  type Attack,
} from './damage-roll';
import type { Side } from './duality';
import {
  addDualityBonus,
  awaitsFriend,
  callDuality,
  dualityRolls,
  hearChosenRoll,
  judgeDuality,
  rerollHopeDie,
  rerollsOffered,
  standsAlone,
} from './duality-roll';
import { addTagTeamBonus, callTagTeam, judgeTagTeam, tagTeams } from './tag-team';

/** What can legally be done with a roll from here. */
export interface NextSteps {
  rerolls: { name: string; hope: number; action: Action }[];
  keep: Action | null;
  /** For a roll with no Difficulty: the GM's word on it. */
  call: ((success: boolean) => Action) | null;
  addBonus: ((notation: string) => Action) | null;
  attack: Attack | null;
  hearChosen: ((side: Side) => Action) | null;
  /** Adversaries that could take damage which has no target yet. */
  dealTo: { name: string; action: Action }[];
}

const NONE: NextSteps = {
  rerolls: [],
  keep: null,
  call: null,
  addBonus: null,
  attack: null,
  hearChosen: null,
  dealTo: [],
};

function dealTo(scene: Scene, record: RollRecord): NextSteps['dealTo'] {
  const pc = characters.find(scene, record.actor);
  if (!pc || damageRolls.parse(record).state.targets.length > 0) return [];
  return foes
    .at(scene, pc.log)
    .filter((foe) => !isDefeated(foe))
    .map((foe) => ({ name: foe.name, action: dealDamageTo(record, foe) }));
}

export function nextSteps(scene: Scene, record: RollRecord): NextSteps {
  const made = attackIn(scene, record);
  const attack = made?.success === false ? null : made;

  if (dualityRolls.is(record)) {
    const roll = dualityRolls.parse(record);
    const isOpen = record.stage !== 'settled';
    const isUnknown = judgeDuality(scene, roll).success === null;
    return {
      rerolls: (isOpen ? rerollsOffered(scene, roll) : []).map(({ feature, hope }) => ({
        name: feature.name,
        hope,
        action: rerollHopeDie(record, feature.id),
      })),
      hearChosen: awaitsFriend(roll) ? (side) => hearChosenRoll(record, side) : null,
      dealTo: [],
      keep: isOpen ? dualityRolls.keep(record) : null,
      call: isUnknown && standsAlone(roll) ? (success) => callDuality(record, success) : null,
      addBonus: (notation) => addDualityBonus(record, notation),
      attack,
    };
  }
  if (tagTeams.is(record)) {
    const judged = judgeTagTeam(scene, tagTeams.parse(record));
    if (!judged) return NONE;
    const call =
      judged.success === null ? (success: boolean) => callTagTeam(record, success) : null;
    return { ...NONE, call, addBonus: (notation) => addTagTeamBonus(record, notation), attack };
  }
  if (adversaryRolls.is(record)) {
    return { ...NONE, addBonus: (notation) => addAdversaryBonus(record, notation), attack };
  }
  if (damageRolls.is(record)) {
    return {
      ...NONE,
      addBonus: (notation) => addDamageBonus(record, notation),
      dealTo: dealTo(scene, record),
    };
  }
  return NONE;
}

/** Going on to damage says that the attack hit, and passes up any reroll. */
export function goOnToDamage(
  record: RollRecord,
  { call, keep }: NextSteps,
  choices?: Parameters<typeof rollDamage>[1],
): Action[] {
  const settle = call?.(true) ?? keep;
  return [...(settle ? [settle] : []), rollDamage(record, choices)];
}
