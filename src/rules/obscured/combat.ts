import { inTurn, type ActionContext, type SheetEffect } from '@/rules/core/action/action';
import { targetOf } from '@/rules/core/attempt/attempt';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { dice } from '@/rules/core/dice/dice';
import { formulaOf } from '@/rules/core/dice/notation';
import { defineInitiative } from '@/rules/core/roll/initiative';
import { roomOn } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { defineTurns } from '@/rules/core/table/turns';
import { damageRolls } from './attempts';
import { creatures, creaturesAt, horrorSheets, isHunter, isOut, type Creature } from './creature';
import { horrors } from './horror';
import { paceTerms } from './numbers';
import { statusesOf } from './status-table';
import { tickStatuses } from './statuses';

const paceRolls = defineInitiative('pace');

function closeTurn(creature: Creature): SheetEffect[] {
  const sheet = creatures.on(creature);
  return [
    sheet.add('actions', -1),
    sheet.add('bonusActions', -1),
    sheet.set('isSprinting', false),
  ].map(quietly);
}

export const turns = defineTurns<Creature>({
  fighters: (gameState, { id }) => creaturesAt(gameState, id),
  // OB-17.
  tiebreak: ({ scores }) => scores.awareness,
  isOut,
  join: (context, creature, parent) =>
    paceRolls.roll(context, creature.id, {
      specs: dice(2, 10, 'pace', creature.name),
      terms: paceTerms(creature),
      parent,
    }),
  leave: (creature) => [creatures.on(creature).set('initiative', null), ...closeTurn(creature)],
  startRound: (creature) =>
    isHunter(creature)
      ? []
      : [quietly(horrorSheets.on(creature).add('reactions', roomOn(creature.reactions)))],
  startTurn: (creature) => {
    if (statusesOf(creature).some(({ stopsActions }) => stopsActions)) return [];
    const sheet = creatures.on(creature);
    return [sheet.add('actions', 1), sheet.add('bonusActions', 1)].map(quietly);
  },
  // OB-22: ongoing damage.
  rollAtStart: (context, creature, parent) => {
    const steps = statusesOf(creature).map(({ name, damage }) => (now: ActionContext) => {
      if (!damage) return [];
      const blow = {
        formula: formulaOf(1, damage.sides),
        kind: damage.type,
        targets: [targetOf(creature)],
      };
      return damageRolls.deal(now, { actor: creature.id, title: name, blow, parent });
    });
    return inTurn(context, ...steps);
  },
  endTurn: (creature) => [...closeTurn(creature), ...tickStatuses(creature)],
});

export const publicFoes = definePublicFoes(horrors.at, (horror, gameState) => ({
  conditions: horror.statuses.map(({ name }) => name),
  place: turns.placeOf(gameState, horror),
  isDown: isOut(horror),
}));
