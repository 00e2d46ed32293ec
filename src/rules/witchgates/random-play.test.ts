import { test } from 'vitest';
import { targetOf } from '@/rules/core/attempt/attempt';
import { times } from '@/rules/core/numbers';
import { expectExactUndo } from '@/testing/exact-undo';
import { expectSameWhenLinked, expectSecretsToStay } from '@/testing/linked-fights';
import {
  answerAtRandom,
  coreMoves,
  offeredStep,
  plainSceneMove,
  sheetsOfKind,
  someOf,
} from '@/testing/random-moves';
import { checkRandomPlay } from '@/testing/random-play';
import { witchgates } from '.';
import { sendHarm } from './attempts';
import {
  addProject,
  finishProject,
  investNotches,
  investXp,
  logPhrase,
  train,
} from './character/advancement';
import { characters } from './character/character';
import { addFind, handOver } from './character/esoterics';
import { giveMerit } from './character/giving';
import { addInjury, adjustInjury, takeHarm } from './character/harm';
import { clearBurn, drawOnMerit, isWorking, markMerit } from './character/merits';
import { flashBack, lendNotch } from './character/miss-fortune';
import { completeOrder, defaultOnOrder, giveOrder, releaseOrder } from './character/orders';
import { saving } from './character/save-character';
import { addTask, concentrate, workInHand } from './character/tasks';
import { rollCheck } from './check/check';
import { takeTrouble } from './check/choices';
import { definition } from './check/definition';
import { goalOf } from './check/goal';
import { setupOf } from './check/setup';
import { targetsAt } from './check/tidy';
import { noteAspect, speakLostWord } from './gm/aspects';
import {
  addTrack,
  eventTracks,
  markEventTrack,
  removeTrack,
  setVisibility,
  tracksAt,
  VISIBILITIES,
} from './gm/event-tracks';
import { scenes } from './gm/scenes';
import { addGuest, countAction, resetActions } from './gm/spotlight';
import { foes, newSession, opponents, tables } from './gm/table';
import { sampleParty } from './sample';
import { ATTRIBUTES, HARMFUL_TROUBLES } from './terms';

const isTemporary = ({ kind }) => kind === 'temporary';

const blowOn = (holder, pick) => ({
  trouble: pick(HARMFUL_TROUBLES),
  type: 'cold',
  merit: pick(holder.merits).id,
  diverted: false,
  burns: pick([false, false, true]),
  shield: null,
});

function checkMoves(state, pc) {
  const { pick } = state;
  const esoterics = pc.esoterics.slice(0, 2).map(({ id }) => id);
  const goals = [
    () => ({ type: 'act' }),
    () => ({ type: 'attack', sideEffect: 'Smoke' }),
    () => ({ type: 'craft', esoterics, design: { benefits: ['expert-tool'] } }),
    () => ({ type: 'restore' }),
    () => ({ type: 'acquire', name: 'Feather' }),
    () => ({ type: 'progress', id: pick(workInHand(state, pc)).id }),
    () => ({ type: 'concentrate' }),
  ];
  const check = () => {
    const setup = setupOf({ otherDice: pick([0, 1, 3]), merit: pick([null, pick(pc.merits).id]) });
    return definition.roll(
      pc.id,
      definition.tidy(state, pc.id, { setup, goal: goalOf(pick(goals)()) }),
    );
  };
  const fill = (_form, roll) => takeTrouble(roll, blowOn(characters.get(state, roll.actor), pick));
  return [
    ...times(6, () => check),
    ...times(7, () => () => offeredStep(state, definition.steps, fill)),
  ];
}

