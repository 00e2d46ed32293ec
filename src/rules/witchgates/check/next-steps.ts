import {
  aimStep,
  groupStep,
  moveStep,
  offered,
  type NextStep,
  type StepState,
} from '@/rules/core/roll/next-step';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import type { Named } from '@/rules/core/sheet/schema';
import { capitalise, listed } from '@/rules/core/words';
import { characters, rowOf, type Character, type Merit } from '../character/character';
import { openRows } from '../character/miss-fortune';
import { ATTRIBUTES } from '../terms';
import { checks, outcomeOf, type Check } from './check';
import {
  aimAttack,
  applyExpertTool,
  aspectFromSpare,
  bringsTrouble,
  choicesOpen,
  choose,
  expertFuel,
  expertToolsFor,
  moveNotch,
} from './choices';
import { trackOfDesign } from './craft';
import { priceOfUse } from './price';
import { targetsAt } from './tidy';

/** WG-6: the harm that a check's trouble brings. */
export interface TroubleForm {
  type: 'trouble';
}

function choiceSteps(record: RollRecord, check: Check): NextStep[] {
  const open = choicesOpen(check);
  const { goal, spent } = check.state;
  const isLastBox = goal.type === 'craft' && trackOfDesign(goal.design, check.rulings).boxes === 1;
  const fewerUses = `Or with fewer uses${isLastBox ? ': it has only one, which it keeps' : ''}`;
  const salvage = ({ id, name }: Named) =>
    moveStep(`Salvage ${name}`, choose(record, { type: 'salvage', id }), { weight: 'main' });
  return offered(
    open.includes('word') && {
      kind: 'text',
      label: 'Add a descriptive word',
      submit: 'Add word',
      move: (word) => choose(record, { type: 'word', word }),
    },
    open.includes('drawback') && {
      kind: 'text',
      label: 'Make it with a drawback',
      submit: 'Add drawback',
      move: (text) => choose(record, { type: 'drawback', text }),
    },
    open.includes('fewer-uses') &&
      moveStep(fewerUses, choose(record, { type: 'fewer-uses' }), { weight: 'main' }),
    open.includes('salvage') && groupStep('Salvage one esoteric', spent.map(salvage)),
  );
}

/** WG-8 */
function notchStep({ thread }: StepState, record: RollRecord, pc: Character): NextStep {
  const marked = ATTRIBUTES.find((attribute) =>
    thread.changes.some(({ track, by = 0 }) => track === rowOf(attribute) && by > 0),
  );
  if (!marked) return { kind: 'note', label: 'Every notch is marked, so this one is lost.' };
  const rows = ATTRIBUTES.filter((row) => row === marked || openRows(pc).includes(row));
  return {
    kind: 'choice',
    label: 'Mark the notch under',
    options: rows.map((row) => ({
      label: capitalise(row),
      isChosen: row === marked,
      move: moveNotch(record, row),
    })),
  };
}

function expertCost(pc: Character, merit: Merit): string | undefined {
  const price = priceOfUse(pc, merit, 1, expertFuel(pc));
  return price.length > 0 ? `Spends ${listed(price)}` : undefined;
}

export function nextSteps(state: StepState, record: RollRecord): NextStep<TroubleForm>[] {
  const pc = characters.find(state, record.actor);
  if (!checks.is(record) || !pc) return [];
  const check = checks.parse(record);
  const { result, sparesLeft } = outcomeOf(check);
  const { goal } = check.state;
  const isUnaimed = goal.type === 'attack' && goal.targets.length === 0 && !goal.target;
  return offered<TroubleForm>(
    ...choiceSteps(record, check),
    result === 'miss' && record.stage === 'settled' && notchStep(state, record, pc),
    ...expertToolsFor(pc, check).map((merit) =>
      moveStep(`Make it a hit with ${merit.name}`, applyExpertTool(record, merit.id), {
        sign: 'tool',
        detail: expertCost(pc, merit),
      }),
    ),
    isUnaimed &&
      result !== 'miss' &&
      aimStep(targetsAt(state, pc), (foe) => aimAttack(record, foe)),
    sparesLeft > 0 && {
      kind: 'text',
      opener: 'Spend a spare',
      label: 'Aspect',
      submit: 'Add aspect',
      move: (name) => aspectFromSpare(record, name),
    },
    bringsTrouble(check) &&
      state.dependents.length === 0 && { kind: 'form', form: { type: 'trouble' } },
  );
}
