import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { inTurn } from '@/rules/core/action/action';
import { formulaOf } from '@/rules/core/dice/notation';
import { rebuild } from '@/rules/core/journal/fold';
import { openRollsOf } from '@/rules/core/journal/thread';
import { times } from '@/rules/core/numbers';
import { roomOn } from '@/rules/core/sheet/sheet';
import { append } from '@/storage/append';
import { db } from '@/storage/database';
import { known } from '@/testing/campaign';
import { expectExactUndo } from '@/testing/exact-undo';
import { expectSameWhenLinked, expectSecretsToStay } from '@/testing/linked-fights';
import {
  answerAtRandom,
  coreMoves,
  offeredStep,
  recentRolls,
  sceneMove,
  sheetsOfKind,
  someOf,
} from '@/testing/random-moves';
import {
  checkRandomPlay,
  expectCachesToEqualRebuild,
  journalEntries,
  playAtRandom,
} from '@/testing/random-play';
import { daggerheart } from '.';
import { NO_CHOICES } from './abilities/casting';
import { featureList } from './abilities/feature';
import { adjustTokens, endSpell, payWrittenCost, spendHeldDie } from './abilities/feature-state';
import { abilitiesAt, featuresOf } from './abilities/in-play';
import { endScene } from './abilities/renewing';
import { consume, invokeFeature, sufferForActing } from './abilities/use-feature';
import * as ability from './abilities/write';
import { BUILT_IN } from './catalogue';
import { cardsFor } from './catalogue/creation';
import { sampleParty } from './catalogue/sample';
import { adviceFor, answerAdvice } from './character/advice';
import { cardsOf, gainFeature, recallCard, vaultCard } from './character/cards';
import { characters } from './character/character';
import { saveCompanion } from './character/companion';
import { NEW_COMPANION } from './character/companion-sheet';
import { needsDeathMove } from './character/conditions';
import {
  discardGear,
  equipWeapon,
  gainArmor,
  gainWeapon,
  stowWeapon,
  wearArmor,
} from './character/gear';
import { adjustGold, countItem, gainItem } from './character/inventory';
import { levelChoicesSchema, levelUp, nextLevel } from './character/levelling';
import { restParty, startProject, suggestedMoves, takeRest } from './character/rest';
import { saving } from './character/save-character';
import { adjustFear, adjustHope, markArmor, markTrack } from './character/tracks';
import { attack } from './content/bestiary/write';
import { adversaries, foeFeatureList, foes } from './foes/adversary';
import { rollForAdversary } from './foes/adversary-attack';
import { BLANK_ATTACK } from './foes/adversary-plan';
import { landFoeAbility } from './foes/adversary-roll';
import { actorsAt, environmentSaving } from './foes/environment';
import { affordableOf, invokeFoeAbility } from './foes/foe-abilities';
import { cuesIn } from './foes/foe-openings';
import { isSecret } from './gm/countdown-notes';
import {
  addCountdown,
  pauseCountdown,
  removeCountdown,
  revealCountdown,
  tickCountdown,
} from './gm/countdowns';
import { give } from './gm/giving';
import { clearAway, playFoeFeature, spotlightAdversary } from './gm/gm-moves';
import { bringIn, scenes } from './gm/preparation';
import { hearRoll, newSession, takeStartingFear } from './gm/session';
import { addGuest, moveSpotlight, setTokens, spendToken } from './gm/spotlight';
import { tables } from './gm/table';
import { followDamage, hearMarks } from './harm/after-damage';
import { sendDamage } from './harm/attempts';
import { damageRolls, rollWrittenDice } from './harm/damage-roll';
import { avoidDeath, blazeOfGlory, riskItAll } from './harm/death';
import { damageAdversary } from './harm/foe-harm';
import { takeDamage } from './harm/harm';
import { addHeldDie } from './roll/after-roll';
import { rollDuality } from './roll/begin-duality';
import { AGILITY, definition } from './roll/definition';
import { SIDES } from './roll/duality';
import { dualityRolls, judgeInSecret } from './roll/duality-roll';
import { helpAnAlly } from './roll/help';
import { setupOf } from './roll/roll-plan';
import {
  groupRolls,
  leadGroup,
  reportSupport,
  startGroupRoll,
  supportGroup,
} from './team/group-roll';
import { openingsIn } from './team/openings';
import {
  chooseInTagTeam,
  joinTagTeam,
  reportInTagTeam,
  rollInTagTeam,
  startTagTeam,
} from './team/tag-team';

