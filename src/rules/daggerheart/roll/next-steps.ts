import type { Action, GameState } from '@/rules/core/action/action';
import { unique } from '@/rules/core/collections';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Feature } from '../abilities/feature';
import { featuresOf } from '../abilities/in-play';
import { characters } from '../character/character';
import { targetsAt } from '../gm/adversary';
import { addAdversaryBonus, adversaryRolls } from '../gm/adversary-roll';
import { playersAt } from '../gm/spotlight';
import { tableOf } from '../gm/table';
import {
  addDamageBonus,
  attackIn,
  damageRolls,
  dealDamageTo,
  rollDamage,
  type Attack,
} from '../harm/damage-roll';
import { addTagTeamBonus, callTagTeam, judgeTagTeam, tagTeams } from '../team/tag-team';
import type { Side } from './duality';
import {
  addDualityBonus,
  addHeldDie,
  awaitsFriend,
  callDuality,
  changesOn,
  changeWithFeature,
  dualityRolls,
  hearChosenRoll,
  judgeDuality,
  standsAlone,
  type DualityRoll,
} from './duality-roll';
import { CHANGE_NAMES } from './roll-options';

/** What can legally be done with a roll from here. */
export interface NextSteps {
  /** Features that could change it, each with what it would do. */
  changes: { feature: Feature; does: string; action: Action }[];
  keep: Action | null;
  /** For a roll with no Difficulty: the GM's word on it. */
  call: ((success: boolean) => Action) | null;
  addBonus: ((notation: string) => Action) | null;
  attack: Attack | null;
  hearChosen: ((side: Side) => Action) | null;
  /** Those who could take damage which has no target yet. */
  dealTo: { name: string; action: Action }[];
}

const NONE: NextSteps = {
  changes: [],
  keep: null,
  call: null,
  addBonus: null,
  attack: null,
  hearChosen: null,
  dealTo: [],
};

function dealTo(gameState: GameState, record: RollRecord): NextSteps['dealTo'] {
  const actor = gameState.sheets.get(record.actor);
  const table = actor && tableOf(gameState, actor);
  if (!table || damageRolls.parse(record).state.targets.length > 0) return [];
  const targets =
    actor.kind === 'character' ? targetsAt(gameState, table.id) : playersAt(gameState, table);
  return targets.map((target) => ({ name: target.name, action: dealDamageTo(record, target) }));
}

function changesTo(
  gameState: GameState,
  record: RollRecord,
  roll: DualityRoll,
): NextSteps['changes'] {
  const pc = characters.find(gameState, record.actor);
  if (!pc) return [];
  // The GM's "failed" settles a roll, and only then can a feature that needs a failure be used.
  const changes = changesOn(gameState, roll).filter(
    ({ modifier }) => record.stage !== 'settled' || modifier.on.includes('failed'),
  );
  return [
    ...changes.map(({ feature, modifier }) => ({
      feature,
      does: CHANGE_NAMES[modifier.does] ?? '',
      action: changeWithFeature(record, feature.id),
    })),
    ...featuresOf(pc).flatMap((feature) =>
      unique(feature.held).map((face) => ({
        feature,
        does: `add ${face}`,
        action: addHeldDie(record, feature.id, face),
      })),
    ),
  ];
}

export function nextSteps(gameState: GameState, record: RollRecord): NextSteps {
  const made = attackIn(gameState, record);
  const attack = made?.success === false ? null : made;

  if (dualityRolls.is(record)) {
    const roll = dualityRolls.parse(record);
    const isOpen = record.stage !== 'settled';
    const isUnknown = judgeDuality(gameState, roll).success === null;
    return {
      changes: changesTo(gameState, record, roll),
      hearChosen: awaitsFriend(roll) ? (side) => hearChosenRoll(record, side) : null,
      dealTo: [],
      keep: isOpen ? dualityRolls.keep(record) : null,
      call: isUnknown && standsAlone(roll) ? (success) => callDuality(record, success) : null,
      addBonus: (notation) => addDualityBonus(record, notation),
      attack,
    };
  }
  if (tagTeams.is(record)) {
    const judged = judgeTagTeam(gameState, tagTeams.parse(record));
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
      dealTo: dealTo(gameState, record),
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
