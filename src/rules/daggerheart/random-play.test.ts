import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rebuild } from '@/rules/core/journal/fold';
import { latestRollOf } from '@/rules/core/journal/thread';
import { setCondition } from '@/rules/core/sheet/conditions';
import { duplicate, takeSeat } from '@/rules/core/table/roster';
import { append } from '@/storage/append';
import { db } from '@/storage/database';
import {
  checkRandomPlay,
  expectCachesToEqualRebuild,
  journal,
  playAtRandom,
} from '@/testing/random-play';
import { daggerheart } from '.';
import { featuresOf } from './abilities/in-play';
import { invokeFeature } from './abilities/use-feature';
import { sampleParty } from './catalogue/sample';
import { characters } from './character/character';
import { countItem } from './character/inventory';
import { suggestedMoves, takeRest } from './character/rest';
import { adjustFear, adjustHope, markTrack } from './character/tracks';
import { foes } from './gm/adversary';
import { rollForAdversary } from './gm/adversary-roll';
import { addCountdown } from './gm/countdowns';
import { spotlightAdversary } from './gm/gm-moves';
import { plansAt, startPlan } from './gm/preparation';
import { newSession } from './gm/session';
import { setTokens } from './gm/spotlight';
import { avoidDeath, blazeOfGlory, riskItAll } from './harm/death';
import { takeDamage } from './harm/harm';
import { rollDuality } from './roll/duality-roll';
import { goOnToDamage, nextSteps } from './roll/next-steps';
import { setupOf } from './roll/roll-plan';
import { chooseInTagTeam, rollInTagTeam, startTagTeam, tagTeams } from './team/tag-team';

function moves(play, pick, threads) {
  const sheets = [...play.sheets.values()];
  const table = sheets.find(({ kind }) => kind === 'table').id;
  const party = sheets
    .filter(({ kind }) => kind === 'character')
    .sort((a, b) => (a.arrived < b.arrived ? -1 : 1));
  const pc = characters.parse(pick(party));
  const foe = pick(foes.at(play, table));
  const agility = { type: 'trait', trait: 'agility' };
  const weapon = { type: 'weapon', id: pc.weapons[0].id };
  const live = threads.filter((thread) => !thread.undone && thread.rolls.length > 0);
  const team = () =>
    pick(
      live
        .map((thread) => thread.rolls[0])
        .filter(tagTeams.is)
        .slice(-1),
    );
  const step = (take) => () => {
    const thread = pick(live.slice(-2));
    const roll = pick([latestRollOf(thread)]);
    return pick(take(nextSteps({ ...play, rolls: thread.rolls }, roll), roll).filter(Boolean));
  };
  return [
    () =>
      rollDuality(
        pc.id,
        setupOf({ source: agility, experiences: pick([[], [pc.experiences[0].id]]) }),
      ),
    () =>
      rollDuality(
        pc.id,
        setupOf({ source: weapon, aim: { foes: [foe] }, advantage: pick([0, 1]) }),
      ),
    step((steps) => [steps.changes[0]?.action, steps.keep, steps.call?.(pick([true, false]))]),
    step((steps) => [steps.addBonus?.(pick(['+3', '1d6', '-4']))]),
    step((steps, roll) => [steps.attack && goOnToDamage(roll, steps, { type: 'physical' })]),
    () => startTagTeam(pc.id, { id: pick(party).id, name: 'Partner' }),
    () => [0, 1].map((member) => rollInTagTeam(team(), member, setupOf({ source: agility }))),
    () => chooseInTagTeam(team(), pick([0, 1])),
    () =>
      rollForAdversary(foe.id, {
        reaction: false,
        targets: [pc.id],
        needs: null,
        advantage: 0,
        disadvantage: 0,
        experiences: [],
      }),
    () => takeDamage(pc.id, { amount: pick([1, 9, 30]), type: 'physical', useArmor: true }),
    () => adjustHope(pc.id, pick([-2, 1, 2])),
    () =>
      takeRest(pc.id, {
        length: pick(['short', 'long']),
        moves: suggestedMoves(pc),
        isInterrupted: false,
      }),
    () => invokeFeature(pc.id, pick(featuresOf(pc)).id),
    () => pick([avoidDeath, riskItAll, blazeOfGlory])(pc.id),
    () => pick([spotlightAdversary(foe.id), startPlan(plansAt(play, table)[0].id)]),
    () => adjustFear(table, pick([-3, 1])),
    () => markTrack(pc.id, pick(['hp', 'stress']), pick([-1, 3])),
    () => countItem(pc.id, pick(pc.inventory).id, pick([-1, 1])),
    () => setCondition(pc.id, 'Hidden', pick([true, false])),
    () =>
      pick([
        newSession(table),
        setTokens(table, 2),
        addCountdown(table, 'Doom', 'consequence', '2d6'),
      ]),
    () => pick([takeSeat(pc.id, pick([table, null])), duplicate(pc.id)]),
  ];
}

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(daggerheart, sampleParty('mira'), moves));

test('shuffled and duplicated entries fold the same, at once or as they arrive', async () => {
  const { sheets } = await playAtRandom(daggerheart, sampleParty('mira'), moves, 7, 200);
  const entries = await journal();
  expect(await db.checkpoints.count()).toBeGreaterThan(0);
  const twice = [...entries, ...entries];
  const shuffles = fc.noShrink(fc.shuffledSubarray(twice, { minLength: twice.length }));

  const property = fc.asyncProperty(shuffles, async (shuffled) => {
    expect(rebuild(shuffled)).toEqual(sheets);
    await Promise.all(db.tables.map((table) => table.clear()));
    for (let at = 0; at < shuffled.length; at += 25) {
      await db.transaction('rw', db.tables, async () => append(shuffled.slice(at, at + 25)));
    }
    expect(await db.journal.count()).toBe(entries.length);
    await expectCachesToEqualRebuild();
  });
  await fc.assert(property, { numRuns: 3 });
});
