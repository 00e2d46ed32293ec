import { test } from 'vitest';
import { targetOf } from '@/rules/core/attempt/attempt';
import { formulaOf } from '@/rules/core/dice/notation';
import { times } from '@/rules/core/numbers';
import { filled } from '@/rules/core/sheet/sheet';
import { addGuest, setInitiative } from '@/rules/core/table/combat';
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
import { lens } from '.';
import { raisePool, RAISES } from './advancement';
import { foeAttacks, rollFoeDamage, takeHit } from './attacks';
import { sendDamage } from './attempts';
import { rollChallenge } from './challenge';
import { characters } from './character';
import { saving } from './creation';
import { definition, standingFoes } from './definition';
import { foes, foeSheets, nextPhase } from './foe';
import { PLAIN_BLOW, takeDamage } from './harm';
import { PURPOSES } from './plan';
import { newSession, rest } from './rest';
import { sampleParty } from './sample';
import { scenes } from './scenes';
import { canRush, endSkirmish, nextRound, rush, startSkirmish } from './skirmish';

function fightMoves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;
  const pc = characters.parse(pick(sheetsOfKind(state, 'character')));
  const foe = () => pick(foes.at(state, table));
  const challenge = () => {
    const setup = definition.suggest(state, pc.id, pick([...PURPOSES, 'attack', 'attack']), {});
    const options = [
      { target: 4 },
      { target: null },
      { isOpposed: true },
      { boost: 1 },
      { incoming: formulaOf(2, 6) },
    ];
    const isAimed = setup.purpose === 'attack' && pick([true, false]);
    const targets = isAimed ? someOf(pick, standingFoes(state, pc)) : [];
    return rollChallenge(pc.id, { ...setup, ...pick(options), targets });
  };
  const step = () =>
    offeredStep(state, definition.steps, (form) => pick(form.payments(pick(form.dice).id)).move);
  const withAttack = (move) => () => {
    const { id, attacks } = foe();
    return move(id, pick(attacks).id, [targetOf(pc)]);
  };
  return [
    ...times(5, () => challenge),
    ...times(9, () => step),
    ...times(3, () => () => answerAtRandom(lens, state, () => [{ defence: 'dodge' }])),
    () => pick([withAttack(foeAttacks), withAttack(rollFoeDamage)])(),
    () =>
      pick([
        sendDamage(table, [targetOf(pc)], 4, 'mind'),
        takeHit(pc.id, formulaOf(1, 6), 'unseen-attack'),
      ]),
  ];
}

function moves(state) {
  const { pick } = state;
  const table = pick(sheetsOfKind(state, 'table')).id;
  const pc = characters.parse(pick(sheetsOfKind(state, 'character')));
  const foe = () => pick(foes.at(state, table));
  return [
    ...fightMoves(state),
    ...times(
      2,
      () => () =>
        takeDamage(pick([pc.id, pc.id, foe().id]), { ...PLAIN_BLOW, amount: pick([3, 8, 14]) }),
    ),
    ...times(3, () => () => pick(coreMoves(lens, state, 'foe'))()),
    () => plainSceneMove(scenes, foes, state),
    () =>
      pick([startSkirmish(table, pick(['nobody', 'party'])), nextRound(table), nextRound(table)]),
    () => pick([endSkirmish(table), newSession(table), rest(pc.id, pick(['night', 'longer']))]),
    () => raisePool(pc.id, pick(RAISES), 0),
    () => {
      const { id } = foe();
      return [foes.edit(id, foes.blank, { ...foes.blank, tier: 'nemesis' }), nextPhase(id)];
    },
    () => rush(pick(characters.inLog(state, table).filter(canRush)).id),
    () => pick([addGuest(table, 'Guest'), setInitiative(table, pc.id, 1, 'Off-Balance')]),
    () =>
      pick([
        saving.edit(pc.id, pc, { ...pc, body: filled(pick([9, 15])) }),
        foes.add(table, foe()),
        foes.edit(foe().id, foes.blank, { ...foes.blank, soak: 3 }),
      ]),
  ];
}

test('undo leaves what the same moves and dice leave without it, and asks only when it must', () =>
  expectExactUndo(lens, sampleParty('first'), moves, 10));

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(lens, sampleParty('first'), moves));

test('a fight leaves the same sheets on one device and on linked ones', () =>
  expectSameWhenLinked(lens, sampleParty('first'), fightMoves));

test('a foe’s figures change nothing that is published, beyond the verdicts', () =>
  expectSecretsToStay(lens, sampleParty('first'), fightMoves, (state, table) =>
    foes
      .at(state, table)
      .flatMap((foe) => [
        foeSheets.on(foe).set('soak', foe.soak + 1),
        foeSheets.on(foe).set('defense', foe.defense + Number(foe.tier === 'rival')),
      ]),
  ));
