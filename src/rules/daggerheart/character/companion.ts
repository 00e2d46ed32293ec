import { action, type Intent } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural, sum } from '@/rules/core/numbers';
import { worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { givesCompanion } from '../abilities/companion-rules';
import { featuresOf, modifiersOf } from '../abilities/in-play';
import { characters, type Character, type CharacterValues } from './character';
import {
  NEW_COMPANION,
  timesTrained,
  TRAINING_LIMITS,
  type Companion,
  type Training,
} from './companion-sheet';
import { tierOf, tokenLimit } from './derived';
import { reshape } from './reshape';

// DH-35

export const companionFeatureOf = (pc: CharacterValues) => featuresOf(pc).find(givesCompanion);

/** One for each level after the first, and more from the subclass. */
export const trainingAllowed = (pc: CharacterValues) =>
  pc.level -
  1 +
  sum(modifiersOf(pc, ['companion-training']).map(({ modifier }) => modifier.amount));

/** Two, and one more whenever the ranger gains one. */
export const companionExperiencesAllowed = (pc: CharacterValues) => 1 + tierOf(pc.level);

/** A larger die and a longer reach are two ways to take one option. */
export function canTrain(companion: Companion, option: Training): boolean {
  const same: Training[] =
    option === 'vicious' || option === 'reach' ? ['vicious', 'reach'] : [option];
  return timesTrained(companion, ...same) < TRAINING_LIMITS[option];
}

function checkTraining(pc: Character, companion: Companion): void {
  const { training } = companion;
  if (training.length > trainingAllowed(pc))
    refuse(
      `At level ${pc.level}, a companion has ${plural(trainingAllowed(pc), 'level-up option')}.`,
    );
  if (
    training.some(
      ({ option }, at) => !canTrain({ ...companion, training: training.slice(0, at) }, option),
    )
  )
    refuse('That level-up option has been taken as often as it can be.');
}

export const saveCompanion = defineMove('save-companion', (id: SheetId, typed: Companion) =>
  action(id, 'feature', (context) => {
    const pc = characters.get(context, id);
    const companion = {
      ...typed,
      name: requireName(typed.name, 'companion'),
      attack: requireName(typed.attack, 'attack'),
    };
    checkTraining(pc, companion);
    return { title: `Updated ${companion.name}`, intents: reshape(pc, { companion }) };
  }),
);

/** In a rest it clears as much Stress as its ranger. One that was away comes back at a long rest, with 1 cleared. */
export function restCompanion(pc: Character, cleared: number, isLong: boolean): Intent[] {
  const feature = companionFeatureOf(pc);
  if (!feature) return [];
  const { name } = pc.companion ?? NEW_COMPANION;
  const isAway = feature.tokens.value >= (tokenLimit(pc, feature) ?? 0);
  if (isAway && !isLong) return [];
  const by = Math.min(feature.tokens.value, cleared + Number(isAway));
  return by > 0
    ? [
        worded(
          characters.on(pc).item('features', feature).add('tokens', -by),
          `${name} clears ${by} Stress`,
        ),
      ]
    : [];
}
