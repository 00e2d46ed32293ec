import { test } from 'vitest';
import { times } from '@/rules/core/numbers';
import { addGuest, plainSession, setInitiative } from '@/rules/core/table/combat';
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
import { d20Advanced } from '.';
import { sendRoll } from './attempts';
import { npcs, saving } from './building';
import { enemiesOf, turns } from './combat';
import { characters, combatantsAt, npcSheets } from './combatant';
import { definition } from './definition';
import { becomeStaggered, fullRest } from './harm';
import { launchPlan } from './planning';
import { activateFeat, adjustDice } from './pool';
import { sampleParty } from './sample';
import { scenes } from './scenes';
import { KINDS } from './setup';

function fightMoves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;
  const who = pick(combatantsAt(state, table));
  const contest = () => {
    const setup = definition.suggest(state, who.id, pick([...KINDS, 'attack', 'attack']), {});
    const chosen = {
      ...setup,
      number: pick([null, 14, 26]),
      targets: pick([true, true, false]) ? someOf(pick, enemiesOf(state, who)) : [],
      pool: pick([null, null, 'combatDice']),
    };
    return definition.roll(who.id, definition.tidy(state, who.id, chosen));
  };
  const fill = (form) =>
    form.type === 'effect' ? pick(form.steps(false)).move : form.move(form.likeliest);
  return [
    ...times(5, () => contest),
    ...times(8, () => () => offeredStep(state, definition.steps, fill)),
    ...times(3, () => () => answerAtRandom(d20Advanced, state)),
    ...times(3, () => () => pick([turns.start, turns.nextTurn])(table)),
    () =>
      sendRoll(
        table,
        someOf(pick, characters.inLog(state, table)),
        21,
        pick(['defense', 'toughness']),
      ),
  ];
}

function moves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;
  const pc = characters.parse(pick(sheetsOfKind(state, 'character')));
  const [who, other] = times(2, () => pick(combatantsAt(state, table)));
  const npc = () => pick(npcs.at(state, table));
  return [
    ...fightMoves(state),
    ...times(3, () => () => pick(coreMoves(d20Advanced, state, 'npc'))()),
    () => plainSceneMove(scenes, npcs, state),
    () =>
      pick([
        turns.end(table),
        plainSession(table),
        addGuest(table, 'Guest'),
        setInitiative(table, who.id, 9, '9'),
      ]),
    () =>
      turns.join(
        pick(combatantsAt(state, table).filter(({ initiative }) => initiative === null)).id,
      ),
    () => adjustDice(who.id, pick([1, 2, -1])),
    () => activateFeat(who.id, pick(who.feats).id, { id: other.id }),
    () =>
      launchPlan(pick(combatantsAt(state, table).filter(({ readiedPlan }) => readiedPlan)).id, []),
    () => pick([becomeStaggered, fullRest])(who.id),
    () =>
      pick([
        saving.edit(pc.id, pc, { ...pc, abilities: { ...pc.abilities, strength: 5 } }),
        npcs.add(table, npc()),
        npcs.edit(npc().id, npcs.blank, { ...npcs.blank, powerLevel: 9 }),
      ]),
  ];
}

test('undo leaves what the same moves and dice leave without it, and asks only when it must', () =>
  expectExactUndo(d20Advanced, sampleParty('first'), moves, 10));

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(d20Advanced, sampleParty('first'), moves));

test('a fight leaves the same sheets on one device and on linked ones', () =>
  expectSameWhenLinked(d20Advanced, sampleParty('first'), fightMoves));

test('a foe’s figures change nothing that is published, beyond the verdicts', () =>
  expectSecretsToStay(d20Advanced, sampleParty('first'), fightMoves, (state, table) =>
    npcs.at(state, table).map((npc) =>
      npcSheets.on(npc).set('resistances', {
        ...npc.resistances,
        defense: { ...npc.resistances.defense, misc: 1 },
        toughness: { ...npc.resistances.toughness, misc: 1 },
      }),
    ),
  ));
