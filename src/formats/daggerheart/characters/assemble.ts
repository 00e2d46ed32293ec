import { refuse } from '@/rules/core/action/refusal';
import { recordOf, unique } from '@/rules/core/collections';
import type { ContentRow } from '@/rules/core/content';
import { clamp, times } from '@/rules/core/numbers';
import { saveNotes } from '@/rules/core/table/roster';
import { capitalise, dotted, isBlank, MAX_NAME, searchKey } from '@/rules/core/words';
import type { Feature } from '@/rules/daggerheart/abilities/feature';
import { STATS } from '@/rules/daggerheart/abilities/modifier';
import { STAT_NAMES } from '@/rules/daggerheart/abilities/wording/terms';
import { builtInNamed, catalogueWith } from '@/rules/daggerheart/catalogue';
import { checkParts, requireWithin } from '@/rules/daggerheart/catalogue/check-record';
import {
  findNamed,
  NOUNS,
  type Catalogue,
  type Kind,
  type Records,
} from '@/rules/daggerheart/catalogue/records';
import {
  ADVANCEMENTS,
  characters,
  MAX_HOPE,
  MAX_SLOTS,
  type CharacterValues,
} from '@/rules/daggerheart/character/character';
import { spellcastTraits, statOf, tierOf } from '@/rules/daggerheart/character/derived';
import { freeSlots, SUBCLASS_CARDS } from '@/rules/daggerheart/character/levelling';
import { withSlots } from '@/rules/daggerheart/character/reshape';
import { saving } from '@/rules/daggerheart/character/save-character';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import type { FoundCharacter } from '../../pack-rules';
import { paragraphs, type Note } from '../fields';
import { withBelongings } from './belongings';
import type { Brought } from './brought';

// From what another tool kept to a sheet that plays.

function checkFigures(brought: Brought): void {
  requireWithin('level', brought.level, LIMITS.level);
  requireWithin('number of scars', brought.scars, { min: 0, max: MAX_HOPE });
  for (const trait of TRAITS) requireWithin(trait, brought.traits[trait], LIMITS.trait);
  for (const { name, bonus } of brought.experiences) requireWithin(name, bonus, LIMITS.experience);
  // Its records have been checked, and gold past the limit is left out with a note.
  checkParts({ ...brought, records: null, gold: null }, 'sheet');
  if (!brought.className) refuse('they have no class yet');
}

function originsOf(brought: Brought, catalogue: Catalogue, note: Note) {
  function find<K extends Kind>(kind: K, name = ''): Records[K] | undefined {
    const found = findNamed(catalogue[kind], name);
    if (name && !found)
      note(
        `The ${NOUNS[kind][0]} ${name} is not in the file or on this device, so only its name is kept.`,
      );
    return found;
  }
  const { multiclass, ancestryFeatures = [] } = brought;
  const taken = find('class', brought.className);
  const subclass = find('subclass', brought.subclass);
  const secondSubclass = find('subclass', multiclass?.subclass);
  const cardsOf = (owner: Records['subclass'] | undefined, count = 1) =>
    SUBCLASS_CARDS.slice(0, count).flatMap((card) => owner?.[card] ?? []);
  // DH-2: a mix takes the first feature of one, and the second of the other.
  const ancestry = brought.ancestries.flatMap((name, at, all) => {
    const features = find('ancestry', name)?.features ?? [];
    const chosen = features.filter(({ id }) => ancestryFeatures.map(searchKey).includes(id));
    return all.length === 1 ? features : chosen.length > 0 ? chosen : features.slice(at, at + 1);
  });

  const features: Feature[] = [
    ...(taken?.features ?? []),
    ...(taken?.hopeFeature ? [taken.hopeFeature] : []),
    ...cardsOf(subclass, brought.subclassCards),
    ...(find('class', multiclass?.className)?.features ?? []),
    ...cardsOf(secondSubclass, multiclass?.subclassCards),
    ...ancestry,
    ...(find('community', brought.community)?.features ?? []),
    ...(find('transformation', brought.transformation)?.features ?? []),
    ...(brought.features ?? []).flatMap((name) => find('feature', name) ?? []),
  ];
  return {
    features: [...new Map(features.map((feature) => [feature.id, feature])).values()],
    className: taken?.name ?? brought.className,
    subclass: subclass?.name ?? brought.subclass,
    spellcast: subclass?.spellcast,
    domains: taken?.domains,
    classEvasion: taken?.evasion,
    classHp: taken?.hp,
    multiclass: multiclass && { ...multiclass, spellcast: secondSubclass?.spellcast },
  };
}

/** Each takes the lowest slot that is free. Which level it was taken at changes nothing. */
function withAdvancements(
  start: CharacterValues,
  counts: Brought['advancements'],
): CharacterValues {
  const kinds = ADVANCEMENTS.flatMap((kind) =>
    times(Math.min(counts[kind] ?? 0, MAX_SLOTS), () => kind),
  );
  return kinds.reduce((pc, kind) => {
    const [tier = tierOf(pc.level)] = freeSlots({ ...pc, multiclass: null }, kind);
    return { ...pc, advancements: [...pc.advancements, { kind, tier, level: pc.level }] };
  }, start);
}

