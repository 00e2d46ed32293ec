import { action, isSheetEffect, type Action, type Intent } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { quietly, requireRoom } from '@/rules/core/sheet/tracks';
import { characters, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { tokenLimit } from '../character/derived';
import { tableOf } from '../gm/table';
import { withSlotsFitted } from './applying';
import { payFear, payHope, payStress, spendHeld } from './costs';
import type { Piece } from './feature-text';
import { endEverywhere, requireHolder } from './grants';
import { featuresOf } from './in-play';
import type { InPlay } from './played';
import { recover } from './recovery';

// Tokens, held dice, costs and lasting effects, changed by hand.

function onFeature(
  id: SheetId,
  featureId: string,
  change: (pc: Character, feature: InPlay) => { title: string; intents: Intent[] },
): Action {
  return action(id, 'feature', (context) => {
    const pc = characters.get(context, id);
    return change(pc, itemIn(featuresOf(pc), featureId, 'feature'));
  });
}

export const adjustTokens = defineMove(
  'adjust-tokens',
  (id: SheetId, featureId: string, by: number) =>
    action(id, 'feature', (context) => {
      const holder = requireHolder(context, id);
      const feature = itemIn(featuresOf(holder), featureId, 'feature');
      requireRoom(
        { ...feature.tokens, limit: tokenLimit(holder, feature) },
        by,
        holder.name,
        `on ${feature.name}`,
      );
      return {
        title: `${feature.name} ${signed(by)}`,
        intents: [quietly(characters.on(holder).item('features', feature).add('tokens', by))],
      };
    }),
);

/** For Hope, or for a use that the sheet cannot see. */
export const spendHeldDie = defineMove(
  'spend-held-die',
  (id: SheetId, featureId: string, face: number, forHope: boolean) =>
    onFeature(id, featureId, (pc, feature) => {
      requireAble(pc);
      return {
        title: `${feature.name}: spent the ${face}`,
        intents: [
          ...spendHeld(pc, feature, [face]),
          ...recover(pc, 'gain-hope', forHope ? face : 0),
        ],
      };
    }),
);

/** A cost that was tapped in a feature's text. */
export const payWrittenCost = defineMove(
  'pay-written-cost',
  (id: SheetId, name: string, { resource, amount }: NonNullable<Piece['cost']>) =>
    action(id, 'feature', (context) => {
      const pc = characters.get(context, id);
      requireAble(pc);
      const pay = resource === 'hope' ? payHope : payStress;
      return { title: `Paid for ${name}`, intents: pay(pc, amount, name) };
    }),
);

/** DH-16: the caster may always end a spell. The GM may end a temporary one, for a Fear. */
export const endSpell = defineMove(
  'end-spell',
  (id: SheetId, spellId: string, by: 'caster' | 'gm') =>
    action(id, 'spell', (context) => {
      const holder = requireHolder(context, id);
      const { name, duration, grant } = itemIn(holder.activeSpells, spellId, 'spell');
      if (grant?.isPermanent) refuse(`${name} is permanent. Undo takes the choice back.`);
      // The title says that it ended.
      const ended = endEverywhere(context, holder, name).map((intent) =>
        isSheetEffect(intent) && intent.effect.sheet === id && intent.wording === `${name} ended`
          ? quietly(intent)
          : intent,
      );
      const intents = withSlotsFitted(context, id, ended);
      if (by === 'gm') {
        if (duration !== 'temporary') refuse(`${name} is not temporary.`);
        const table = tableOf(context, holder) ?? refuse(`${holder.name} is not at a table.`);
        intents.push(...payFear(table, 1, `Ending ${name}`));
      }
      return { title: `${name} ended`, intents };
    }),
);