function sheetMoves(state, pc, ally) {
  const { pick } = state;
  const { id } = pc;
  const project = () => pick(pc.projects).id;
  const order = {
    role: 'leader',
    faction: 'The Lantern Road',
    other: ally.id,
    task: 'Scout',
    reward: 'Moth dust',
    due: '',
  };
  const withOrder = () =>
    pick(
      sheetsOfKind(state, 'character')
        .map(characters.parse)
        .filter(({ orders }) => orders.length > 0),
    );
  return [
    () => markMerit(id, pick(pc.merits).id, pick([1, 1, 2, -1])),
    () => takeHarm(id, blowOn(pc, pick)),
    () =>
      pick([
        drawOnMerit(id, pick(pc.merits).id, null),
        clearBurn(
          id,
          pick(pc.merits.toSorted((a, b) => b.burns.value - a.burns.value).slice(0, 1)).id,
        ),
      ]),
    () =>
      pick([
        addFind(id, 'esoterics', 'Moth dust'),
        handOver(id, 'esoterics', pick(pc.esoterics).id, ally.id),
      ]),
    () =>
      pick([
        lendNotch(id, pick(ATTRIBUTES), ally.id),
        flashBack(id, '', { merit: pick(pc.merits).id }),
      ]),
    () => pick([noteAspect(id, 'Fog'), speakLostWord(id, pick(pc.lostWords).id, 'Dusk')]),
    () => pick([addTask(id, 'Dig', 2), concentrate(id, 'A ward'), addInjury(id, 'Sprain', 1)]),
    () => adjustInjury(id, pick(pc.injuries).id, pick([1, -1])),
    () => pick([logPhrase(id, 'We ran', true), train(id, { attribute: pick(ATTRIBUTES) })]),
    () =>
      pick([
        addProject(id, 'Cart', 'story-goal', 1),
        investXp(id, project(), 1),
        investNotches(id, project()),
      ]),
    () => [
      addProject(id, 'Raft', 'story-goal', 0),
      ...pc.projects.map((each) =>
        finishProject(id, each.id, { kind: 'gear', replaces: null, esoterics: [] }),
      ),
    ],
    () => giveOrder(id, order),
    () => {
      const holder = pick(
        characters.inLog(state, pc.log).filter(({ merits }) => merits.some(isTemporary)),
      );
      return giveMerit(holder.id, holder.merits.find(isTemporary).id, ally.id);
    },
    () => {
      const holder = withOrder();
      return pick([completeOrder, defaultOnOrder, releaseOrder])(
        holder.id,
        holder.orders[0].id,
        'member',
      );
    },
    () => saving.edit(id, pc, { ...pc, attributes: { ...pc.attributes, resolve: 3 } }),
  ];
}

function gmMoves(state, table, pc) {
  const { pick } = state;
  const track = () => pick(tracksAt(state, table)).id;
  const foe = () => pick(foes.at(state, table.id));
  return [
    () =>
      pick([
        addTrack(table.id, eventTracks.values({ name: 'Tide', visibility: pick(VISIBILITIES) })),
        removeTrack(track()),
      ]),
    () =>
      pick([setVisibility(track(), pick(VISIBILITIES)), markEventTrack(track(), pick([1, 2, -1]))]),
    () =>
      pick([
        countAction(table.id, pc.id, pick([1, -1])),
        resetActions(table.id),
        addGuest(table.id, 'Guest'),
        newSession(table.id),
      ]),
    () =>
      pick([
        foes.add(table.id, foe()),
        foes.edit(foe().id, foes.blank, { ...foes.blank, resistant: ['bludgeoning'] }),
      ]),
    ...times(3, () => () => pick(coreMoves(witchgates, state, 'opponent'))()),
    () => plainSceneMove(scenes, foes, state),
  ];
}

function fightMoves(state) {
  const { pick } = state;
  const pc = characters.parse(pick(sheetsOfKind(state, 'character')));
  const attack = () => {
    const goal = goalOf({
      type: 'attack',
      targets: someOf(pick, targetsAt(state, pc)),
      harm: pick(['flame', 'piercing']),
      sideEffect: pick(['', 'Alight']),
    });
    return rollCheck(pc.id, setupOf({ otherDice: 3 }), goal);
  };
  const merits = (id) =>
    characters
      .get(state, id)
      .merits.filter(isWorking)
      .map((merit) => ({ merit: merit.id }));
  return [
    attack,
    attack,
    ...times(2, () => () => answerAtRandom(witchgates, state, merits)),
    () => sendHarm(pick(foes.at(state, pc.log)).id, [targetOf(pc)], 'high', 'flame'),
  ];
}

function moves(state) {
  const table = tables.parse(state.pick(sheetsOfKind(state, 'table')));
  const [pc, ally] = times(2, () => characters.parse(state.pick(sheetsOfKind(state, 'character'))));
  return [
    ...fightMoves(state),
    ...checkMoves(state, pc),
    ...sheetMoves(state, pc, ally),
    ...gmMoves(state, table, pc),
  ];
}

test('undo leaves what the same moves and dice leave without it, and asks only when it must', () =>
  expectExactUndo(witchgates, sampleParty('first'), moves, 10));

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(witchgates, sampleParty('first'), moves));

test('a fight leaves the same sheets on one device and on linked ones', () =>
  expectSameWhenLinked(witchgates, sampleParty('first'), fightMoves));

test('a foe’s figures change nothing that is published, beyond the verdicts', () =>
  expectSecretsToStay(witchgates, sampleParty('first'), fightMoves, (state, table) =>
    foes.at(state, table).flatMap((foe) =>
      foe.merits.map((merit) =>
        opponents
          .on(foe)
          .item('merits', merit)
          .limit('marks', merit.marks.limit + 1),
      ),
    ),
  ));
