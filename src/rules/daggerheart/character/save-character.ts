import { characterSaving, requireNames } from '@/rules/core/action/saving';
import { nameKey } from '@/rules/core/words';
import { checkRules } from '../abilities/check-rules';
import { featureList, type Feature } from '../abilities/feature';
import { checkThresholds } from '../gm/adversary';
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
  return isKatari(after) && !isKatari(before) && !features.some(isIt)
    ? [...features, FELINE_INSTINCTS]
    : features;
}

export const saving = characterSaving(characters, characters.values({}), (typed, before) => {
  const { experiences, weapons, armors, features } = typed;
  requireNames({ Experience: experiences, weapon: weapons, armor: armors, feature: features });
  const pc = withSlots({ ...typed, features: withFelineInstincts(before, typed) });
  for (const { name, rules } of [...features, ...weapons, ...armors]) checkRules(name, rules);
  checkGear(pc);
  checkLoadout(pc);
  checkThresholds(statOf(pc, 'major').value, statOf(pc, 'severe').value);
  return pc;
});
