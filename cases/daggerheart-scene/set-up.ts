import * as v from 'valibot';
import type { Intent } from '@/rules/core/action/action';
import { unrecorded, type Move } from '@/rules/core/action/move';
import { recordOf } from '@/rules/core/collections';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import { toSheetId } from '@/rules/core/ids';
import { times } from '@/rules/core/numbers';
import { flag, integer, many, maybe, oneOf, type Named } from '@/rules/core/sheet/schema';
import { boxes, privateLog } from '@/rules/core/sheet/sheet';
import { numbering, searchKey } from '@/rules/core/words';
import { BUILT_IN } from '@/rules/daggerheart/catalogue';
import { build, creationSchema } from '@/rules/daggerheart/catalogue/creation';
import { findNamed } from '@/rules/daggerheart/catalogue/records';
import { characters } from '@/rules/daggerheart/character/character';
import { SUBCLASS_CARDS } from '@/rules/daggerheart/character/levelling';
import { withSlots } from '@/rules/daggerheart/character/reshape';
import { DAMAGE_TYPES, TRAITS } from '@/rules/daggerheart/character/traits';
import { adversaries } from '@/rules/daggerheart/foes/adversary';
import { environments } from '@/rules/daggerheart/foes/environment';
import { MAX_FEAR, REST_LENGTHS, tables } from '@/rules/daggerheart/gm/table';

export const TABLE = toSheetId('table');

const FOE_STRESS = 6;

const pcSchema = v.object({
  class: v.string(),
  subclass: maybe(v.string()),
  level: integer(1),
  traits: v.optional(v.record(v.string(), v.number()), {}),
  cards: many(v.string()),
  weapon: maybe(v.string()),
  armor: maybe(v.string()),
  /** These go beyond the shared format: a second weapon, heritages, items, and subclass cards past the first. */
  secondary: maybe(v.string()),
  heritages: many(v.string()),
  items: many(v.string()),
  subclassCards: integer(1),
  hope: integer(2),
  hp: integer(),
  stress: integer(),
});

const foeSchema = v.union([
  /** A built-in adversary or environment, with its marked HP and Stress. */
  v.object({ name: v.string(), count: integer(1), marked: integer(), stress: integer() }),
  v.object({ difficulty: v.number(), major: v.number(), severe: v.number(), hp: v.number() }),
]);

const stepSchema = v.object({
  by: v.optional(sheetIdSchema, 'pc0'),
  use: v.optional(v.string()),
  on: many(sheetIdSchema),
  /** The targets of an accepted feature that has its own. */
  onward: many(sheetIdSchema),
  take: v.optional(v.number()),
  type: oneOf(DAMAGE_TYPES, 'physical'),
  session: flag(),
  rest: maybe(v.picklist(REST_LENGTHS)),
  endScene: flag(),
  spotlight: flag(),
  difficulty: maybe(v.number()),
  /** The Duality Dice, if they are thrown again. */
  reroll: many(v.number()),
  with: many(v.string()),
  spend: maybe(v.number()),
  choose: maybe(v.string()),
  duality: many(v.number()),
  d20: integer(1),
  dice: integer(1),
  armor: flag(),
});

export type SceneStep = v.InferOutput<typeof stepSchema>;

export const sceneEntries = {
  pcs: v.array(pcSchema),
  foes: many(foeSchema),
  fear: integer(),
  steps: many(stepSchema),
};

export type Scene = v.InferOutput<v.ObjectSchema<typeof sceneEntries, undefined>>;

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
  const subclass = findNamed(BUILT_IN.subclass, pc.subclass);
  const higher = SUBCLASS_CARDS.slice(1, given.subclassCards).flatMap(
    (card) => subclass?.[card] ?? [],
  );
  const heritages = [...BUILT_IN.ancestry, ...BUILT_IN.community, ...BUILT_IN.transformation];
  const inherited = given.heritages.flatMap((each) => named(heritages, each).features);
  const sized = withSlots({
    ...pc,
    level: given.level,
    traits: recordOf(TRAITS, (trait) => given.traits[trait] ?? 0),
    features: [
      ...own,
      ...higher,
      ...inherited,
      ...given.cards.map((card) => named(BUILT_IN.card, card)),
    ],
    weapons: [given.weapon, given.secondary].flatMap((each) => equipped(BUILT_IN.weapon, each)),
    inventory: given.items.map((each) => ({
      ...named(BUILT_IN.item, each),
      id: `item:${searchKey(each)}`,
    })),
    armors: equipped(BUILT_IN.armor, given.armor),
  });
  return {
    ...sized,
    ...recordOf(['hope', 'hp', 'stress'], (track) => ({ ...sized[track], value: given[track] })),
  };
}

/** The rest of a group are `foe0.2`, `foe0.3` and so on. */
function foesOf(given: Scene['foes'][number], id: string): Intent[] {
  const place = (each: string) => ({ id: toSheetId(each), log: privateLog(TABLE) });
  if (!('name' in given)) {
    const values = adversaries.values({
      ...given,
      name: id,
      hp: boxes(given.hp),
      stress: boxes(FOE_STRESS),
    });
    return [adversaries.create(place(id), values)];
  }
  const setting = findNamed(BUILT_IN.environment, given.name);
  if (setting) return [environments.create(place(id), setting)];

  const foe = named(BUILT_IN.adversary, given.name);
  const tracks = {
    hp: { ...foe.hp, value: given.marked },
    stress: { ...foe.stress, value: given.stress },
  };
  const nameFor = numbering([]);
  return times(given.count, (at) =>
    adversaries.create(place(at === 0 ? id : `${id}.${at + 1}`), {
      ...foe,
      ...tracks,
      name: nameFor(foe.name),
    }),
  );
}

export function setUp({ pcs, foes, fear }: Scene): Move {
  const intents = [
    tables.create(
      { id: TABLE, log: TABLE },
      tables.values({ fear: { value: fear, limit: MAX_FEAR } }),
    ),
    ...pcs.map((pc, at) =>
      characters.create({ id: toSheetId(`pc${at}`), log: TABLE }, sheetOf(pc, `pc${at}`)),
    ),
    ...foes.flatMap((foe, at) => foesOf(foe, `foe${at}`)),
  ];
  return unrecorded({
    actor: TABLE,
    run: () => [{ type: 'create', actor: TABLE, title: 'Scene', intents }],
  });
}
