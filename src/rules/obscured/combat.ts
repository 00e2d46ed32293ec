import { inTurn, type ActionContext, type SheetEffect } from '@/rules/core/action/action';
import { targetOf } from '@/rules/core/attempt/attempt';
import { definePublicFoes } from '@/rules/core/attempt/public-foes';
import { dice } from '@/rules/core/dice/dice';
import { formulaOf } from '@/rules/core/dice/notation';
import { defineInitiative } from '@/rules/core/roll/initiative';
import { roomOn } from '@/rules/core/sheet/sheet';
import { quietly } from '@/rules/core/sheet/tracks';
import { defineTurns } from '@/rules/core/table/turns';
import { loseActions } from './actions';
import { damageRolls } from './attempts';
import { creatures, creaturesAt, horrorSheets, isHunter, isOut, type Creature } from './creature';
import { horrors } from './horror';
import { paceTerms } from './numbers';
import { statusesOf } from './status-table';
import { ageStatuses, endTimedStatuses, tickStatuses } from './statuses';

const paceRolls = defineInitiative('pace');

const closeTurn = (creature: Creature): SheetEffect[] => [
  ...loseActions(creature),
  creatures.on(creature).set('isSprinting', false),
  ...ageStatuses(creature),
];

/** OB-25. */
const renewReactions = (creature: Creature) =>
  isHunter(creature)
    ? []
    : [quietly(horrorSheets.on(creature).add('reactions', roomOn(creature.reactions)))];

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
  leave: (creature) => [
    creatures.on(creature).set('initiative', null),
    ...closeTurn(creature),
    ...endTimedStatuses(creature),
    ...renewReactions(creature),
    creatures.on(creature).add('cover', -creature.cover.value),
  ],
  startRound: renewReactions,
  // A status only bars the use of these, so they are there if it ends in time.
  startTurn: (creature) => {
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
