import { once } from '@/rules/core/collections';
import { searchKey } from '@/rules/core/words';
import type { Rules } from '../../abilities/ability';
import { originals, originalSettings } from './originals';
import type { Setting, StatBlock } from './stat-block';
import { tier1 } from './tier-1';
import { settings1 } from './tier-1/environments';
import { tier2 } from './tier-2';
import { settings2 } from './tier-2/environments';
import { tier3 } from './tier-3';
import { settings3 } from './tier-3/environments';
import { tier4 } from './tier-4';
import { settings4 } from './tier-4/environments';

// Each list is a function, so that a phone, which needs none of it, never builds it.

export const statBlocks = once((): StatBlock[] => [
  ...tier1(),
  ...tier2(),
  ...tier3(),
  ...tier4(),
  ...originals(),
]);

export const allSettings = once((): Setting[] => [
  ...settings1(),
  ...settings2(),
  ...settings3(),
  ...settings4(),
  ...originalSettings(),
]);

const byName = once(
  () => new Map([...allSettings(), ...statBlocks()].map((each) => [searchKey(each.name), each])),
);

export function statBlockOf(name: string): StatBlock | undefined {
  const found = byName().get(searchKey(name));
  return found && 'attack' in found ? found : undefined;
}

/** "Minion (3)" is "Minion (4)" in another edition. */
export const featureKey = (name: string) => searchKey(name.replace(/\(.*\)/, ''));

export const builtInFoeFeature = (source: string, name: string): Rules | undefined =>
  byName()
    .get(searchKey(source))
    ?.features.find((each) => featureKey(each.name) === featureKey(name));

const phases = once(() => {
  const all = statBlocks().filter(({ name }) => name.includes(': '));
  return new Map(all.map((block) => [searchKey(block.name.replace(/^.*: /, '')), block]));
});

/** SRD 2.0 leaves the family's name off the phases of one creature, and has one other spelling. */
export function builtInName(name: string): string {
  const key = searchKey(name).replace('corrupter', 'corruptor');
  return (statBlockOf(key) ?? phases().get(key))?.name ?? name;
}
