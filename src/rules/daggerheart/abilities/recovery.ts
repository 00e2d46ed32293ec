import * as v from 'valibot';
import type { ActionContext, EntryDraft, Intent, SheetEffect } from '@/rules/core/action/action';
import { facesOf, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { defineRoll } from '@/rules/core/roll/roll';
import { listed } from '@/rules/core/words';
import { characters, type Character } from '../character/character';
import { armorOf } from '../character/derived';
import { endAt } from './grants';
import { wornArmor } from './in-play';

export const RECOVERIES = ['clear-hp', 'clear-stress', 'clear-armor', 'gain-hope'] as const;
export type Recovery = (typeof RECOVERIES)[number];

/** Marks beyond the Armor Score, such as a stowed shield's, go with the next repair and do not use it up. */
export function markArmorSlots(pc: Character, slots: number): SheetEffect {
  const armor = wornArmor(pc);
  const beyond = (armor?.marks ?? pc.unarmoredMarks).value - armorOf(pc).value;
  const by = slots < 0 ? slots - beyond : slots;
  return armor
    ? characters.on(pc).item('armors', armor).add('marks', by)
    : characters.on(pc).add('unarmoredMarks', by);
}

/** DH-23: any change to HP ends the respite after a death move. */
export const facingDeathAgain = (pc: Character): Intent[] =>
  pc.hasFacedDeath ? [characters.on(pc).set('hasFacedDeath', false)] : [];

/** DH-23: clearing an HP wakes the unconscious. */
export const waking = (pc: Character): Intent[] => [
  ...(pc.fate === 'unconscious' ? [characters.on(pc).set('fate', 'alive', 'wakes')] : []),
  ...facingDeathAgain(pc),
  ...endAt(pc, ['hp-cleared']),
];

export function recover(pc: Character, recovery: Recovery, amount: number): Intent[] {
  if (amount <= 0) return [];
  const { add } = characters.on(pc);
  switch (recovery) {
    case 'clear-hp':
      return [add('hp', -amount), ...waking(pc)];
    case 'clear-stress':
      return [
        add('stress', -amount),
        ...(pc.stress.value > 0 ? endAt(pc, ['stress-cleared']) : []),
      ];
    case 'clear-armor':
      return [markArmorSlots(pc, -amount)];
    case 'gain-hope':
      return [add('hope', amount)];
  }
}

/** Dice that were rolled on the way to something else, such as a potion's or a rest's. */
export const sideRolls = defineRoll({
  id: 'side',
  state: v.object({ verdict: v.string() }),
  read: ({ state }) => state,
});

/** One entry draft, shown as a roll if any dice were thrown for it. */
export function draftWithDice(
  context: ActionContext,
  actor: SheetId,
  title: string,
  dice: Die[],
  intents: Intent[],
): EntryDraft[] {
  if (dice.length === 0) return [{ type: 'feature', actor, title, intents }];
  const verdict = `Rolled ${listed(facesOf(dice).map(String))}`;
  return sideRolls.begin(context, { actor, title, dice, costs: intents, state: { verdict } });
}
