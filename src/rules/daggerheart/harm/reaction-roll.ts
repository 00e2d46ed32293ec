import type { Intent, SheetState } from '@/rules/core/action/action';
import { counted, dice, keepOne, totalOf, type DiceSource } from '@/rules/core/dice/dice';
import { sumOf } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { everyStep, type Step, type StepOf } from '../abilities/ability';
import { payFor } from '../abilities/costs';
import type { Holder } from '../abilities/grants';
import { hasModifier, modifiersOf } from '../abilities/in-play';
import { runAbilities } from '../abilities/running';
import type { Character } from '../character/character';
import { isCharacter } from '../character/conditions';
import { termFrom, traitOf } from '../character/derived';
import type { Adversary } from '../foes/adversary';
import { succeeds } from '../roll/duality';
import { dualitySide, dualityTerms, throwDuality } from '../roll/duality-dice';
import { planRoll, setupOf } from '../roll/roll-plan';

// The roll that an ability makes its target make.

/** What a character puts into it. */
export interface Effort {
  experiences?: string[];
  features?: string[];
}

export interface Reacted {
  passes: boolean;
  /** DH-12: a character's critical ignores even what a success would bring. */
  isSpared: boolean;
  text: string;
  intents: Intent[];
}

const D20 = 20;

/** Most cards name no trait, as they are written for adversaries. */
export const reactionTrait = (
  pc: Character,
  { trait = 'agility', orTrait = trait }: StepOf<'reaction'>,
) => (traitOf(pc, orTrait).value > traitOf(pc, trait).value ? orTrait : trait);

export const reactionIn = (steps: readonly Step[] = []) =>
  everyStep(steps).find((step): step is StepOf<'reaction'> => step.does === 'reaction');

export const reactionSetup = (pc: Character, step: StepOf<'reaction'>, effort: Effort) =>
  setupOf({ source: { type: 'trait', trait: reactionTrait(pc, step) }, reaction: true, ...effort });

/** DH-30: a natural 20 succeeds. */
function reactAsFoe(foe: Adversary, difficulty: number, throwDice: DiceSource): Reacted {
  const occasion = { tags: ['reaction'] } as const;
  const edge =
    Number(hasModifier(foe, 'advantage', occasion)) -
    Number(hasModifier(foe, 'disadvantage', occasion));
  const thrown = throwDice(dice(edge === 0 ? 1 : 2, D20, 'reaction', foe.name));
  const face = totalOf(counted(keepOne(thrown, edge < 0 ? 'lowest' : 'highest')));
  const bonus = sumOf(modifiersOf(foe, ['bonus'], occasion).map((each) => termFrom(foe, each)));
  const passes = face === D20 || face + bonus >= difficulty;
  return {
    passes,
    isSpared: false,
    text: `${passes ? 'Passes' : 'Fails'} its reaction`,
    intents: [],
  };
}

export function react(
  gameState: SheetState,
  holder: Holder,
  step: StepOf<'reaction'> & { difficulty: number },
  effort: Effort,
  throwDice: DiceSource,
): Reacted {
  if (!isCharacter(holder)) return reactAsFoe(holder, step.difficulty, throwDice);

  const setup = reactionSetup(holder, step, effort);
  const plan = planRoll(gameState, holder, setup);
  const thrown = throwDuality(throwDice, setup, plan);
  const total = sumOf([...dualityTerms(thrown), ...plan.modifiers]);
  const side = dualitySide(thrown);
  const passes = succeeds(side, total, step.difficulty);
  const outcome = side === 'critical' ? 'a critical' : passes ? 'passed' : 'failed';
  return {
    passes,
    isSpared: side === 'critical',
    text: `${capitalise(plan.trait)} reaction ${total}, ${outcome}`,
    intents: [
      ...payFor(holder, plan.used, plan.experienceCosts),
      ...runAbilities(gameState, throwDice, holder.id, plan.used, { tags: plan.tags }).intents,
    ],
  };
}