function withMarks(pc: CharacterValues, { marked }: Brought): CharacterValues {
  const mark = (track: CharacterValues['hp'], value: number) => ({
    ...track,
    value: clamp(value, 0, MAX_SLOTS),
  });
  const isArmored = pc.armors.some(({ equipped }) => equipped);
  return withSlots({
    ...pc,
    hp: mark(pc.hp, marked.hp),
    stress: mark(pc.stress, marked.stress),
    hope: mark(pc.hope, marked.hope),
    unarmoredMarks: mark(pc.unarmoredMarks, isArmored ? 0 : marked.armor),
    armors: pc.armors.map((armor) =>
      armor.equipped ? { ...armor, marks: mark(armor.marks, marked.armor) } : armor,
    ),
  });
}

/** A homebrew subclass often leaves its Spellcast trait unsaid, and its spells could then not be cast. */
function withSpellcast(pc: CharacterValues, { cards }: Brought, catalogue: Catalogue, note: Note) {
  const hasSpell = cards.some(({ name }) => findNamed(catalogue.card, name)?.kind === 'spell');
  if (!hasSpell || spellcastTraits(pc).length > 0 || builtInNamed('subclass', pc.subclass))
    return pc;
  const spellcast = TRAITS.reduce((best, each) =>
    pc.traits[each] > pc.traits[best] ? each : best,
  );
  note(`The file names no Spellcast trait, so it is their best, ${capitalise(spellcast)}.`);
  return { ...pc, spellcast };
}

function sheetOf(brought: Brought, catalogue: Catalogue, note: Note): CharacterValues {
  const { pronouns, level, traits, markedTraits, scars, companion, background, connections } =
    brought;
  const bare = characters.values({
    ...{ pronouns, level, traits, markedTraits, scars, companion, background, connections },
    ...originsOf(brought, catalogue, note),
    name: isBlank(brought.name) ? `Unnamed ${brought.className}`.slice(0, MAX_NAME) : brought.name,
    ancestry: unique(brought.ancestries).join('-'),
    community: brought.community,
    transformation: brought.transformation,
    byHand: brought.byHand,
    conditions: unique(brought.conditions).map((name) => ({ id: searchKey(name), name })),
    experiences: brought.experiences.map(({ name, bonus }, at) => ({
      id: `experience-${at}`,
      name: isBlank(name) ? `Experience ${at + 1}` : name,
      bonus,
    })),
  });
  const caster = withSpellcast(bare, brought, catalogue, note);
  return withBelongings(withAdvancements(caster, brought.advancements), brought, catalogue, note);
}

/** The file's own copy of a weapon or an armor is the one that its character carries. */
const rowsOf = ({ records = [] }: Brought): ContentRow[] =>
  records.map(({ kind, id, data, differences }) => ({
    ...{ game: 'daggerheart', pack: '', kind, id, data, time: Infinity },
    isHomebrew: differences.length > 0 && (kind === 'weapon' || kind === 'armor'),
  }));

export function assemble(brought: Brought, rows: readonly ContentRow[]): FoundCharacter {
  checkFigures(brought);
  const notes = brought.leftBehind.map((what) => `Not carried over: ${what}`);
  const pc = sheetOf(brought, catalogueWith([...rows, ...rowsOf(brought)]), (note) =>
    notes.push(note),
  );

  const ours = recordOf(STATS, (stat) => statOf(pc, stat).value);
  const theirs = recordOf(
    STATS,
    (stat) => brought.stated?.[stat] ?? ours[stat] + (brought.adjusted?.[stat] ?? 0),
  );
  const differing = STATS.filter((stat) => ours[stat] !== theirs[stat]);
  const differences = differing.map((stat) => ({
    name: STAT_NAMES[stat],
    ours: `${ours[stat]}`,
    theirs: `${theirs[stat]}`,
  }));
  // The preview goes, so the sheet's notes keep what it said.
  const report = [
    ...notes,
    ...differences.map(
      (each) => `${each.name} works out at ${each.ours}; the file has ${each.theirs}.`,
    ),
  ];
  const kept = paragraphs(
    brought.notes,
    ...(report.length > 0 ? ['From the import:', ...report] : []),
  );

  return {
    kind: 'character',
    name: pc.name,
    detail: dotted(
      `Level ${pc.level} ${pc.ancestry} ${pc.className}`,
      `Evasion ${ours.evasion}`,
      `HP ${ours.hp}`,
    ),
    notes,
    differences,
    create: (id, asWritten) => {
      const byHand = recordOf(STATS, (stat) =>
        asWritten && differing.includes(stat) ? theirs[stat] : pc.byHand[stat],
      );
      return [
        saving.create(id, withMarks({ ...pc, byHand }, brought), null),
        ...(kept ? [saveNotes(id, kept)] : []),
      ];
    },
  };
}
