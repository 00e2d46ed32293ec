import { describe, expect, test } from 'vitest';
import { HIT, MISS } from '@/rules/core/attempt/attempt';
import { awaitedIn, lastChoiceIn } from '@/rules/core/attempt/awaiting';
import { setHidden } from '@/rules/core/attempt/public-foes';
import { sceneAt } from '@/rules/core/attempt/scene';
import { rollersOf } from '@/rules/core/journal/thread';
import { combatOf } from '@/rules/core/table/combat';
import { takeBack, undo } from '@/rules/core/undo/undo';
import { d20Advanced } from '@/rules/d20-advanced';
import { turns as d20Turns } from '@/rules/d20-advanced/combat';
import { combatantOf } from '@/rules/d20-advanced/combatant';
import { adjustDice } from '@/rules/d20-advanced/pool';
import { spendCombatDice } from '@/rules/d20-advanced/rerolls';
import { rollContest, rollEffect } from '@/rules/d20-advanced/rolls';
import { sampleParty as d20Party } from '@/rules/d20-advanced/sample';
import { setupOf as d20Setup } from '@/rules/d20-advanced/setup';
import { daggerheart } from '@/rules/daggerheart';
import { sampleParty as daggerheartParty } from '@/rules/daggerheart/catalogue/sample';
import { characters } from '@/rules/daggerheart/character/character';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { adversaries } from '@/rules/daggerheart/foes/adversary';
import { rollForAdversary } from '@/rules/daggerheart/foes/adversary-attack';
import { BLANK_ATTACK } from '@/rules/daggerheart/foes/adversary-plan';
import { rollDamage } from '@/rules/daggerheart/harm/attack';
import { sendDamage } from '@/rules/daggerheart/harm/attempts';
import { addDamageBonus } from '@/rules/daggerheart/harm/damage-roll';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { addDualityBonus, callDuality } from '@/rules/daggerheart/roll/duality-roll';
import { setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { chooseInTagTeam, rollInTagTeam, startTagTeam } from '@/rules/daggerheart/team/tag-team';
import { obscured } from '@/rules/obscured';
import {
  rollCheck as rollObscured,
  rollDamage as rollObscuredDamage,
} from '@/rules/obscured/check';
import { creatureOf } from '@/rules/obscured/creature';
import { horrors } from '@/rules/obscured/horror';
import { setupOf as obscuredSetup } from '@/rules/obscured/plan';
import { sampleParty as obscuredParty } from '@/rules/obscured/sample';
import { witchgates } from '@/rules/witchgates';
import { rollCheck as rollWitchgates } from '@/rules/witchgates/check/check';
import { goalOf } from '@/rules/witchgates/check/goal';
import { setupOf as witchgatesSetup } from '@/rules/witchgates/check/setup';
import { opponents } from '@/rules/witchgates/gm/table';
import { sampleParty as witchgatesParty } from '@/rules/witchgates/sample';
import { LinkedTable } from '@/testing/linked-table';
import { seededDice } from '@/testing/seeded';

const threadOn = (device, { id }) => device.threads.find((thread) => thread.id === id);
const verdictsOn = (device, thread) =>
  threadOn(device, thread).answers.map(({ verdict }) => verdict.text);
const promptsOn = (table, device) =>
  device.threads.filter((thread) => awaitedIn(thread) === sceneAt(device, table.table));

describe('Daggerheart', () => {
  const { call, choose } = daggerheart.answers;

  function start() {
    const table = new LinkedTable(daggerheart, daggerheartParty('mira'));
    const phone = table.ownerOf('mira');
    const weapon = (id) => ({ type: 'weapon', id: characters.get(phone, id).weapons[0].id });
    return {
      table,
      phone,
      weapon,
      bell: table.find('Drowned'),
      marked: (name) => adversaries.get(table.gm, table.find(name).id).hp.value,
      attack: (foes, hope, fear) =>
        table.play(phone, rollDuality('mira', setupOf({ source: weapon('mira'), aim: { foes } })), {
          hope,
          fear,
        }),
      damage: (attack) => table.play(phone, rollDamage(attack.rolls[0]), { damage: 5 }),
    };
  }

  test('a verdict comes back, damage lands, and a changed or undone roll takes its harm with it', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    const dealt = damage(attack([bell], 9, 3));
    expect([verdictsOn(phone, dealt), marked('Drowned')]).toEqual([['Major, 2 HP'], 2]);
    table.play(phone, addDamageBonus(dealt.rolls[0], '+20'));
    expect(marked('Drowned')).toBe(3);
    table.play(table.gm, undo(dealt));
    expect([marked('Drowned'), threadOn(phone, dealt).undone]).toEqual([0, true]);
  });

  test('damage follows a hit, and the GM can still make it a miss', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    expect(() => damage(attack([bell], 2, 1))).toThrow('missed');

    const hit = attack([bell], 9, 3);
    damage(hit);
    table.play(table.gm, call(hit.attempts[0], bell.id, MISS));
    expect([marked('Drowned'), threadOn(phone, hit).rolls[0].outcome]).toEqual([0, 'failure-hope']);

    const unaimed = attack([], 2, 1);
    const early = damage(unaimed);
    expect(threadOn(table.gm, unaimed).rolls[0].outcome).toBe('hope');
    table.play(table.gm, callDuality(unaimed.rolls[0], false));
    expect(threadOn(phone, early).undone).toBe(true);
  });

  test('of two targets, the one that turns out to be missed is spared', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    const hit = attack([bell, table.find('Reed Lurker')], 11, 6);
    const dealt = damage(hit);
    const lurker = marked('Reed Lurker');
    table.play(table.gm, call(hit.attempts[0], bell.id, MISS));
    expect([marked('Drowned'), marked('Reed Lurker'), threadOn(phone, dealt).undone]).toEqual([
      0,
      lurker,
      false,
    ]);
    expect(lurker).toBeGreaterThan(0);
  });

  test('a miss that is overruled takes the damage that was rolled, and Undo takes back the overruling', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    const thrown = attack([bell, table.find('Reed Lurker')], 7, 3);
    const dealt = damage(thrown);
    const lurker = marked('Reed Lurker');
    expect([marked('Drowned'), lurker > 0]).toEqual([0, true]);

    table.play(table.gm, call(thrown.attempts[0], bell.id, HIT));
    expect([marked('Drowned'), marked('Reed Lurker'), threadOn(phone, dealt).undone]).toEqual([
      2,
      lurker,
      false,
    ]);
    expect(threadOn(phone, thrown).lastStepBy).toBe(table.gm.device);
    table.play(phone, addDamageBonus(dealt.rolls[0], '+20'));
    expect(marked('Drowned')).toBe(3);

    const overruled = threadOn(table.gm, thrown);
    table.play(table.gm, takeBack(overruled, lastChoiceIn(overruled, table.gm.device).action));
    expect([marked('Drowned'), threadOn(phone, thrown).undone]).toEqual([0, false]);
  });

  test('a target that was spared takes the same damage when it is hit after all', () => {
    const { table, bell, marked, attack, damage } = start();
    const hit = attack([bell, table.find('Reed Lurker')], 11, 6);
    damage(hit);
    table.play(table.gm, call(hit.attempts[0], bell.id, MISS));
    table.play(table.gm, call(hit.attempts[0], bell.id, HIT));
    expect(marked('Drowned')).toBe(2);
  });

  test('a late bonus that changes no verdict leaves the damage standing', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    const hit = attack([bell], 9, 3);
    damage(hit);
    table.play(phone, addDualityBonus(hit.rolls[0], '+1'));
    expect(marked('Drowned')).toBe(2);
  });

  test('out of reach, it is said aloud, and its late arrival changes nothing', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    table.isConnected = false;
    const thrown = attack([bell], 2, 1);
    expect(() => damage(thrown)).toThrow('not known yet');
    table.play(phone, call(thrown.attempts[0], bell.id, HIT));
    const dealt = damage(thrown);
    expect(dealt.changes).toMatchObject([{ who: 'the GM', spoken: true }]);
    table.play(phone, addDamageBonus(dealt.rolls[0], '+2'));
    table.isConnected = true;
    table.sync();
    expect([marked('Drowned'), verdictsOn(table.gm, thrown), promptsOn(table, table.gm)]).toEqual([
      0,
      ['Hit'],
      [],
    ]);
  });

  test('each target gets one prompt, direct damage bars armor, and no amount is refused', () => {
    const { table, phone, bell } = start();
    const oswin = table.find('Oswin');
    const setup = { ...BLANK_ATTACK, targets: ['mira', oswin.id], isDirect: true };
    const attack = table.play(table.gm, rollForAdversary(bell.id, setup), { d20: 18 });
    expect(verdictsOn(phone, attack)).toEqual(['Hit', 'Hit']);
    const dealt = table.play(table.gm, rollDamage(attack.rolls[0]), { damage: 7 });
    expect(promptsOn(table, phone).map(({ attempts }) => attempts[0].said)).toEqual([
      '9 direct physical damage',
    ]);

    const before = characters.get(phone, 'mira');
    const taken = table.play(phone, choose(dealt.attempts[0], 'mira', { useArmor: true }, true));
    const after = characters.get(table.gm, 'mira');
    expect([after.armors, after.hp.value - before.hp.value]).toEqual([before.armors, 2]);

    table.play(phone, takeBack(taken, lastChoiceIn(taken, 'mira').action));
    expect([characters.get(table.gm, 'mira').hp, threadOn(table.gm, dealt).undone]).toEqual([
      before.hp,
      false,
    ]);
    expect(() =>
      table.play(
        table.gm,
        sendDamage(table.table, [oswin], { amount: 0, damageType: 'magic', isDirect: false }),
      ),
    ).toThrow('1 or more');
  });

  test('a Tag Team’s one damage is in both partners’ rolls', () => {
    const { table, phone, bell, weapon, marked } = start();
    const oswin = table.find('Oswin');
    const [team] = table.play(phone, startTagTeam('mira', oswin)).rolls;
    ['mira', oswin.id].forEach((id, member) => {
      const setup = setupOf({ source: weapon(id), aim: { foes: [bell] } });
      table.play(table.ownerOf(id), rollInTagTeam(team, member, setup), {
        hope: 10,
        fear: 4 + member,
      });
    });
    table.play(phone, chooseInTagTeam(team, 1));
    const dealt = table.play(phone, rollDamage(team, { type: 'physical' }), {
      damage: [5, 5, 5, 5],
    });
    expect(rollersOf(threadOn(table.ownerOf(oswin.id), dealt))).toEqual(
      expect.arrayContaining(['mira', oswin.id]),
    );
    expect(marked('Drowned')).toBeGreaterThan(1);
  });

  test('a hidden foe is on no phone, even when it strikes', () => {
    const { table, phone, bell } = start();
    table.play(table.gm, setHidden(bell.id, true));
    const seen = phone.entries.length;
    table.play(table.gm, rollForAdversary(bell.id, { ...BLANK_ATTACK, targets: ['mira'] }), {
      d20: 18,
    });
    expect(daggerheart.foes.at(phone, table.table).map(({ id }) => id)).not.toContain(bell.id);
    expect(phone.entries.length).toBeGreaterThan(seen);
    expect(JSON.stringify(phone.entries.slice(seen))).not.toMatch(/Bellringer|clapper/);
  });

  test('a player can undo an old move from under an attack that the GM’s device answered', () => {
    const { table, phone, bell, marked, attack, damage } = start();
    const old = table.play(phone, markTrack('mira', 'stress', 1));
    damage(attack([bell], 9, 3));
    table.play(phone, undo(old));
    expect([threadOn(table.gm, old).undone, marked('Drowned')]).toEqual([true, 2]);
  });
});

