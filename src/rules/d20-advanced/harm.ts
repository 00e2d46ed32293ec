import { action, type SheetEffect } from '@/rules/core/action/action';
import { defineMove, type Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import {
  gainCondition,
  hasCondition,
  loseCondition,
  setCondition,
} from '@/rules/core/sheet/conditions';
import { isInCombat } from '@/rules/core/table/combat';
import { nameKey } from '@/rules/core/words';
import { combatantOf, combatants, type Combatant } from './combatant';
import { loseDice } from './pool';

/** CD-25. Each rung includes those below it. */
export const LADDER = [
  { from: 0, name: 'Injured', margin: '0 to 4' },
  { from: 5, name: 'Stunned', margin: '5 to 9' },
  { from: 10, name: 'Staggered', margin: '10 or more' },
];

export const rungsFor = (margin: number) =>
  LADDER.filter(({ from }) => margin >= from).map(({ name }) => name);

/** CD-9, CD-28: half the pool, rounded up. Staggered again with none left is Helpless. */
function stagger(who: Combatant): SheetEffect[] {
  const { value: pool } = who.combatDice;
  const loss = loseDice(who, Math.ceil(pool / 2));
  if (!hasCondition(who, 'Staggered')) return [gainCondition(who, 'Staggered'), ...loss];
  return pool === 0 ? [gainCondition(who, 'Helpless')] : loss;
}

export function suffer(who: Combatant, rungs: readonly string[]): SheetEffect[] {
  return [
    ...(rungs.includes('Injured') ? [combatants.on(who).add('injuries', 1)] : []),
    ...(rungs.includes('Stunned') ? [combatants.on(who).add('stunned', 1)] : []),
    ...(rungs.includes('Staggered') ? stagger(who) : []),
  ];
}

export const becomeStaggered = defineMove('become-staggered', (id: SheetId) =>
  action(id, 'condition', (context) => ({
    title: 'Staggered',
    intents: stagger(combatantOf(context, id)),
  })),
);

/** By hand, Staggered costs its dice too. */
export const toggleCondition = (id: SheetId, name: string, present: boolean): Move =>
  present && nameKey(name) === 'staggered' ? becomeStaggered(id) : setCondition(id, name, present);

/** CD-29. */
export const fullRest = defineMove('full-rest', (id: SheetId) =>
  action(id, 'rest', (context) => {
    const who = combatantOf(context, id);
    if (isInCombat(context, id)) refuse('End the combat first.');
    return {
      title: 'Full rest',
      intents: [
        combatants.on(who).add('injuries', -who.injuries.value),
        combatants.on(who).add('stunned', -who.stunned.value),
        ...['Staggered', 'Helpless'].flatMap((name) => loseCondition(who, name)),
      ],
    };
  }),
);
