import { likelyTarget } from '@/games/shared/roll/last-target';
import { setupDraft } from '@/games/shared/roll/SetupScreen';
import type { SheetState } from '@/rules/core/action/action';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { hasCondition } from '@/rules/core/sheet/conditions';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { combatOf, guestsOf } from '@/rules/core/table/combat';
import { npcs } from '@/rules/d20-advanced/building';
import {
  characters,
  findCombatant,
  npcSheets,
  type Combatant,
} from '@/rules/d20-advanced/combatant';
import { setupOf, setupSchema, type Setup } from '@/rules/d20-advanced/setup';

export const useSetup = setupDraft(setupSchema, setupOf({}));

/** Those who can be attacked, with the other side first. */
export function targetsFor(gameState: SheetState, who: Combatant): NamedSheet[] {
  const combat = combatOf(gameState, who.id);
  const party = [...characters.inLog(gameState, combat.log), ...guestsOf(combat)];
  const others = npcs.at(gameState, combat.id).filter((npc) => !hasCondition(npc, 'Dead'));
  const ordered = npcSheets.find(gameState, who.id) ? [...party, ...others] : [...others, ...party];
  return ordered.filter(({ id }) => id !== who.id);
}

export function likelySetup(gameState: SheetState, who: Combatant, kind: Setup['kind']): Setup {
  const isNpc = (id: SheetId) => npcSheets.find(gameState, id) !== undefined;
  const enemies = targetsFor(gameState, who).filter(({ id }) => isNpc(id) !== isNpc(who.id));
  return setupOf({ kind, target: likelyTarget(who.id, enemies) });
}

/** A draft may name things that have since gone. */
export function usableSetup(gameState: SheetState, who: Combatant, setup: Setup): Setup {
  const { basis, pool } = setup;
  const target = stillIn(targetsFor(gameState, who), setup.target);
  return {
    ...setup,
    target,
    basis:
      basis.type === 'skill' && stillIn(who.skills, basis.id) === null ? setupOf({}).basis : basis,
    attack: stillInOrFirst(who.attacks, setup.attack),
    pool: pool !== null && who[pool].value > 0 ? pool : null,
    meetsHeroDice:
      setup.meetsHeroDice && (findCombatant(gameState, target)?.heroDice.value ?? 0) > 0,
  };
}

/** What stays for the next roll. */
export const keptOf = ({ kind, basis, attack, target, resistance }: Setup) =>
  setupOf({ kind, basis, attack, target, resistance });