const allyOf = ({ id, name }) => ({ id, name });
const blowOf = (pick) => ({
  amount: pick([1, 9, 30]),
  type: 'physical',
  useArmor: pick([true, false]),
});

function rollMoves(state, table, pc, ally) {
  const { pick, threads } = state;
  const foe = () => allyOf(pick(foes.at(state, table.id)));
  const setup = () =>
    setupOf({
      source: pick([AGILITY, { type: 'weapon', id: pick(pc.weapons).id }]),
      experiences: pick([[], [], [pick(pc.experiences).id]]),
      aim: pick([
        {},
        { foes: someOf(pick, foes.at(state, table.id)) },
        { foes: [foe()] },
        { difficulties: [12] },
      ]),
    });
  function fill(form) {
    if (form.type === 'damage') return form.moves({ type: 'physical', partnerDamage: 3 });
    if (form.type === 'spread') return form.move([allyOf(pick(form.candidates))]);
    if (form.type === 'ability')
      return invokeFeature(form.pc.id, form.usable.key, NO_CHOICES, form.prompting);
    return form.move(form.likeliest);
  }
  function teamTurn() {
    const { rolls } = pick(
      threads.filter((thread) => openRollsOf(thread)[0]?.stage === 'gathering'),
    );
    const [team] = rolls;
    const member = pick([0, 1]);
    return groupRolls.is(team)
      ? [
          pick([
            supportGroup(team, 0, setupOf({ source: AGILITY, aim: { difficulties: [9] } })),
            reportSupport(team, 0, true),
          ]),
          leadGroup(team, setup()),
        ]
      : [
          rollInTagTeam(team, 0, setupOf({ source: AGILITY })),
          pick([
            rollInTagTeam(team, 1, setupOf({ source: AGILITY })),
            reportInTagTeam(team, 1, { side: 'fear', total: 14 }),
          ]),
          chooseInTagTeam(team, member),
        ];
  }
  const attack = { ...BLANK_ATTACK, targets: pick([[pc.id], [pc.id, ally.id]]) };
  const written = { formula: formulaOf(1, 8), scale: 'fixed', type: 'magic' };
  return [
    ...times(4, () => () => rollDuality(pc.id, setup())),
    ...times(12, () => () => offeredStep(state, definition.steps, fill)),
    ...times(4, () => teamTurn),
    ...times(3, () => () => answerAtRandom(daggerheart, state, () => [{ useArmor: true }, {}])),
    () =>
      sendDamage(table.id, [allyOf(pc)], {
        amount: 9,
        damageType: 'magic',
        isDirect: pick([true, false]),
      }),
    ...times(2, () => () => rollForAdversary(foe().id, attack)),
    () => pick([startTagTeam(pc.id, allyOf(ally)), startGroupRoll(pc.id, [allyOf(ally)])]),
    () =>
      pick([
        joinTagTeam(pc.id, setup()),
        helpAnAlly(pc.id),
        rollWrittenDice(pc.id, 'Spark', written),
      ]),
    () => judgeInSecret(pick(recentRolls(state).filter(dualityRolls.is)), 13),
  ];
}

const PRAYER = featureList.make({
  id: 'prayer',
  name: 'Prayer',
  held: [1, 2, 3, 4],
  renews: 'session',
});

