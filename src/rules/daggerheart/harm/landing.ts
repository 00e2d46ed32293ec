import { tell, type Intent, type SheetState } from '@/rules/core/action/action';
import { type DiceSource, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { capitalise, dotted } from '@/rules/core/words';
import type { Branches, Step, StepOf } from '../abilities/ability';
import { applyStep, inSequence, moveTrack, withSlotsFitted } from '../abilities/applying';
import { holderOf, type Holder } from '../abilities/grants';
import { tagsWhere, type Tag } from '../abilities/modifier';
import { tagsOfState } from '../abilities/running';
import { describeSteps } from '../abilities/wording/steps';
import { isCharacter, isVulnerable } from '../character/conditions';
import { describeWound, harmToAdversary, withFall, woundAdversary } from './foe-harm';
import { describeHarm, harmToCharacter, tagsOfHarm, woundCharacter, type Blow } from './harm';
import { react, type Effort } from './reaction-roll';

// An ability's steps on one of its targets, where that target's sheet is.

export interface Landing {
  source: SheetId;
  steps: readonly Step[];
  /** The main damage, and what the target puts between it and them. */
  blow: Blow;
  /** For a reaction with no Difficulty of its own. */
  total: number;
  /** What is true of the roll that it follows. */
  tags: readonly Tag[];
  effort?: Effort;
}

/** The dice of an earlier answer stand, so that a changed roll does not throw them again. */
export function reusing(earlier: readonly Die[], throwDice: DiceSource) {
  const dice: Die[] = [];
  const source: DiceSource = (specs) => {
    const kept = earlier.slice(dice.length, dice.length + specs.length);
    const fits =
      kept.length === specs.length && kept.every(({ sides }, at) => sides === specs[at]?.sides);
    const thrown = fits ? kept : throwDice(specs);
    dice.push(...thrown);
    return thrown;
  };
  return { dice, source };
}

export function blowFrom(blow: Blow, { share, amount, type, isDirect }: StepOf<'damage'>): Blow {
  if (share)
    return { ...blow, amount: share === 'half' ? Math.ceil(blow.amount / 2) : blow.amount };
  return {
    ...blow,
    amount: amount.amount ?? 0,
    type: type ?? blow.type,
    direct: isDirect,
    faces: [],
  };
}

function wound(gameState: SheetState, holder: Holder, blow: Blow, throwDice: DiceSource) {
  if (isCharacter(holder)) {
    const harm = harmToCharacter(gameState, holder, blow, throwDice);
    return {
      harm,
      text: describeHarm(blow, harm),
      intents: woundCharacter(gameState, holder, harm, throwDice),
    };
  }
  const harm = harmToAdversary(gameState, holder, blow, throwDice);
  if (blow.isNonlethal) {
    const intents = moveTrack(gameState, holder, { does: 'mark', track: 'stress' }, harm.hp);
    return { harm: { ...harm, hp: 0 }, text: `${harm.severity}, ${harm.hp} Stress`, intents };
  }
  return {
    harm,
    text: describeWound(holder, harm),
    intents: woundAdversary(gameState, holder, harm, throwDice),
  };
}

export function land(
  gameState: SheetState,
  target: SheetId,
  landing: Landing,
  throwDice: DiceSource,
) {
  const lines: string[] = [];
  let blowTags: Tag[] = [];
  let marked = 0;

  function take(now: SheetState, step: Step): Intent[] {
    const holder = holderOf(now, target);
    if (!holder) return [];
    const branch = (passes: boolean, { success, failure }: Branches) =>
      inSequence(now, passes ? success : failure, take);
    if (step.does === 'damage') {
      const { harm, text, intents } = wound(now, holder, blowFrom(landing.blow, step), throwDice);
      blowTags = tagsOfHarm(harm, holder);
      marked += harm.hp;
      lines.push(text);
      return intents;
    }
    if (step.does === 'if') {
      const tags = [
        ...landing.tags,
        ...blowTags,
        ...tagsWhere({ 'vulnerable-target': isVulnerable(holder) }),
        ...tagsOfState(holder),
      ];
      return branch(
        step.on.every((tag) => tags.includes(tag)),
        step,
      );
    }
    if (step.does === 'reaction') {
      const difficulty = step.difficulty ?? landing.total;
      const { passes, isSpared, text, intents } = react(
        now,
        holder,
        { ...step, difficulty },
        landing.effort ?? {},
        throwDice,
      );
      lines.push(text);
      return [...intents, ...(isSpared ? [] : branch(passes, step))];
    }
    const intents = applyStep(now, holder, step, landing.source, {
      user: null,
      scope: { marked },
      throwDice,
    });
    lines.push(capitalise(describeSteps([step], 'bare')));
    return (
      intents ?? (step.does === 'remind' ? [] : [tell(holder.name, describeSteps([step], 'bare'))])
    );
  }

  const taken = inSequence(gameState, landing.steps, take);
  const intents = withFall(gameState, target, withSlotsFitted(gameState, target, taken), throwDice);
  return { intents, text: dotted(...lines), tags: blowTags, marked };
}
