import type { Intent, SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireName } from '@/rules/core/table/roster';
import { characters, type Character } from '../character/character';
import { requireInScene } from '../character/merits';
import { loseConcentration, progressOn, workInHand } from '../character/tasks';
import { putAspect } from '../gm/aspects';
import { EFFECTS } from '../terms';
import { attackTitle, strikeAloud } from './attack';
import { crafted, prepareCraft } from './craft';
import type { Goal, GoalOf, Outcome, Prepared } from './goal';
import { prepareRestore, restored } from './restore';

// Each goal has something to pay first, and something to show for it after.

/** Refuses a goal that cannot be attempted. */
export function prepare(gameState: SheetState, pc: Character, goal: Goal): Prepared {
  // WG-19: they can still recover, craft and seek, and be made to roll.
  if (goal.type === 'attack' || goal.type === 'aspect') requireInScene(pc);
  const titled = (title: string | null) => ({ title, spent: [] });
  switch (goal.type) {
    case 'act':
      return titled(null);
    case 'attack':
      return titled(attackTitle(goal));
    case 'craft':
      return prepareCraft(gameState, pc, goal);
    case 'restore':
      return prepareRestore(gameState, pc, goal);
    case 'acquire':
      return titled(`Seek ${goal.name.trim() || refuse('Say what you are looking for.')}`);
    case 'aspect':
      return titled(`Create ${requireName(goal.name, 'aspect')}`);
    case 'progress':
      return titled(`Work on ${itemIn(workInHand(gameState, pc), goal.id, 'task').name}`);
    case 'concentrate':
      return titled(`Keep ${pc.concentration ?? refuse(`${pc.name} is not concentrating.`)}`);
  }
}

/** WG-25: a hit lets the player add a word. */
function acquired(pc: Character, goal: GoalOf<'acquire'>, { itemId, choice }: Outcome): Intent {
  const name = `${choice?.type === 'word' ? choice.word : ''} ${goal.name.trim()}`.trim();
  return characters.on(pc).put(goal.list, { id: itemId, name }, `found ${name}`);
}

export function achieve(
  gameState: SheetState,
  pc: Character,
  goal: Goal,
  outcome: Outcome,
): Intent[] {
  const { result, plan, itemId } = outcome;
  if (goal.type === 'craft') return crafted(gameState, pc, goal, outcome);
  if (goal.type === 'concentrate') return result === 'miss' ? loseConcentration(pc) : [];
  if (result === 'miss') return [];
  switch (goal.type) {
    case 'act':
      return [];
    case 'attack':
      return strikeAloud(gameState, pc, goal, outcome);
    case 'restore':
      return [restored(gameState, pc, goal, outcome)];
    case 'acquire':
      return [acquired(pc, goal, outcome)];
    case 'aspect':
      return putAspect(gameState, pc.id, { id: itemId, name: goal.name.trim() });
    case 'progress':
      return progressOn(gameState, pc, goal.id, EFFECTS.indexOf(plan.effect));
  }
}

/** WG-20: lengthy tasks and reflexes take none of a scene's spotlight. */
export const takesSpotlight = ({ type }: Goal) => ['act', 'attack', 'aspect'].includes(type);