function sheetMoves(state, pc) {
  const { pick } = state;
  const { id } = pc;
  const party = sheetsOfKind(state, 'character').map(characters.parse);
  const whoHas = (test) => pick(party.filter(test));
  function levelling() {
    const next = nextLevel(pc, 'Travelled');
    const picks = pick([
      ['hp', 'stress'],
      ['hp', 'evasion'],
    ]);
    const cards = [pick(cardsFor(BUILT_IN, next))];
    return levelUp(
      id,
      next.level,
      v.parse(levelChoicesSchema, { picks, newExperience: 'Travelled', cards }),
    );
  }
  function praying() {
    if (!pc.features.some((each) => each.id === PRAYER.id)) return gainFeature(id, PRAYER);
    const face = pick(PRAYER.held);
    const rolls = recentRolls(state).filter((each) => dualityRolls.is(each) && each.actor === id);
    return pick([
      spendHeldDie(id, PRAYER.id, face, true),
      adjustTokens(id, PRAYER.id, 1),
      ...rolls.map((roll) => addHeldDie(roll, PRAYER.id, face)),
    ]);
  }
  function swapping() {
    const card = pick(cardsOf(pc));
    return [vaultCard(id, card.id), recallCard(id, card.id, null, pick([true, false]))];
  }
  function ending() {
    const caster = whoHas(({ activeSpells }) => activeSpells.length > 0);
    return endSpell(caster.id, caster.activeSpells[0].id, 'caster');
  }
  const ward = featureList.make({ id: 'ward', name: 'Ward', duration: 'rest' });
  return [
    () => takeDamage(id, blowOf(pick)),
    () =>
      pick([
        markTrack(id, pick(['hp', 'stress']), pick([-1, 3])),
        markTrack(id, 'hp', roomOn(pc.hp)),
        markArmor(id, pick([1, -1])),
      ]),
    ...times(
      2,
      () => () => pick([avoidDeath, riskItAll, riskItAll, blazeOfGlory])(whoHas(needsDeathMove).id),
    ),
    () => [
      markTrack(id, 'hp', roomOn(pc.hp)),
      pick([riskItAll, riskItAll, avoidDeath, blazeOfGlory])(id),
    ],
    () =>
      pick([
        adjustHope(id, pick([-2, 1, 2])),
        payWrittenCost(id, 'It', { resource: 'hope', amount: 1 }),
      ]),
    () =>
      takeRest(id, {
        length: pick(['short', 'long']),
        moves: suggestedMoves(pc),
        isInterrupted: false,
      }),
    () =>
      pick([
        invokeFeature(id, pick(featuresOf(pc)).id),
        [gainFeature(id, ward), invokeFeature(id, ward.id)],
      ]),
    ...times(2, () => praying),
    ending,
    levelling,
    swapping,
    () =>
      pick([
        gainWeapon(id, pick(BUILT_IN.weapon.slice(0, 9))),
        gainArmor(id, pick(BUILT_IN.armor.slice(0, 4))),
        wearArmor(id, pick(pc.armors).id),
      ]),
    () =>
      pick([
        equipWeapon(id, pick(pc.weapons).id, true),
        stowWeapon(id, pick(pc.weapons)),
        discardGear(id, pick(pc.armors)),
      ]),
    () =>
      pick([
        gainItem(id, pick(BUILT_IN.item)),
        countItem(id, pick(pc.inventory).id, pick([-1, 1])),
        consume(id, pick(pc.inventory).id),
      ]),
    () =>
      pick([
        adjustGold(id, 'handful', pick([-1, 2])),
        startProject(id, 'Raft', 2),
        saving.edit(id, pc, { ...pc, traits: { ...pc.traits, agility: 3 } }),
      ]),
  ];
}

/** Something for every moment at which an ability can act. */
const KNACKS = [
  [
    'Mend',
    ability.action({
      roll: { trait: 'agility', difficulty: 5 },
      steps: [ability.clear('hp', ability.dice('1d4'))],
    }),
  ],
  [
    'Kindle',
    ability.action({
      steps: [
        ability.grant('Alight', 'scene', {
          abilities: [ability.offer('acts', [], { steps: [ability.mark('stress')] })],
        }),
      ],
    }),
  ],
  ['Sweep', ability.offer('rolled', ['attack'], { modifiers: [ability.mod('spread-half')] })],
  ['Twist', ability.offer('dealt', [], { steps: [ability.them(ability.mark('stress'))] })],
  ['Feast', ability.auto('dealt', ['wounded'], { steps: [ability.gain('hope')] })],
  ['Cheer', ability.offer('ally-rolled', [], { modifiers: [ability.mod('bonus', 2)] })],
  ['Cover', ability.offer('ally-taking', [], { modifiers: [ability.mod('reduce', 4)] })],
].map(([name, each]) => featureList.make({ id: name, name, rules: { abilities: [each] } }));

const BUILT_IN_EXTRAS = [
  featureList.make({ id: 'boon', name: 'Boon', held: [1, 2, 3] }),
  featureList.make({ id: 'pet', name: 'Companion', source: 'Beastbound' }),
];

/** The sample party, of whom two have every knack, and have lost their Hope feature so that the sheet gives advice. */
function partyWithKnacks() {
  const sample = sampleParty('first');
  const teaching = (context) =>
    sheetsOfKind(context, 'character')
      .slice(0, 2)
      .map(characters.parse)
      .flatMap((pc) =>
        characters.on(pc).edit(pc, {
          ...pc,
          features: [
            ...pc.features.filter(
              ({ name }) => name !== known('class', pc.className).hopeFeature.name,
            ),
            ...KNACKS,
            ...BUILT_IN_EXTRAS,
          ],
        }),
      );
  const taught = (context) => [
    { type: 'create', title: 'Knacks', actor: 'first', final: true, intents: teaching(context) },
  ];
  return { ...sample, run: (context) => inTurn(context, sample.run, taught) };
}

