import { likelyTarget } from '@/games/shared/roll/last-target';
import { setupDraft } from '@/games/shared/roll/SetupScreen';
import type { SheetScene } from '@/rules/core/action/action';
import { stillIn, stillInOrFirst } from '@/rules/core/collections';
import { hostOf } from '@/rules/core/sheet/sheet';
import { creaturesAt, isHunter, type Creature } from '@/rules/obscured/creature';
import { setupOf, setupSchema, type Setup } from '@/rules/obscured/plan';
import type { Attribute } from '@/rules/obscured/terms';

export const useSetup = setupDraft(setupSchema, setupOf({}));

/** Those who still stand, with the other side first. */
export function othersFor(scene: SheetScene, creature: Creature): Creature[] {
  const others = creaturesAt(scene, hostOf(creature.log)).filter(
    (other) => other.id !== creature.id && other.hp.value > 0,
  );
  const isEnemy = (other: Creature) => isHunter(other) !== isHunter(creature);
  return [...others.filter(isEnemy), ...others.filter((other) => !isEnemy(other))];
}

export function likelySetup(
  scene: SheetScene,
  creature: Creature,
  kind: Setup['kind'],
  attribute?: Attribute,
): Setup {
  const enemies = othersFor(scene, creature).filter(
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
export const usableSetup = (scene: SheetScene, creature: Creature, setup: Setup): Setup => ({
  ...setup,
  attack: stillInOrFirst(creature.attacks, setup.attack),
  other: stillIn(othersFor(scene, creature), setup.other),
});

export const forcedBy = (scene: SheetScene, creature: Creature, { forced, other }: Setup) =>
  othersFor(scene, creature)
    .map(({ id }) => id)
    .filter((id) => (forced ?? [other]).includes(id));

/** What stays for the next roll. */
export const keptOf = ({ kind, attribute, attack, other, counter }: Setup) =>
  setupOf({ kind, attribute, attack, other, counter });
