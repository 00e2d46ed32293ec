import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { stillIn } from '@/rules/core/collections';
import { withBoxLeft } from '@/rules/core/sheet/sheet';
import { nameKey, searchKey } from '@/rules/core/words';
import { checkRules } from '../abilities/check-rules';
import { featureList, type Feature } from '../abilities/feature';
import { builtInOf } from '../abilities/played';
import { keepingBuiltIns } from '../abilities/renaming';
import { heritagesFrom } from '../catalogue/content-records';
import { findNamed } from '../catalogue/records';
import { TRANSFORMATIONS } from '../content/transformations';
import { checkThresholds } from '../foes/adversary';
import { checkLoadout } from './cards';
import { characters, type CharacterValues } from './character';
import { statOf } from './derived';
import { checkGear } from './gear';
import { withSlots } from './reshape';

/** DH-1: the usual spread of traits, to be put in any order. */
export const TRAIT_SPREAD = [2, 1, 1, 0, 0, -1];

export const FELINE_INSTINCTS = featureList.make({
  id: 'feline instincts',
  name: 'Feline Instincts',
  source: 'Katari',
});

/** Someone who copies a katari from paper should not have to program its feature. */
function withFelineInstincts(before: CharacterValues, after: CharacterValues): Feature[] {
  const isIt = ({ name }: Feature) => nameKey(name) === nameKey(FELINE_INSTINCTS.name);
  const isKatari = ({ ancestry }: CharacterValues) => nameKey(ancestry) === 'katari';
  const { features } = after;
  if (isKatari(before) && !isKatari(after))
    return features.filter((each) => !isIt(each) || each.source !== FELINE_INSTINCTS.source);
  return isKatari(after) && !isKatari(before) && !features.some(isIt)
    ? [...features, FELINE_INSTINCTS]
    : features;
}

/** A transformation can come in play. Its features come with it, and those of an earlier one go. */
function withTransformation(before: CharacterValues, after: CharacterValues): Feature[] {
  if (searchKey(before.transformation) === searchKey(after.transformation)) return after.features;
  const known = heritagesFrom(TRANSFORMATIONS);
  const featuresOf = ({ transformation }: CharacterValues) =>
    findNamed(known, transformation)?.features ?? [];
  const kept = after.features.filter(
    ({ id, source }) => !featuresOf(before).some((old) => old.id === id && old.source === source),
  );
  return [...kept, ...featuresOf(after).filter(({ id }) => !stillIn(kept, id))];
}

export const relink = (before: CharacterValues, after: CharacterValues): CharacterValues => ({
  ...after,
  features: keepingBuiltIns(before.features, after.features, builtInOf),
  inventory: keepingBuiltIns(before.inventory, after.inventory, builtInOf),
});

export const saving = characterSaving(characters, characters.values({}), (edited, before) => {
  const typed = relink(before, edited);
  const { experiences, weapons, armors, features } = typed;
  requireNames({ Experience: experiences, weapon: weapons, armor: armors, feature: features });
  const transformed = { ...typed, features: withTransformation(before, typed) };
  const pc = withSlots({ ...transformed, features: withFelineInstincts(before, transformed) });
  for (const { name, rules } of [...features, ...weapons, ...armors]) checkRules(name, rules);
  checkGear(pc);
  checkLoadout(pc);
  checkThresholds(statOf(pc, 'major').value, statOf(pc, 'severe').value);
  return { ...pc, hp: withBoxLeft(before.hp, pc.hp) };
});
