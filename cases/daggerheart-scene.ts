import * as v from 'valibot';
import { unrecorded, type Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { unanswered } from '@/rules/core/attempt/attempt';
import { recordOf, sameData } from '@/rules/core/collections';
import type { DiceSource } from '@/rules/core/dice/dice';
import { sheetIdSchema, toSheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { times } from '@/rules/core/numbers';
import { flag, integer, many, maybe, oneOf, type Named } from '@/rules/core/sheet/schema';
import { boxes, privateLog } from '@/rules/core/sheet/sheet';
import { searchKey } from '@/rules/core/words';
import { daggerheart } from '@/rules/daggerheart';
import { isRolledAgainstFoes } from '@/rules/daggerheart/abilities/casting';
import { featuresOf, usablesOf, type Usable } from '@/rules/daggerheart/abilities/in-play';
import { invokeFeature } from '@/rules/daggerheart/abilities/use-feature';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { build, creationSchema } from '@/rules/daggerheart/catalogue/creation';
import { findNamed } from '@/rules/daggerheart/catalogue/records';
import { characters } from '@/rules/daggerheart/character/character';
import { conditionsOf, type Creature } from '@/rules/daggerheart/character/conditions';
import { armorOf, statOf } from '@/rules/daggerheart/character/derived';
import { withSlots } from '@/rules/daggerheart/character/reshape';
import { DAMAGE_TYPES, TRAITS } from '@/rules/daggerheart/character/traits';
import { adversaries } from '@/rules/daggerheart/gm/adversary';
import { newSession } from '@/rules/daggerheart/gm/session';
import { MAX_FEAR, tables } from '@/rules/daggerheart/gm/table';
import { NO_DEFENCE } from '@/rules/daggerheart/harm/attempts';
import { damageRolls, rollDamage } from '@/rules/daggerheart/harm/damage-roll';
import { harmToCharacter, takeDamage } from '@/rules/daggerheart/harm/harm';
import { boostsOffered } from '@/rules/daggerheart/harm/strike';
import {
  changeWithFeature,
  finishAbility,
  followDamage,
  offersAfterDamage,
  pendingCast,
} from '@/rules/daggerheart/roll/after-roll';
import { changesOn, dualityRolls, rollDuality } from '@/rules/daggerheart/roll/duality-roll';
import { pendingAttack } from '@/rules/daggerheart/roll/next-steps';
import { planRoll, setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { weaponsOf } from '@/rules/daggerheart/roll/roll-source';
import { LinkedTable } from '@/testing/linked-table';
import { adapter, type Observed } from './case';

const TABLE = toSheetId('table');
const FOE_STRESS = 6;
const DEFENCES = ['evasion', 'major', 'severe'] as const;

const pcSchema = v.object({
  class: v.string(),
  subclass: maybe(v.string()),
  level: integer(1),
  traits: v.optional(v.record(v.string(), v.number()), {}),
  cards: many(v.string()),
  weapon: maybe(v.string()),
  armor: maybe(v.string()),
  hope: integer(2),
  hp: integer(),
  stress: integer(),
});

const foeSchema = v.object({
  difficulty: v.number(),
  major: v.number(),
  severe: v.number(),
  hp: v.number(),
});

const stepSchema = v.object({
  by: v.optional(sheetIdSchema, 'pc0'),
  use: v.optional(v.string()),
  on: many(sheetIdSchema),
  take: v.optional(v.number()),
  type: oneOf(DAMAGE_TYPES, 'physical'),
  session: flag(),
  with: many(v.string()),
  spend: maybe(v.number()),
  choose: maybe(v.string()),
  duality: many(v.number()),
  d20: integer(1),
  dice: integer(1),
  armor: flag(),
});
type SceneStep = v.InferOutput<typeof stepSchema>;

const sceneEntries = {
  pcs: v.array(pcSchema),
  foes: many(foeSchema),
  fear: integer(),
  steps: many(stepSchema),
};
type Scene = v.InferOutput<v.ObjectSchema<typeof sceneEntries, undefined>>;

function named<T extends Named>(records: readonly T[], name: string): T {
  const record = findNamed(records, name);
  if (!record) throw new Error(`Nothing built in is called ${name}.`);
  return record;
}

function sheetOf(given: Scene['pcs'][number], name: string) {
  const { pc } = build(
    BUILT_IN,
    v.parse(creationSchema, { name, className: given.class, subclass: given.subclass }),
  );
  const equipped = <T extends Named>(records: readonly T[], gear: string | null) =>
    gear === null
      ? []
      : [{ ...named(records, gear), id: `gear:${searchKey(gear)}`, equipped: true }];
  const own = pc.features.filter(({ source }) => source === pc.className || source === pc.subclass);
  const sized = withSlots({
    ...pc,
    level: given.level,
    traits: recordOf(TRAITS, (trait) => given.traits[trait] ?? 0),
    features: [...own, ...given.cards.map((card) => named(BUILT_IN.card, card))],
    weapons: equipped(BUILT_IN.weapon, given.weapon),
    armors: equipped(BUILT_IN.armor, given.armor),
  });
  return {
    ...sized,
    ...recordOf(['hope', 'hp', 'stress'], (track) => ({ ...sized[track], value: given[track] })),
  };
}

function setUp({ pcs, foes, fear }: Scene): Move {
  const intents = [
    tables.create(
      { id: TABLE, log: TABLE },
      tables.values({ fear: { value: fear, limit: MAX_FEAR } }),
    ),
    ...pcs.map((pc, at) =>
      characters.create({ id: toSheetId(`pc${at}`), log: TABLE }, sheetOf(pc, `pc${at}`)),
    ),
    ...foes.map((foe, at) =>
      adversaries.create(
        { id: toSheetId(`foe${at}`), log: privateLog(TABLE) },
        adversaries.values({
          ...foe,
          name: `foe${at}`,
          hp: boxes(foe.hp),
          stress: boxes(FOE_STRESS),
        }),
      ),
    ),
  ];
  return unrecorded({
    actor: TABLE,
    run: () => [{ type: 'create', actor: TABLE, title: 'Scene', intents }],
  });
}

const diceOf =
  ({ duality: [hope, fear], d20, dice }: SceneStep): DiceSource =>
  (specs) =>
    specs.map((spec) => ({
      ...spec,
      face: { hope, fear, reaction: d20 }[spec.role] ?? Math.min(dice, spec.sides),
    }));

const isCalled = ({ name, feature }: Usable, wanted: string) =>
  [name, feature.name].map(searchKey).includes(searchKey(wanted));

/** Plays one step as its player would, and gives the damage that it rolled. */
class Turn {
  damage: number | null = null;
  private readonly device;

  constructor(
    private readonly table: LinkedTable,
    private readonly step: SceneStep,
  ) {
    this.device = table.ownerOf(step.by);
  }

  private get pc() {
    return characters.get(this.device, this.step.by);
  }

  private play = (move: Move) => this.table.play(this.device, move, diceOf(this.step));

  /** One for each time that it is named. */
  private accepted = (offers: readonly Usable[]) =>
    this.step.with.flatMap((name) => offers.find((usable) => isCalled(usable, name)) ?? []);

  private keysOf = (offers: readonly Usable[]) =>
    this.accepted(offers).flatMap(({ key, ability }) =>
      times(ability.cost?.tokens ? (this.step.spend ?? 1) : 1, () => key),
    );

  take(amount: number) {
    const blow = { amount, type: this.step.type, useArmor: this.step.armor };
    const features = this.keysOf(harmToCharacter(this.device, this.pc, blow).offered);
    this.play(takeDamage(this.step.by, { ...blow, features }));
  }

  use(name: string) {
    const { on, choose, spend } = this.step;
    const targets = on.map((id) => ({ id, name: id }));
    if (name === 'attack') {
      const [weapon] = weaponsOf(this.pc);
      return this.roll({
        source: weapon ? { type: 'weapon', id: weapon.id } : { type: 'unarmed', trait: 'strength' },
        aim: { foes: targets },
      });
    }
    const all = featuresOf(this.pc)
      .flatMap(usablesOf)
      .filter((each) => isCalled(each, name) && !each.ability.isAutomatic);
    const usable =
      all.find(({ ability }) => ability.when === 'use') ??
      all[0] ??
      refuse(`${name} cannot be used.`);
    const options = (usable.ability.options ?? [])
      .filter((option) => searchKey(option.name) === searchKey(choose ?? ''))
      .map((option) => option.name);
    const choices = { options, spent: spend, targets };
    const { roll } = usable.ability;
    if (!roll) return this.afterDamage(this.play(invokeFeature(this.step.by, usable.key, choices)));
    const source = { type: 'feature', id: usable.feature.id, call: usable.index } as const;
    if (isRolledAgainstFoes(usable))
      return this.roll({ source, choices: { ...choices, targets: [] }, aim: { foes: targets } });
    return this.roll({
      source,
      choices,
      aim: { difficulties: roll.difficulty ? [roll.difficulty] : [] },
    });
  }

  private roll(given: Parameters<typeof setupOf>[0]) {
    const features = this.keysOf(planRoll(this.device, this.pc, setupOf(given)).offered);
    let record = this.play(rollDuality(this.step.by, setupOf({ ...given, features })))?.rolls[0];
    if (!record) return;
    for (const usable of this.accepted(changesOn(this.device, dualityRolls.parse(record))))
      record = this.play(changeWithFeature(record, usable.key))?.rolls[0] ?? record;
    if (record.stage !== 'settled')
      record = this.play(dualityRolls.keep(record))?.rolls[0] ?? record;

    const roll = dualityRolls.parse(record);
    const state = { sheets: this.device.sheets, rolls: [record], dependents: [] };
    const attack = pendingAttack(state, record);
    if (attack) {
      const boosts = this.keysOf(attack.strikes.flatMap((strike) => boostsOffered(state, strike)));
      this.afterDamage(this.play(rollDamage(record, { boosts })));
    } else if (pendingCast(state, roll)) this.play(finishAbility(record));
  }

  private afterDamage(thread: Thread | undefined) {
    const record = thread?.rolls.find(damageRolls.is);
    if (!thread || !record) return;
    this.damage = record.total;
    const offers = offersAfterDamage(this.pc, damageRolls.parse(record), thread.answers ?? []);
    for (const { key } of [
      ...offers.filter(({ ability }) => ability.isAutomatic),
      ...this.accepted(offers),
    ])
      this.play(followDamage(record, key));
    for (const attempt of thread.attempts ?? [])
      for (const { id } of unanswered(attempt, thread.answers ?? []))
        this.table.play(
          this.table.ownerOf(id),
          daggerheart.answers.choose(
            attempt,
            id,
            { ...NO_DEFENCE, useArmor: this.step.armor },
            true,
          ),
          diceOf(this.step),
        );
  }
}

function observe({ gm }: LinkedTable, damage: number): Observed {
  const figures = (id: string, values: Observed) =>
    Object.entries(values).map(([key, value]) => [`${id}.${key}`, value] as const);
  const common = (creature: Creature) => ({
    hp: creature.hp.value,
    stress: creature.stress.value,
    conditions: conditionsOf(creature),
  });
  return Object.fromEntries([
    ['damage', damage],
    ['fear', tables.get(gm, TABLE).fear.value],
    ...adversaries.inLog(gm, privateLog(TABLE)).flatMap((foe) => figures(foe.id, common(foe))),
    ...characters.inLog(gm, TABLE).flatMap((pc) =>
      figures(pc.id, {
        ...common(pc),
        ...recordOf(DEFENCES, (stat) => statOf(pc, stat).value),
        hope: pc.hope.value,
        armor: armorOf(pc).value,
        armorScore: armorOf(pc).limit,
      }),
    ),
  ]);
}

function playScene(scene: Scene, isLinked: boolean): Observed {
  const table = new LinkedTable(daggerheart, setUp(scene));
  if (!isLinked) table.phones.clear();
  let damage = 0;
  for (const step of scene.steps) {
    const turn = new Turn(table, step);
    if (step.session) table.play(table.gm, newSession(TABLE), diceOf(step));
    if (step.take !== undefined) turn.take(step.take);
    if (step.use !== undefined) turn.use(step.use);
    damage = turn.damage ?? damage;
  }
  return observe(table, damage);
}

/** On one device, and with each character on a replica of its own. */
export const scene = adapter(sceneEntries, (given) => {
  const [alone, linked] = [playScene(given, false), playScene(given, true)];
  if (!sameData(alone, linked))
    throw new Error(
      `Linked, it gives ${JSON.stringify(linked)}, and not ${JSON.stringify(alone)}.`,
    );
  return Promise.resolve(alone);
});
