import { afterIntents, type ActionContext, type EntryDraft } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import type { RollRef } from '@/rules/core/roll/roll-record';
import { ruled, rulingsUsed } from '@/rules/core/table/rulings';
import { modifiersOf } from '../abilities/in-play';
import { MODIFIER_KINDS } from '../abilities/modifier';
import { runAbilities } from '../abilities/running';
import { characters } from '../character/character';
import { carrying } from '../harm/strike';
import { HELP_DICE } from '../rulings';
import { tagsOfOutcome } from './aim';
import { BLAZING_DICE, dualitySide, throwDuality, withHelpCounted } from './duality-dice';
import { dualityRolls } from './duality-roll';
import { withHelpReceived } from './help';
import { RESULT_CHANGES, resultChangesIn } from './roll-options';
import { asRolled, costsOf, isLastAct, planRoll, type Setup } from './roll-plan';

interface Joining {
  parent?: RollRef;
  member?: number;
  tagTeam?: boolean;
  support?: number;
}

export function beginDuality(
  context: ActionContext,
  id: SheetId,
  declared: Setup,
  joining: Joining = {},
): EntryDraft[] {
  const pc = characters.get(context, id);
  const setup = withHelpReceived(context, pc, asRolled(pc, declared));
  const plan = planRoll(context, pc, setup, joining.support);
  const costs = costsOf(context, pc, setup, plan);
  const rulings = setup.helpers.length > 0 ? rulingsUsed(context, id, [HELP_DICE]) : {};
  const isBlazing = isLastAct(pc, setup);
  const thrown = isBlazing ? BLAZING_DICE : throwDuality(context.throwDice, setup, plan);
  const { cast, tags, using, usingName, modifiers, strike } = plan;
  const landed = tagsOfOutcome({ side: dualitySide(thrown), success: null });
  const paid = { sheets: afterIntents(context.sheets, costs) };
  const ran = runAbilities(paid, context.throwDice, id, plan.used, { tags: [...tags, ...landed] });
  const after = characters.get({ sheets: afterIntents(paid.sheets, ran.intents) }, id);
  // A grant that this roll ends still counts for its damage.
  const lapsing = modifiersOf(pc, MODIFIER_KINDS.dealing, { tags, using, usingName }).filter(
    ({ feature }) => feature.from === 'grant' && !stillIn(after.activeSpells, feature.id),
  );
  const dying = isBlazing ? [characters.on(pc).set('fate', 'dead', 'dies in glory')] : [];
  const alone = setup.reaction ? 'reaction' : 'action';
  return dualityRolls.begin(context, {
    actor: id,
    title: plan.title,
    parent: joining.parent,
    dice: withHelpCounted(thrown, ruled(HELP_DICE, rulings)),
    costs: [...costs, ...ran.intents, ...dying],
    rulings,
    state: {
      purpose: joining.tagTeam ? 'tag-team' : alone,
      member: joining.member ?? null,
      chosenSide: null,
      tags,
      using,
      modifiers,
      lateBonus: 0,
      aim: setup.aim,
      strike: strike && {
        ...strike,
        carried: carrying([...plan.applying, ...lapsing]),
        by: { id, using, usingName, tags },
      },
      usingName,
      ...(cast && { cast: strike ? { ...cast, steps: [], isOwing: false } : cast }),
      ...(ran.forTarget.length > 0 && { onHit: ran.forTarget }),
      isTurned: false,
      changes: resultChangesIn([
        ...plan.applying,
        ...modifiersOf(pc, RESULT_CHANGES, { tags, using, usingName }),
      ]),
      halved: [],
      spell: null,
      usedFeatures: [],
    },
  });
}

export const rollDuality = defineMove('roll-duality', (id: SheetId, setup: Setup) => ({
  actor: id,
  run: (context) => beginDuality(context, id, setup),
}));
