import { test } from 'vitest';
import { times } from '@/rules/core/numbers';
import { addGuest, combatOf, plainSession, setInitiative } from '@/rules/core/table/combat';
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
import { obscured } from '.';
import { activateTrait, spendTurn } from './actions';
import { sendDamage } from './attempts';
import { turns } from './combat';
import { creaturesAt, horrorSheets, hunters } from './creature';
import { definition } from './definition';
import { adjustFatigue, heal, takeDamage } from './harm';
import { horrors, rollHpPool } from './horror';
import { levelUp, rest, rollHp, saving, spendDowntime } from './hunter';
import { hitThreshold } from './numbers';
import { KINDS } from './plan';
import { sampleParty } from './sample';
import { scenes } from './scenes';
import { addStatus } from './statuses';
import { enemiesOf } from './targets';

function fightMoves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;

  const who = pick(creaturesAt(state, table));
  const check = () => {
    const setup = definition.suggest(state, who.id, pick([...KINDS, 'attack', 'attack']), {});
    const chosen = {
      ...setup,
      attack: pick(who.attacks).id,
      edges: pick([0, 1]),
      targets: pick([true, true, true, false]) ? someOf(pick, enemiesOf(state, who)) : [],
    };
    return definition.roll(who.id, definition.tidy(state, who.id, chosen));
  };
  return [
    ...times(4, () => check),
    ...times(6, () => () => offeredStep(state, definition.steps)),
    ...times(2, () => () => answerAtRandom(obscured, state)),
    () => sendDamage(table, someOf(pick, hunters.inLog(state, table)), 3, 'fire'),
  ];
}

function moves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;
  const hunter = hunters.parse(pick(sheetsOfKind(state, 'character')));
  const horror = () => pick(horrors.at(state, table));
  const who = pick(creaturesAt(state, table));
  const acting = () => combatOf(state, table).turn?.id ?? who.id;
  return [
    ...fightMoves(state),
    ...times(3, () => () => pick(coreMoves(obscured, state, 'horror'))()),
    () => plainSceneMove(scenes, horrors, state),
    ...times(3, () => () => pick([turns.start, turns.nextTurn, turns.nextTurn])(table)),
    () =>
      pick([
        turns.end(table),
        plainSession(table),
        addGuest(table, 'Guest'),
        setInitiative(table, who.id, 9, '9'),
      ]),
    () =>
      turns.join(
        pick(creaturesAt(state, table).filter(({ initiative }) => initiative === null)).id,
      ),
    () => addStatus(who.id, { name: pick(['Burning', 'Frozen', 'Poisoned', 'Antihealing']) }),
    () => pick([takeDamage(who.id, pick([4, 15]), 'fire'), heal(who.id, 5)]),
    () => pick([adjustFatigue(hunter.id, pick([1, -1])), rest(hunter.id, pick([true, false]))]),
    () =>
      pick([
        spendTurn(acting(), pick(['action', 'sprint'])),
        activateTrait(who.id, pick(who.traits).id),
      ]),
    () => pick([levelUp(hunter.id, hunter.level + 1, []), rollHp(hunter.id), rollHp(hunter.id)]),
    () =>
      pick([
        spendDowntime(hunter.id, pick(['relax', 'train', { recover: null }])),
        rollHpPool(table),
      ]),
    () =>
      pick([
        saving.edit(hunter.id, hunter, { ...hunter, scores: { ...hunter.scores, durability: 16 } }),
        horrors.add(table, horror()),
        horrors.edit(horror().id, horrors.blank, { ...horrors.blank, htByHand: 9 }),
      ]),
  ];
}

test('undo leaves what the same moves and dice leave without it, and asks only when it must', () =>
  expectExactUndo(obscured, sampleParty('first'), moves, 10));

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(obscured, sampleParty('first'), moves));

test('a fight leaves the same sheets on one device and on linked ones', () =>
  expectSameWhenLinked(obscured, sampleParty('first'), fightMoves));

test('a foe’s figures change nothing that is published, beyond the verdicts', () =>
  expectSecretsToStay(obscured, sampleParty('first'), fightMoves, (state, table) =>
    horrors
      .at(state, table)
      .flatMap((horror) => [
        horrorSheets.on(horror).set('htByHand', hitThreshold(horror).value + 1),
        horrorSheets.on(horror).limit('hp', 99),
        horrorSheets.on(horror).add('hp', 1),
      ]),
  ));