function abilityMoves(state, pc, ally) {
  const { pick, threads } = state;
  const { id } = pc;
  const party = sheetsOfKind(state, 'character').map(characters.parse);

  const reacting = () =>
    pick(
      party
        .flatMap((each) => openingsIn(state, each, threads.at(-1)))
        .flatMap(({ reactions }) => reactions),
    ).moves;
  const suffering = () => {
    const owner = pick(party.filter((each) => abilitiesAt(each, 'acts').length > 0));
    return sufferForActing(owner.id, abilitiesAt(owner, 'acts')[0].key);
  };
  const dealt = () =>
    pick(recentRolls(state).filter((roll) => damageRolls.is(roll) && roll.actor === id));
  const mending = setupOf({
    source: { type: 'feature', id: 'Mend', call: 0 },
    aim: { difficulties: [5] },
  });

  return [
    ...times(6, () => reacting),
    ...times(2, () => () => rollDuality(id, mending)),
    () => sendDamage(id, [allyOf(ally)], { amount: 9, damageType: 'magic', isDirect: false }),
    () => invokeFeature(id, 'Kindle'),
    () => followDamage(dealt(), 'Twist'),
    () => hearMarks(dealt(), 2),
    () =>
      addHeldDie(
        pick(recentRolls(state).filter((roll) => dualityRolls.is(roll) && roll.actor === id)),
        'boon',
        2,
      ),
    suffering,
    () => pick([endScene(id), saveCompanion(id, { ...NEW_COMPANION, name: 'Pip' })]),
    () => {
      const owner = pick(party.filter((each) => adviceFor(each).length > 0));
      return answerAdvice(owner.id, adviceFor(owner)[0].key, pick([true, false]));
    },
  ];
}

function gmMoves(state, table, pc) {
  const { pick } = state;
  const { id } = table;
  const foe = () => pick(foes.at(state, id));
  const countdown = () => pick(table.countdowns).id;
  const plan = () => pick(scenes.at(state, id));
  const withFeature = ({ id: owner, features }) => playFoeFeature(owner, pick(features).id);
  const blank = environmentSaving.blank;
  return [
    () =>
      pick([
        adjustFear(id, pick([-3, 1])),
        hearRoll(id, pick(SIDES), true, null),
        moveSpotlight(id, pick(['gm', 'players'])),
      ]),
    () =>
      pick([
        spotlightAdversary(foe().id),
        withFeature(foe()),
        damageAdversary(foe().id, blowOf(pick)),
      ]),
    () =>
      pick([
        addCountdown(id, 'Doom', 'consequence', '1d4', 'same'),
        tickCountdown(id, countdown(), -1),
        pauseCountdown(id, countdown(), true),
      ]),
    () =>
      pick([
        [setTokens(id, 1), spendToken(id, pc.id)],
        addGuest(id, 'Guest', 10),
        newSession(id),
        restParty(id, 'long', null),
      ]),
    () =>
      pick([
        scenes.start(plan().id),
        scenes.save(id, plan().id, { ...plan(), isBoosted: true }),
        clearAway(id, 'defeated'),
        [clearAway(id, 'all'), scenes.start(plan().id)],
      ]),
    () =>
      pick([
        foes.add(id, foe()),
        foes.edit(foe().id, foes.blank, { ...foes.blank, difficulty: 9 }),
        environmentSaving.add(id, { ...blank, name: 'Fen' }),
      ]),
    () =>
      environmentSaving.edit(pick(environmentSaving.at(state, id)).id, blank, {
        ...blank,
        tier: 2,
      }),
    () =>
      sceneMove(scenes, state, () => ({
        ...plan(),
        name: 'Again',
        countdowns: [{ id: 'a', name: 'Dusk', isSecret: true }],
      })),
    ...times(3, () => () => pick(coreMoves(daggerheart, state, 'adversary'))()),
  ];
}

