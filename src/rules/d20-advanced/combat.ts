import type { SheetState } from '@/rules/core/action/action';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { dice } from '@/rules/core/dice/dice';
import { sumOf } from '@/rules/core/numbers';
import { defineInitiative } from '@/rules/core/roll/initiative';
import { gainCondition, hasCondition, loseCondition } from '@/rules/core/sheet/conditions';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { quietly } from '@/rules/core/sheet/tracks';
import { combatOf, guestsOf } from '@/rules/core/table/combat';
import { defineTurns } from '@/rules/core/table/turns';
import { npcs } from './building';
import {
  characters,
  combatants,
  combatantsAt,
  isDown,
  npcSheets,
  type Combatant,
} from './combatant';
import { actionsFor, resistanceSkill } from './numbers';
import { lapsePlan } from './planning';
import { loseDice } from './pool';

const initiativeRolls = defineInitiative('initiative');

const initiativeTerms = (who: Combatant) => resistanceSkill(who, 'reflex');

const setActions = (who: Combatant, count: number) =>
  quietly(combatants.on(who).add('actions', count - who.actions.value));

export const turns = defineTurns<Combatant>({
  fighters: (gameState, { id }) => combatantsAt(gameState, id),
  // CD-21.
  tiebreak: (who) => sumOf(initiativeTerms(who)),
  isOut: (who) => hasCondition(who, 'Dead'),
  join: (context, who, parent) =>
    initiativeRolls.roll(context, who.id, {
      specs: dice(1, 20, 'initiative', who.name),
      terms: initiativeTerms(who),
      parent,
      // CD-2, CD-24. A character who walked out of another combat brings no dice from it.
      gains: [
        combatants.on(who).add('combatDice', 1 - who.combatDice.value),
        quietly(gainCondition(who, 'Flat-Footed')),
      ],
    }),
  // CD-1, CD-29.
  leave: (who) => [
    ...loseDice(who, who.combatDice.value),
    combatants.on(who).set('initiative', null),
    combatants.on(who).set('plan', null),
    combatants.on(who).set('readiedPlan', null),
    setActions(who, 0),
    quietly(combatants.on(who).add('stunned', -who.stunned.value)),
    ...['Flat-Footed', 'Surprised'].flatMap((name) => loseCondition(who, name)).map(quietly),
  ],
  startRound: lapsePlan,
  startTurn: (who) => [
    setActions(who, actionsFor(who)),
    combatants.on(who).set('stunServed', who.stunned.value),
    ...loseCondition(who, 'Flat-Footed'),
  ],
  // CD-27.
  endTurn: (who) => [setActions(who, 0), combatants.on(who).add('stunned', -who.stunServed)],
});

export const publicFoes = definePublicFoes(npcs.at, (npc, gameState) => ({
  conditions: [
    ...(npc.injuries.value > 0 ? ['Injured'] : []),
    ...(npc.stunned.value > 0 ? ['Stunned'] : []),
    ...npc.conditions.map(({ name }) => name),
  ],
  place: turns.placeOf(gameState, npc),
  isDown: isDown(npc),
}));

function sidesAt(
  gameState: SheetState,
  who: Combatant,
): [enemies: NamedSheet[], allies: NamedSheet[]] {
  const combat = combatOf(gameState, who.id);
  const party = [...characters.inLog(gameState, combat.log), ...guestsOf(combat)];
  const foes = publicFoes
    .at(gameState, combat.id)
    .filter(({ conditions }) => !conditions.includes('Dead'));
  return npcSheets.find(gameState, who.id) ? [party, foes] : [foes, party];
}

export const enemiesOf = (gameState: SheetState, who: Combatant) => sidesAt(gameState, who)[0];

/** Those who can be attacked, with the other side first. */
export const targetsFor = (gameState: SheetState, who: Combatant): NamedSheet[] =>
  sidesAt(gameState, who)
    .flat()
    .filter(({ id }) => id !== who.id);
