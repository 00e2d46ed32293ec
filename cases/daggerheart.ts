import * as v from 'valibot';
import { recordOf } from '@/rules/core/collections';
import { toSheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { flag, integer, many, maybe, oneOf } from '@/rules/core/sheet/schema';
import { daggerheart } from '@/rules/daggerheart';
import { STATS } from '@/rules/daggerheart/abilities/modifier';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { build, creationSchema } from '@/rules/daggerheart/catalogue/creation';
import { characters, MAX_HOPE, MAX_SLOTS } from '@/rules/daggerheart/character/character';
import { armorOf, statOf } from '@/rules/daggerheart/character/derived';
import { FELINE_INSTINCTS, saving } from '@/rules/daggerheart/character/save-character';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { MAX_FEAR, tables } from '@/rules/daggerheart/gm/table';
import { takeDamage } from '@/rules/daggerheart/harm/harm';
import { changeWithFeature } from '@/rules/daggerheart/roll/after-roll';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { dualityRolls, judgeDuality } from '@/rules/daggerheart/roll/duality-roll';
import { goOnToDamage, pendingAttack } from '@/rules/daggerheart/roll/next-steps';
import { oddsOf, planRoll, setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { MASSIVE_DAMAGE } from '@/rules/daggerheart/rulings';
import { leadGroup, reportSupport, startGroupRoll } from '@/rules/daggerheart/team/group-roll';
import { chooseInTagTeam, rollInTagTeam, startTagTeam } from '@/rules/daggerheart/team/tag-team';
import { Playtest } from '@/testing/playtest';
import { adapter } from './case';
import { scene } from './daggerheart-scene';

const TABLE = toSheetId('table');
const PC = toSheetId('pc0');

type Sheet = v.InferInput<typeof characters.schema>;

function seat(pcs: Sheet[], table: v.InferInput<typeof tables.schema> = {}) {
  return Playtest.start(daggerheart, [
    tables.create({ id: TABLE, log: TABLE }, tables.values(table)),
    ...pcs.map((pc, at) =>
      characters.create(
        { id: toSheetId(`pc${at}`), log: TABLE },
        characters.values({ name: `PC ${at}`, ...pc }),
      ),
    ),
  ]);
}

const dice = { hopeDie: v.number(), fearDie: v.number(), modifier: integer() };
const damage = v.object({ die: v.number(), bonus: integer(), faces: v.array(v.number()) });
const edges = { advantage: integer(), disadvantage: integer() };

const resources = (given: { hope: number; stress: number }): Sheet => ({
  hope: { value: given.hope, limit: MAX_HOPE },
  stress: { value: given.stress, limit: MAX_SLOTS },
});

const withFear = (value: number) => ({ fear: { value, limit: MAX_FEAR } });

const armed = ({ die, bonus, faces }: v.InferOutput<typeof damage>): Sheet => ({
  byHand: { proficiency: faces.length },
  weapons: [{ id: 'weapon', name: 'Weapon', equipped: true, trait: 'agility', die, bonus }],
});

const WEAPON = { type: 'weapon', id: 'weapon' } as const;
const AGILITY = { type: 'trait', trait: 'agility' } as const;

const helpersOf = (count: number) => times(count, (at) => ({ id: `pc${at + 1}`, name: 'Helper' }));

async function damageFrom(play: Playtest, roll: RollRecord, faces: number[]) {
  return pendingAttack(play, roll)
    ? (await play.roll(goOnToDamage(roll), { damage: faces })).total
    : 0;
}

const action = adapter(
  {
    ...dice,
    ...edges,
    trait: oneOf(TRAITS, 'agility'),
    difficulty: maybe(v.number()),
    hope: integer(),
    stress: integer(),
    fear: integer(),
    reaction: flag(),
    experiences: many(v.number()),
    d6: v.optional(v.number()),
    help: many(v.number()),
    supporters: many(v.boolean()),
    katariReroll: v.optional(v.number()),
  },
  async (given) => {
    const experiences = given.experiences.map((bonus, at) => ({
      id: `xp${at}`,
      name: 'Experience',
      bonus,
    }));
    const features = given.katariReroll === undefined ? [] : [FELINE_INSTINCTS];
    const roller = {
      ...resources(given),
      traits: { [given.trait]: given.modifier },
      experiences,
      features,
    };
    const play = await seat([roller, ...given.help.map(() => ({}))], withFear(given.fear));
    const setup = setupOf({
      ...given,
      source: { type: 'trait', trait: given.trait },
      experiences: experiences.map(({ id }) => id),
      helpers: helpersOf(given.help.length),
      aim: { difficulties: given.difficulty === null ? [] : [given.difficulty] },
    });

    let throwing = rollDuality(PC, setup);
    if (given.supporters.length > 0) {
      const supporters = given.supporters.map(() => ({ id: null, name: 'Supporter' }));
      const group = await play.roll(startGroupRoll(PC, supporters));
      await play.play(given.supporters.map((passed, at) => reportSupport(group, at, passed)));
      throwing = leadGroup(group, setup);
    }
    const { hopeDie: hope, fearDie: fear, d6, help } = given;
    let roll = await play.roll(throwing, { hope, fear, advantage: d6, disadvantage: d6, help });
    if (given.katariReroll !== undefined) {
      roll = await play.roll(changeWithFeature(roll, FELINE_INSTINCTS.id), {
        hope: given.katariReroll,
      });
    }
    const pc = characters.get(play, PC);
    return {
      total: roll.total,
      outcome: roll.outcome,
      hope: pc.hope.value,
      stress: pc.stress.value,
      fear: tables.get(play, TABLE).fear.value,
    };
  },
);

const attack = adapter({ ...dice, targets: v.array(v.number()), damage }, async (given) => {
  const play = await seat([{ traits: { agility: given.modifier }, ...armed(given.damage) }]);
  const setup = setupOf({ source: WEAPON, aim: { difficulties: given.targets } });
  const roll = await play.roll(rollDuality(PC, setup), {
    hope: given.hopeDie,
    fear: given.fearDie,
  });
  return {
    hits: judgeDuality(dualityRolls.parse(roll)).typed.map(({ hit }) => hit),
    damage: await damageFrom(play, roll, given.damage.faces),
  };
});

const tagTeam = adapter(
  {
    pcs: v.array(
      v.object({ ...dice, hope: integer(), stress: integer(), damage: v.optional(damage) }),
    ),
    chosen: integer(),
    difficulty: v.number(),
    fear: integer(),
    alreadyInitiated: flag(),
  },
  async (given) => {
    const sheets = given.pcs.map((pc, at) => ({
      ...resources(pc),
      ...(pc.damage && armed(pc.damage)),
      traits: { agility: pc.modifier },
      tagTeams: { value: at === 0 && given.alreadyInitiated ? 1 : 0, limit: 1 },
    }));
    const play = await seat(sheets, withFear(given.fear));
    const team = await play.roll(startTagTeam(PC, { id: toSheetId('pc1'), name: 'Partner' }));
    for (const [member, pc] of given.pcs.entries()) {
      const setup = setupOf({
        source: pc.damage ? WEAPON : AGILITY,
        aim: { difficulties: [given.difficulty] },
      });
      await play.play(rollInTagTeam(team, member, setup), { hope: pc.hopeDie, fear: pc.fearDie });
    }
    const roll = await play.roll(chooseInTagTeam(team, given.chosen));
    const dealt = await damageFrom(
      play,
      roll,
      given.pcs.flatMap((pc) => pc.damage?.faces ?? []),
    );
    const pcs = characters.inLog(play, TABLE);
    return {
      outcome: roll.outcome,
      hope: pcs.map((pc) => pc.hope.value),
      stress: pcs.map((pc) => pc.stress.value),
      fear: tables.get(play, TABLE).fear.value,
      damage: dealt,
    };
  },
);

const harm = adapter(
  {
    major: v.number(),
    severe: v.number(),
    damage: integer(),
    resistant: flag(),
    direct: flag(),
    useArmor: flag(),
    massive: flag(),
  },
  async ({ major, severe, damage: amount, resistant, direct, useArmor, massive }) => {
    const sheet: Sheet = {
      byHand: { major, severe },
      armors: [{ id: 'armor', equipped: true }],
      resistant: resistant ? ['physical'] : [],
    };
    const play = await seat([sheet], { rulings: { [MASSIVE_DAMAGE.id]: massive ? 'on' : 'off' } });
    await play.play(takeDamage(PC, { amount, type: 'physical', direct, useArmor }));
    const pc = characters.get(play, PC);
    return { hp: pc.hp.value, armor: armorOf(pc).value };
  },
);

const odds = adapter(
  { ...edges, modifier: integer(), difficulty: v.number(), helpers: integer() },
  async (given) => {
    const play = await seat([{ traits: { agility: given.modifier } }]);
    const pc = characters.get(play, PC);
    const aim = { difficulties: [given.difficulty] };
    const setup = setupOf({ ...given, source: AGILITY, helpers: helpersOf(given.helpers), aim });
    return oddsOf(play, pc, setup, planRoll(play, pc, setup));
  },
);

const sheet = adapter(
  {
    class: v.string(),
    subclass: v.string(),
    ancestry: v.string(),
    armor: maybe(v.string()),
    level: integer(1),
  },
  async ({ class: className, level, armor, ...chosen }) => {
    const { pc: built } = build(
      BUILT_IN,
      v.parse(creationSchema, { ...chosen, className, armor: armor ?? '', cards: [], name: 'PC' }),
    );
    const play = await Playtest.from(
      daggerheart,
      saving.create(PC, { ...built, level, weapons: [] }, null),
    );
    const pc = characters.get(play, PC);
    return {
      ...recordOf(STATS, (stat) => statOf(pc, stat).value),
      hpSlots: pc.hp.limit,
      stressSlots: pc.stress.limit,
      armorScore: armorOf(pc).limit,
    };
  },
);

export const daggerheartAdapters = {
  'daggerheart/sheet': sheet,
  'daggerheart/action': action,
  'daggerheart/attack': attack,
  'daggerheart/tag-team': tagTeam,
  'daggerheart/harm': harm,
  'daggerheart/odds': odds,
  'daggerheart/scene': scene,
};
