import { likelyTarget } from '@/games/shared/roll/last-target';
import { setupDraft } from '@/games/shared/roll/SetupScreen';
import type { SheetState } from '@/rules/core/action/action';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import { hostOf } from '@/rules/core/sheet/sheet';
import { creaturesAt, isHunter, type Creature } from '@/rules/obscured/creature';
import { setupOf, setupSchema, type Setup } from '@/rules/obscured/plan';
import type { Attribute } from '@/rules/obscured/terms';

export const useSetup = setupDraft(setupSchema, setupOf({}));

/** Those who still stand, with the other side first. */
export function othersFor(gameState: SheetState, creature: Creature): Creature[] {
  const others = creaturesAt(gameState, hostOf(creature.log)).filter(
    (other) => other.id !== creature.id && other.hp.value > 0,
  );
  const isEnemy = (other: Creature) => isHunter(other) !== isHunter(creature);
  return [...others.filter(isEnemy), ...others.filter((other) => !isEnemy(other))];
}

export function likelySetup(
  gameState: SheetState,
  creature: Creature,
  kind: Setup['kind'],
  attribute?: Attribute,
): Setup {
  const enemies = othersFor(gameState, creature).filter(
    (other) => isHunter(other) !== isHunter(creature),
  );
  const isAimed = kind === 'attack' || kind === 'opposed';
  return setupOf({
    kind,
    attribute,
    counter: attribute,
    other: isAimed ? likelyTarget(creature.id, enemies) : null,
  });
}

/** A draft may name things that have since gone. */
export const usableSetup = (gameState: SheetState, creature: Creature, setup: Setup): Setup => ({
  ...setup,
  attack: stillInOrFirst(creature.attacks, setup.attack),
  other: stillIn(othersFor(gameState, creature), setup.other),
});

export const forcedBy = (gameState: SheetState, creature: Creature, { forced, other }: Setup) =>
  othersFor(gameState, creature)
    .map(({ id }) => id)
    .filter((id) => (forced ?? [other]).includes(id));

/** What stays for the next roll. */
export const keptOf = ({ kind, attribute, attack, other, counter }: Setup) =>
  setupOf({ kind, attribute, attack, other, counter });
