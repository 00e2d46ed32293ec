import { characterSaving, requireNames } from '../core/saving';
import { checkThresholds } from './adversary';
import { characters, MAX_HOPE } from './character';
import { thresholdOf } from './derived';
import { withKnownPerks } from './features';
import { checkGear } from './gear';

/** DH-1: the usual spread of traits, to be put in any order. */
export const TRAIT_SPREAD = [2, 1, 1, 0, 0, -1];

const BLANK = characters.values({ byHand: { evasion: 10 } });

export const saving = characterSaving(characters, BLANK, (typed, before, world) => {
  const { experiences, weapons, armors, features } = typed;
  requireNames({ Experience: experiences, weapon: weapons, armor: armors, feature: features });
  // DH-1: each scar takes a Hope slot.
  const limit = MAX_HOPE - typed.scars;
  const hope = { limit, value: Math.min(limit, typed.hope.value) };
  const pc = { ...typed, hope, features: withKnownPerks(before, typed, world.newId()) };
  checkGear(pc);
  checkThresholds(thresholdOf(pc, 'major').value, thresholdOf(pc, 'severe').value);
  return pc;
});
