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
import { ruled } from '@/rules/core/table/rulings';
import { nameKey } from '@/rules/core/words';
import { combatantOf, combatants, type Combatant } from './combatant';
import { loseDice } from './pool';
import { TOUGHNESS_TIES } from './rulings';
import type { Resistance } from './terms';

/** CD-25. Each rung includes those below it. */
export const LADDER = [
  { from: 0, name: 'Injured', margin: '0 to 4' },
  { from: 5, name: 'Stunned', margin: '5 to 9' },
  { from: 10, name: 'Staggered', margin: '10 or more' },
];

export const rungsFor = (margin: number) =>
  LADDER.filter(({ from }) => margin >= from).map(({ name }) => name);

/** The rungs whose harm they are still bearing. */
export const rungsReached = (who: Combatant) => [
  ...(who.injuries.value > 0 ? ['Injured'] : []),
  ...(who.stunned.value > 0 ? ['Stunned'] : []),
  ...(hasCondition(who, 'Staggered') ? ['Staggered'] : []),
];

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

interface Thrown {
  use: string;
  total: number;
  natural: number | null;
  resistance: Resistance | null;
}

/** CD-22: on an attack, a natural 1 or 20 decides whatever the total. Null if the die does not decide. */
export const decidedByDie = ({ use, natural }: Pick<Thrown, 'use' | 'natural'>) =>
  use === 'attack' && (natural === 1 || natural === 20) ? natural === 20 : null;

/** CD-25: a roll against a DC or a Resistance. */
export function judgeTotals(thrown: Thrown, against: number, rulings: Record<string, string>) {
  const margin = thrown.total - against;
  const isDamage = thrown.use === 'effect' && thrown.resistance === 'toughness';
  const winsTie = !(isDamage && ruled(TOUGHNESS_TIES, rulings) === 'nothing');
  const succeeds = decidedByDie(thrown) ?? (margin > 0 || (margin === 0 && winsTie));
  return { succeeds, margin, rungs: isDamage && succeeds ? rungsFor(margin) : [] };
}