function foeMoves(state, table, pc) {
  const { pick, threads } = state;
  const { id } = table;
  const arrivals = ['Kiln Mother', 'Glass Inquisitor', 'Weir Serpent'].map((name) =>
    known('adversary', name),
  );
  const rules = { abilities: [attack({ steps: [ability.them(ability.condition('Restrained'))] })] };
  const grabber = {
    ...foes.blank,
    name: 'Grabber',
    features: [foeFeatureList.make({ id: 'grab', name: 'Grab', rules })],
  };
  const using = (foe, usable, targets, prompting) =>
    usable.ability.roll
      ? rollForAdversary(foe.id, {
          ...BLANK_ATTACK,
          feature: usable.key,
          targets: [pc.id],
          prompting,
        })
      : invokeFoeAbility(foe.id, usable.key, { ...NO_CHOICES, targets }, prompting);
  function acting() {
    const foe = pick(actorsAt(state, id));
    return using(foe, pick(affordableOf(state, foe)), [allyOf(pc)]);
  }
  function reacting() {
    const { foe, usable, prompting, move } = pick(cuesIn(state, table, threads.slice(-2)));
    return move ?? using(foe, usable, [allyOf(pc)], prompting);
  }
  const secret = () => pick(table.countdowns.filter(isSecret)).id;
  const grabbing = foes.at(state, id).find(({ name }) => name === 'Grabber');
  const grab = () =>
    rollForAdversary(grabbing.id, { ...BLANK_ATTACK, feature: 'grab', targets: [pc.id] });

  return [
    ...times(6, () => acting),
    ...times(2, () => reacting),
    ...times(2, () => () => (grabbing ? grab() : bringIn(id, grabber))),
    ...times(
      2,
      () => () => landFoeAbility(pick(recentRolls(state).filter(({ title }) => title === 'Grab'))),
    ),
    () =>
      pick([
        bringIn(id, pick(arrivals)),
        environmentSaving.add(id, known('environment', 'Night Ferry')),
      ]),
    () =>
      pick([
        adjustFear(id, 3),
        give(
          id,
          [pc.id],
          pick([
            { kind: 'gold', unit: 'handful', count: 2 },
            { kind: 'condition', name: 'Hidden' },
          ]),
        ),
      ]),
    () => addCountdown(id, 'Treason', 'standard', '3', 'once', true),
    () => pick([revealCountdown, removeCountdown])(id, secret()),
    () => {
      const { fear } = pick(
        [table].filter(({ gmTurns, hasStarted }) => gmTurns.value === 0 && !hasStarted),
      );
      return [adjustFear(id, -fear.value), takeStartingFear(id)];
    },
  ];
}

function movesWithFoes(state) {
  const table = tables.parse(state.pick(sheetsOfKind(state, 'table')));
  const pc = characters.parse(state.pick(sheetsOfKind(state, 'character')));
  return [...fightMoves(state), ...foeMoves(state, table, pc)];
}

function fightMoves(state) {
  const table = tables.parse(state.pick(sheetsOfKind(state, 'table')));
  const [pc, ally] = times(2, () => characters.parse(state.pick(sheetsOfKind(state, 'character'))));
  return rollMoves(state, table, pc, ally);
}

function moves(state) {
  const table = tables.parse(state.pick(sheetsOfKind(state, 'table')));
  const [pc, ally] = times(2, () => characters.parse(state.pick(sheetsOfKind(state, 'character'))));
  return [
    ...rollMoves(state, table, pc, ally),
    ...sheetMoves(state, pc),
    ...gmMoves(state, table, pc),
  ];
}

function movesWithAbilities(state) {
  const [pc, ally] = times(2, () =>
    characters.parse(state.pick(sheetsOfKind(state, 'character').slice(0, 2))),
  );
  return [...fightMoves(state), ...abilityMoves(state, pc, ally)];
}

test('undo leaves what the same moves and dice leave without it, and asks only when it must', () =>
  expectExactUndo(
    daggerheart,
    partyWithKnacks(),
    [moves, moves, movesWithAbilities, movesWithFoes],
    4,
  ));

test('after random play and undo, the caches equal a rebuild and tracks are within limits', () =>
  checkRandomPlay(daggerheart, sampleParty('first'), moves));

test('shuffled and duplicated entries fold the same, at once or as they arrive', async () => {
  const { sheets } = await playAtRandom(daggerheart, sampleParty('first'), moves, 7, 200);
  const entries = await journalEntries();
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

test('a fight leaves the same sheets on one device and on linked ones', () =>
  expectSameWhenLinked(daggerheart, sampleParty('first'), fightMoves));

test('a foe’s figures change nothing that is published, beyond the verdicts', () =>
  expectSecretsToStay(daggerheart, sampleParty('first'), fightMoves, (state, table) =>
    foes
      .at(state, table)
      .flatMap((foe) => [
        adversaries.on(foe).set('difficulty', foe.difficulty + 1),
        adversaries.on(foe).set('severe', foe.severe && foe.severe + 1),
        adversaries.on(foe).limit('stress', 9),
      ]),
  ));