describe('d20 Advanced', () => {
  const { choose } = d20Advanced.answers;
  const DICE = { type: 'combat-dice' };

  function start() {
    const table = new LinkedTable(d20Advanced, d20Party('kestrel'));
    table.play(table.gm, d20Turns.start(table.table), seededDice(1));
    const [kestrel, captain] = [table.find('Kestrel'), table.find('Captain')];
    const who = ({ id }) => combatantOf(table.gm, id);
    const attack = (from, targets, face, rest = {}) =>
      table.play(
        table.ownerOf(from.id),
        rollContest(
          from.id,
          d20Setup({ kind: 'attack', attack: who(from).attacks[0].id, targets, ...rest }),
        ),
        { active: face },
      );
    const effect = (from, { rolls }, face) =>
      table.play(table.ownerOf(from.id), rollEffect(rolls[0]), { active: face });
    return { table, phone: table.ownerOf('kestrel'), kestrel, captain, who, attack, effect };
  }

  test('a Combat Die makes one attack a Miss everywhere, and its effect goes', () => {
    const { table, phone, kestrel, captain, who, attack, effect } = start();
    const hit = attack(captain, [kestrel], 12);
    effect(captain, hit, 18);
    table.play(phone, choose(hit.attempts[0], kestrel.id, DICE, false), { passive: 20 });
    expect([verdictsOn(phone, hit), threadOn(table.gm, hit).rolls[0].verdict]).toEqual([
      ['Miss'],
      'Miss',
    ]);
    expect([
      who(kestrel).injuries.value,
      who(kestrel).combatDice.value,
      promptsOn(table, phone),
    ]).toEqual([0, 0, []]);
  });

  test('an effect waits for its one prompt, harms once, and is not asked after the combat', () => {
    const { table, phone, kestrel, captain, who, attack, effect } = start();
    const landing = effect(captain, attack(captain, [kestrel], 12), 12);
    expect([who(kestrel).injuries.value, promptsOn(table, phone).length]).toEqual([0, 1]);
    const taking = choose(landing.attempts[0], kestrel.id, { type: 'accept' }, true);
    table.play(phone, taking);
    expect(() => table.play(phone, taking)).toThrow('already been answered');
    expect(who(kestrel).injuries.value).toBe(1);

    effect(captain, attack(captain, [kestrel], 12), 12);
    table.play(table.gm, d20Turns.end(table.table));
    expect(promptsOn(table, phone)).toEqual([]);
  });

  test('a foe follows a player’s reroll, and Fiat against it pays the player', () => {
    const { table, phone, kestrel, captain, who, attack, effect } = start();
    table.play(phone, adjustDice(kestrel.id, 1));
    const landing = effect(kestrel, attack(kestrel, [captain], 15), 12);
    expect([who(captain).injuries.value, who(captain).stunned.value]).toEqual([1, 0]);
    table.play(phone, spendCombatDice(landing.rolls[0], 'active'), { active: [17, 2] });
    expect([who(captain).injuries.value, who(captain).stunned.value]).toEqual([1, 1]);

    table.play(
      table.gm,
      choose(
        landing.attempts[0],
        captain.id,
        { type: 'fiat', affected: [{ id: kestrel.id }] },
        false,
      ),
      { fiat: 20 },
    );
    expect([
      who(captain).injuries.value,
      combatantOf(phone, kestrel.id).combatDice.value,
      verdictsOn(phone, landing),
    ]).toEqual([0, 2, ['Resisted']]);
  });

  test('a natural 20 hits on every device, whatever its total', () => {
    const { table, phone, kestrel, captain, attack } = start();
    const hit = attack(captain, [kestrel], 20, { bonus: -20 });
    expect([verdictsOn(phone, hit), verdictsOn(table.gm, hit)]).toEqual([['Hit'], ['Hit']]);
  });

  test('a phone has the foes in their places, and not their initiative', () => {
    const { table, phone } = start();
    const orderOn = (device) => d20Turns.order(device, combatOf(device, table.table));
    expect(orderOn(phone).map(({ name }) => name)).toEqual(
      orderOn(table.gm).map(({ name }) => name),
    );
    expect(orderOn(phone).filter(({ initiative }) => initiative === null)).toHaveLength(2);
  });
});

