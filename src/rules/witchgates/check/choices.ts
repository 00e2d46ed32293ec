import { defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { Target } from '@/rules/core/attempt/attempt';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireName } from '@/rules/core/table/roster';
import { capitalise } from '@/rules/core/words';
import { characters, MAX_NOTCHES, type Character, type Merit } from '../character/character';
import { takeHarm, type Blow } from '../character/harm';
import { costOfUse, isWorking } from '../character/merits';
import { openRows } from '../character/miss-fortune';
import type { Attribute } from '../terms';
import { checks, outcomeOf, type Check } from './check';
import type { Choice } from './goal';

// What a player can do with a check once its dice are down.

/** Which of the choices in WG-25 and WG-26 this check calls for. */
export function choicesOpen(check: Check): Choice['type'][] {
  const { goal, choice } = check.state;
  const { result } = outcomeOf(check);
  if (choice) return [];
  if (goal.type === 'acquire') return result === 'hit' ? ['word'] : [];
  if (goal.type !== 'craft' || result === 'hit') return [];
  return result === 'glance' ? ['drawback', 'fewer-uses'] : ['salvage'];
}

function checked(check: Check, choice: Choice): Choice {
  if (!choicesOpen(check).includes(choice.type)) refuse('This roll does not offer that choice.');
  switch (choice.type) {
    case 'word':
      return { ...choice, word: choice.word.trim() || refuse('Type a descriptive word.') };
    case 'drawback':
      return { ...choice, text: choice.text.trim() || refuse('Say what the drawback is.') };
    case 'salvage':
      return { ...choice, id: itemIn(check.state.spent, choice.id, 'esoteric').id };
    case 'fewer-uses':
      return choice;
  }
}

export const choose = defineRollMove('choose', (record, choice: Choice) =>
  checks.change(record, (check) => ({ state: { ...check.state, choice: checked(check, choice) } })),
);

export const aimAttack = defineRollMove('aim-attack', (record, target: Target) =>
  checks.change(record, ({ state }) =>
    state.goal.type === 'attack'
      ? { state: { ...state, goal: { ...state.goal, targets: [target] } } }
      : refuse('Only an attack has a target.'),
  ),
);

/** WG-8 */
export const moveNotch = defineRollMove('move-notch', (record, missUnder: Attribute) =>
  checks.change(record, (check, context) => {
    if (outcomeOf(check).result !== 'miss') refuse('Only a miss marks a notch.');
    if (!openRows(characters.get(context, check.actor)).includes(missUnder)) {
      refuse(`${capitalise(missUnder)} already has ${MAX_NOTCHES} notches. Pick another.`);
    }
    return { state: { ...check.state, plan: { ...check.state.plan, missUnder } } };
  }),
);

/** WG-28 */
export const aspectFromSpare = defineRollMove('aspect-from-spare', (record, typed: string) =>
  checks.change(record, (check) => {
    if (outcomeOf(check).sparesLeft < 1) refuse('This roll has no spare hit or glance left.');
    const aspects = [...check.state.aspects, requireName(typed, 'aspect')];
    return { state: { ...check.state, aspects } };
  }),
);

/** Offered after the throw too, so that a temporary merit's box is not wasted on a hit or a miss. */
export const expertToolsFor = (pc: Character, check: Check): Merit[] =>
  outcomeOf(check).result === 'glance' && !check.state.choice
    ? pc.merits.filter(
        (merit) =>
          isWorking(merit) &&
          merit.benefits.includes('expert-tool') &&
          (!merit.fuelled || pc.esoterics.length > 0),
      )
    : [];

export const expertFuel = ({ esoterics }: Character) => esoterics[0]?.id ?? null;

export const applyExpertTool = defineRollMove('apply-expert-tool', (record, meritId: string) =>
  checks.change(record, (check, context) => {
    const pc = characters.get(context, check.actor);
    const merit = itemIn(expertToolsFor(pc, check), meritId, 'Expert Tool');
    const { plan } = check.state;
    return {
      state: { ...check.state, plan: { ...plan, drawn: [...plan.drawn, 'expert-tool'] } },
      costs: costOfUse(pc, merit, 1, expertFuel(pc)),
    };
  }),
);

/** Anything short of a hit brings the position's trouble. */
export const bringsTrouble = (check: Check) =>
  outcomeOf(check).result !== 'hit' && check.state.plan.position !== 'none';

/** The harm that a check's trouble brings, which is taken once. */
export const takeTrouble = defineRollMove('take-trouble', ({ id, actor, thread }, blow: Blow) => ({
  actor,
  thread,
  run: (context) => {
    if (!bringsTrouble(checks.get(context, id))) refuse('That check brings no trouble.');
    if (context.dependents.length > 0) refuse('The harm from that check has been taken.');
    return takeHarm(actor, blow)
      .run(context)
      .map((draft) => ({ ...draft, dependsOn: [thread] }));
  },
}));
