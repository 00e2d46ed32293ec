import { keysOf, recordOf } from '@/rules/core/collections';
import {
  NEW_COMPANION,
  TRAINING_LIMITS,
  type Companion,
} from '@/rules/daggerheart/character/companion-sheet';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { countIn, isRaw, listIn, rawsIn, valueAt, type Raw } from '../../raw';
import { labelled, paragraphs, textOf, titleCase } from '../fields';
import { countAdvancements, type Brought } from './brought';

// Daggerheart Companion's .dhchar. It names content by slugs, such as book-of-ava.

const nameOf = (slug: unknown) => titleCase(textOf(slug).replaceAll('-', ' '));

const equipped = (...slugs: unknown[]) =>
  slugs.filter(Boolean).map((slug) => ({ name: nameOf(slug), equipped: true }));

const cardsIn = (slugs: unknown, isInVault: boolean) =>
  listIn(slugs).map((slug) => ({ name: nameOf(slug), isInVault }));

const optional = (figure: unknown) => (typeof figure === 'number' ? figure : undefined);

const companionOf = (given: Raw): Companion => ({
  ...NEW_COMPANION,
  name: textOf(given.name) || NEW_COMPANION.name,
  animal: textOf(given.description),
  experiences: rawsIn(given.experiences).map(({ name }) => textOf(name)),
  training: listIn(given.upgrades).flatMap((slug) => {
    const option = keysOf(TRAINING_LIMITS).find((each) => textOf(slug).includes(each));
    return option ? { option, experience: 0 } : [];
  }),
});

export function fromDhchar(pc: Raw): Brought {
  const advancements = countAdvancements(rawsIn(pc.levelUpHistory).map(({ kind }) => kind));
  const [subclass = '', second = ''] = listIn(pc.subclassRefs).map(nameOf);
  const marked = (track: string) => countIn(valueAt(pc, track, 'marked'));
  const most = (track: string) => optional(valueAt(pc, track, 'max'));
  const [major, severe] = listIn(pc.thresholdOverride).map(optional);
  const unresolved = listIn(pc.unresolvedRefs).length;

  return {
    name: textOf(pc.name),
    pronouns: textOf(pc.pronouns),
    level: countIn(pc.level),
    className: nameOf(pc.classRef),
    subclass,
    subclassCards: 1 + (advancements.subclass ?? 0),
    multiclass: pc.multiclassRef
      ? {
          className: nameOf(pc.multiclassRef),
          subclass: second,
          subclassCards: 1,
          domain: nameOf(pc.multiclassDomain),
        }
      : null,
    ancestries: listIn(pc.ancestryRefs).map(nameOf),
    community: nameOf(pc.communityRef),
    transformation: nameOf(pc.transformationRef),
    traits: recordOf(TRAITS, (trait) => countIn(valueAt(pc.traits, trait))),
    markedTraits: TRAITS.filter((trait) => valueAt(pc.traitMarks, trait)),
    advancements,
    experiences: rawsIn(pc.experiences).map(({ name, bonus }) => ({
      name: textOf(name),
      bonus: countIn(bonus),
    })),
    cards: [...cardsIn(pc.loadout, false), ...cardsIn(pc.vault, true)],
    weapons: equipped(pc.activePrimaryWeapon, pc.activeSecondaryWeapon),
    armors: equipped(pc.activeArmor),
    inventory: rawsIn(pc.inventory).map(({ name, ref, quantity, note }) => ({
      name: textOf(name) || nameOf(ref),
      count: countIn(quantity),
      text: textOf(note),
    })),
    gold: pc.gold,
    scars: listIn(pc.scars).length,
    marked: {
      hp: marked('hp'),
      stress: marked('stress'),
      hope: marked('hope'),
      armor: marked('armorSlots'),
    },
    conditions: [],
    companion: isRaw(pc.companion) ? companionOf(pc.companion) : undefined,
    background: '',
    connections: textOf(pc.connections),
    notes: paragraphs(textOf(pc.notes), labelled('Scars', pc.scars)),
    stated: { hp: most('hp'), stress: most('stress'), armor: most('armorSlots') },
    byHand: { evasion: optional(pc.evasionOverride), major, severe },
    leftBehind: [
      ...(pc.beastform ? ['The Beastform that they are in: take it again from the sheet.'] : []),
      ...(listIn(pc.stanceRefs).length > 0
        ? ['Their stances: choose them again from the sheet.']
        : []),
      ...(unresolved > 0
        ? [`${unresolved} entries that the other app could not name either.`]
        : []),
    ],
  };
}