test('Obscured: damage waits for the verdict, and a hit gives its status', () => {
  const table = new LinkedTable(obscured, obscuredParty('noor'));
  const [phone, horror] = [table.ownerOf('noor'), table.find('The Ticket')];
  const attack = (id, target, pair) =>
    table.play(
      table.ownerOf(id),
      rollObscured(
        id,
        obscuredSetup({
          kind: 'attack',
          attack: creatureOf(table.gm, id).attacks[0].id,
          targets: [target],
        }),
      ),
      { pair },
    );
  expect(() =>
    table.play(phone, rollObscuredDamage(attack('noor', horror, [1, 2]).rolls[0])),
  ).toThrow('did not hit');

  const before = creatureOf(table.gm, horror.id);
  table.play(
    table.gm,
    horrors.edit(horror.id, before, {
      ...before,
      attacks: before.attacks.map((each) => ({ ...each, inflicts: 'Terrified' })),
    }),
  );
  attack(horror.id, table.find('Noor'), [9, 8]);
  expect(creatureOf(phone, 'noor').statuses).toMatchObject([{ name: 'Terrified' }]);
});

test('Witchgates: a player’s attack marks the opponent’s first merit, and the GM can move it', () => {
  const table = new LinkedTable(witchgates, witchgatesParty('tamsin'));
  const foe = table.find('The Tollkeeper');
  const marks = () => opponents.get(table.gm, foe.id).merits.map((merit) => merit.marks.value);
  const attacking = rollWitchgates(
    'tamsin',
    witchgatesSetup({ otherDice: 1, effect: 'high' }),
    goalOf({ type: 'attack', targets: [foe] }),
  );
  const attack = table.play(table.ownerOf('tamsin'), attacking, { pool: 6 });
  expect(marks()).toEqual([2, 0]);
  table.play(
    table.gm,
    witchgates.answers.choose(attack.attempts[0], foe.id, { merit: 'iron ledger' }, false),
  );
  expect(marks()).toEqual([0, 2]);
});
