import { hasNumber, needsHand } from '@/rules/daggerheart/abilities/by-hand';
import { allSettings, statBlocks } from '@/rules/daggerheart/content/bestiary';
import type { Setting, StatBlock } from '@/rules/daggerheart/content/bestiary/stat-block';
import { FEATURES_BY_SOURCE } from '@/rules/daggerheart/content/built-in';
import { allCards, DOMAIN_CARDS } from '@/rules/daggerheart/content/cards';
import { CONSUMABLES } from '@/rules/daggerheart/content/consumables';
import type { BuiltInFeature } from '@/rules/daggerheart/content/entry';
import { GEAR_FEATURES } from '@/rules/daggerheart/content/gear-features';
import { LOOT } from '@/rules/daggerheart/content/loot';

// Prints how much of Daggerheart's built-in content leaves a figure to the player.

function report(kind: string, all: readonly BuiltInFeature[], isListed = true) {
  const left = all.filter(needsHand).map(({ name }) => name);
  const share = Math.floor((100 * (all.length - left.length)) / all.length);
  console.log(`${kind}: ${all.length - left.length} of ${all.length} (${share}%) need no hand`);
  if (isListed && left.length > 0) console.log(`  ${left.join(', ')}`);
}

for (const [domain, cards] of Object.entries(DOMAIN_CARDS)) report(domain, cards());
report('All domain cards', allCards(), false);
report(
  'Class and heritage features',
  FEATURES_BY_SOURCE.flatMap(([, features]) => features),
);
report(
  'Gear features',
  Object.entries(GEAR_FEATURES).map(([name, rulesOf]) => ({
    name,
    ...rulesOf({ name, tier: 1, isArmor: false }),
  })),
);
report('Loot and consumables', [...LOOT, ...CONSUMABLES]);

function reportFoes(kind: string, owners: readonly (StatBlock | Setting)[]) {
  const features = owners.flatMap((owner) =>
    owner.features
      .filter(hasNumber)
      .map((each) => ({ ...each, name: `${each.name} (${owner.name})` })),
  );
  report(`Features with a number, of ${owners.length} ${kind}`, features);
}

reportFoes('adversaries', statBlocks());
reportFoes('environments', allSettings());
