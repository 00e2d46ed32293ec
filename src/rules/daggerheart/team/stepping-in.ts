import { action, afterIntents, type ActionContext, type Intent } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import type { Step, Trigger } from '../abilities/ability';
import { thrownModifier } from '../abilities/binding';
import { canPayFor, markReacted, payFor } from '../abilities/costs';
import { abilitiesOffered, applyingOf, type Occasion, type Usable } from '../abilities/in-play';
import { runAbilities } from '../abilities/running';
import type { Prompting } from '../abilities/use-feature';
import { grant } from '../abilities/write';
import { characters, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { NO_BLOW } from '../harm/attempt-data';
import { land } from '../harm/landing';
import { applyToRoll } from '../roll/after-roll';
import { dualityRolls, occasionOf, type DualityRoll } from '../roll/duality-roll';

// Abilities that change an ally's roll, or the damage that an ally takes.

export const usableOn = (pc: Character, event: string, occasion: Occasion & { at: Trigger }) =>
  abilitiesOffered(pc, occasion).filter(
    (usable) =>
      (!usable.feature.answered.includes(event) || usable.face !== undefined) &&
      canPayFor(pc, usable),
  );

const requireOffered = (
  pc: Character,
  event: string,
  occasion: Occasion & { at: Trigger },
  key: string,
) => {
  requireAble(pc);
  return (
    usableOn(pc, event, occasion).find((each) => each.key === key) ??
    refuse(`${pc.name} can no longer do that.`)
  );
};

/** Steps for an ally land here, since every device has the characters' sheets. */
const landOn = (
  context: ActionContext,
  before: Intent[],
  source: SheetId,
  ally: SheetId,
  steps: readonly Step[],
) => [
  ...before,
  ...land(
    { sheets: afterIntents(context.sheets, before) },
    ally,
    { source, steps, blow: NO_BLOW, total: 0, tags: [] },
    context.throwDice,
  ).intents,
];

const nameWithOwner = (pc: Character, usable: Usable) => `${pc.name}’s ${usable.name}`;

export const afterAlly = (roll: DualityRoll) =>
  ({ at: 'ally-rolled', tags: occasionOf(roll).tags }) as const;

export const lendToRoll = defineRollMove('lend-to-roll', (record, helper: SheetId, key: string) =>
  dualityRolls.change(record, (roll, context) => {
    const pc = characters.get(context, helper);
    const usable = requireOffered(pc, roll.id, afterAlly(roll), key);
    const { costs, forTarget, dice, state } = applyToRoll(context, roll, pc, usable);
    const paid = [...markReacted(pc, usable, roll.id), ...costs];
    const lent = unique([...(state.lent ?? []), nameWithOwner(pc, usable)]);
    return {
      dice,
      state: { ...state, lent },
      costs: landOn(context, paid, helper, roll.actor, forTarget),
    };
  }),
);

/** Its modifiers go to the ally, and wait there for the damage. */
export const shieldAlly = defineMove(
  'shield-ally',
  (id: SheetId, key: string, ally: SheetId, prompting: Prompting) =>
    action(id, 'feature', (context) => {
      const { event, tags = [] } = prompting;
      const { throwDice } = context;
      const pc = characters.get(context, id);
      const usable = requireOffered(pc, event, { at: 'ally-taking', tags }, key);
      const passives = applyingOf(pc, usable)
        .filter(({ modifier }) => modifier.does !== 'intercept')
        .map(({ modifier, scope }) => thrownModifier({ user: pc, scope, throwDice }, modifier));
      const costs = [...markReacted(pc, usable, event), ...payFor(pc, [usable])];
      const ran = runAbilities(
        { sheets: afterIntents(context.sheets, costs) },
        throwDice,
        id,
        [usable],
        prompting,
      );
      const name = nameWithOwner(pc, usable);
      const earlier =
        characters.get(context, ally).activeSpells.find((each) => each.name === name)?.grant
          ?.passives ?? [];
      const shield =
        passives.length > 0 ? [grant(name, 'hit', { passives: [...earlier, ...passives] })] : [];
      return {
        title: `Used ${usable.name}`,
        intents: landOn(context, [...costs, ...ran.intents], id, ally, [
          ...shield,
          ...ran.forTarget,
        ]),
      };
    }),
);
