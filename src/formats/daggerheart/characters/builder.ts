import { recordOf } from '@/rules/core/collections';
import { sum } from '@/rules/core/numbers';
import { tierOf } from '@/rules/daggerheart/character/derived';
import { SUBCLASS_CARDS } from '@/rules/daggerheart/character/levelling';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { countIn, entriesIn, isRaw, listIn, rawsIn, valueAt, type Raw } from '../../raw';
import { textOf, titleCase } from '../fields';
import type { Brought } from './brought';

// The Daggerheart Character Builder's export. It names content by ids, such as srd_2_0_class_bard.

const PREFIX =
  /^.*?_(?:class|subclass|ancestry|community|transformation|domain_card|weapon|armor|consumable)_/;

const nameOf = (id: unknown) => titleCase(typeof id === 'string' ? id.replace(PREFIX, '') : '');

const cardsIn = (tier: unknown) =>
  1 +
  Math.max(
    0,
    SUBCLASS_CARDS.findIndex((card) => card === tier),
  );

const equipped = (...ids: unknown[]) =>
  ids
    .filter((id) => id && id !== 'unarmed' && id !== 'unarmored')
    .map((id) => ({ name: nameOf(id), equipped: true }));

function advancementsOf(pc: Raw, multiclass: Brought['multiclass']): Brought['advancements'] {
  // Older files count slots in all, and newer ones by tier.
  const slots = (kind: string) => {
    const used = valueAt(pc.advancementSlotsUsed, kind);
    return isRaw(used) ? sum(Object.values(used).map(countIn)) : countIn(used);
  };
  return {
    traits: slots('traits'),
    experiences: slots('experience'),
    card: slots('domainCard'),
    hp: countIn(pc.hitPointSlotsBonus),
    stress: countIn(pc.stressSlotsBonus),
    evasion: countIn(pc.evasionBonus),
    proficiency: countIn(pc.proficiency) - tierOf(countIn(pc.level)),
    subclass: cardsIn(pc.subclassTier) + (multiclass?.subclassCards ?? 1) - 2,
    multiclass: Number(multiclass !== null),
  };
}

export function fromBuilder(pc: Raw): Brought {
  const { heritage, equipment, state, background } = pc;
  const multiclass = isRaw(pc.multiclass)
    ? {
        className: nameOf(pc.multiclass.classId),
        subclass: nameOf(pc.multiclass.subclassId),
        subclassCards: cardsIn(pc.multiclass.tier),
        domain: nameOf(pc.multiclass.domain),
      }
    : null;
  const choices = entriesIn(pc.effectChoices);
  const raised = choices.flatMap(([, choice]) => listIn(valueAt(choice, 'experienceIds')));
  const potion = nameOf(valueAt(equipment, 'potionChoice'));
  const marked = (track: string, usual = 0) => countIn(valueAt(state, track) ?? usual);

  return {
    name: textOf(pc.name),
    pronouns: textOf(pc.pronouns),
    level: countIn(pc.level ?? 1),
    className: nameOf(pc.classId),
    subclass: nameOf(pc.subclassId),
    subclassCards: cardsIn(pc.subclassTier),
    multiclass,
    ancestries: listIn(valueAt(heritage, 'ancestryIds')).map(nameOf),
    ancestryFeatures: rawsIn(valueAt(heritage, 'chosenFeatures')).map(({ featureName }) =>
      textOf(featureName),
    ),
    community: nameOf(valueAt(heritage, 'communityId')),
    transformation: nameOf(pc.transformationId),
    traits: recordOf(TRAITS, (trait) => countIn(valueAt(pc.traits, trait))),
    markedTraits: TRAITS.filter((trait) => valueAt(pc.traitMarks, trait)),
    advancements: advancementsOf(pc, multiclass),
    experiences: rawsIn(pc.experiences).map(({ id, name, modifier }) => ({
      name: textOf(name),
      bonus: countIn(modifier) + raised.filter((each) => each === id).length,
    })),
    cards: listIn(pc.domainCardIds).map((id) => ({
      name: nameOf(id),
      isInVault: listIn(pc.domainVaultIds).includes(id),
    })),
    weapons: equipped(
      valueAt(equipment, 'primaryWeaponId'),
      valueAt(equipment, 'secondaryWeaponId'),
    ),
    armors: equipped(valueAt(equipment, 'armorId')),
    inventory: potion ? [{ name: potion, count: 1 }] : [],
    scars: marked('scars'),
    marked: {
      hp: marked('hp'),
      stress: marked('stress'),
      hope: marked('hope', 2),
      armor: marked('armor'),
    },
    conditions: listIn(valueAt(state, 'conditions')).map(nameOf),
    background: textOf([valueAt(background, 'description'), valueAt(background, 'answers')]),
    connections: textOf(pc.connectionsNotes),
    notes: textOf(valueAt(state, 'notes')),
    leftBehind: [
      ...(pc.portrait ? ['The portrait: choose it again under Manage.'] : []),
      ...choices
        .filter(([, choice]) => valueAt(choice, 'optionId') || valueAt(choice, 'optionIds', 0))
        .map(
          ([key]) =>
            `What was chosen for ${nameOf(key)}: use it once from the sheet, and choose again.`,
        ),
    ],
  };
}
