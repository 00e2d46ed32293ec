import { recordOf } from '@/rules/core/collections';
import { sum } from '@/rules/core/numbers';
import { builtInNamed } from '@/rules/daggerheart/catalogue';
import { STARTING_STRESS } from '@/rules/daggerheart/character/character';
import { tierOf } from '@/rules/daggerheart/character/derived';
import { TRAIT_SPREAD } from '@/rules/daggerheart/character/save-character';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { countIn, entriesIn, listIn, rawsIn, valueAt, type Raw } from '../../raw';
import { labelled, nameIn, paragraphs, textOf, titleCase } from '../fields';
import { proseOf, systemAt } from '../tools/foundry';
import { countAdvancements, type Brought } from './brought';
import { isGranted, itemOfType, recordsOf } from './foundry-items';

// A Foundry character. It stores what creation gave, and works the rest out from its level-ups.

/** A pick that takes two boxes is listed twice. */
const picksOf = (actor: Raw) =>
  entriesIn(systemAt(actor, 'levelData.levelups')).flatMap(([level, taken]) =>
    rawsIn(valueAt(taken, 'selections'))
      .filter(
        ({ type, minCost }, at, all) =>
          minCost !== 2 || all.findIndex((each) => each.type === type) === at,
      )
      .map(({ type, data }) => ({ type, level: countIn(level), chosen: listIn(data) })),
  );

/** "Elf/Katari" is a mix, if both are known. */
function ancestriesIn(name: string): string[] {
  const parts = name.split('/').map((part) => part.trim());
  return parts.every((part) => builtInNamed('ancestry', part)) ? parts : [name].filter(Boolean);
}

function figuresOf(actor: Raw) {
  const figure = (path: string) => countIn(systemAt(actor, path));
  const level = figure('levelData.level.current') || 1;
  const picks = picksOf(actor);
  const advancements = countAdvancements(picks.map(({ type }) => type));
  const stored = recordOf(TRAITS, (trait) => figure(`traits.${trait}.value`));
  // With its automation off, Foundry still lists the picks, and the player raises the figures.
  const isRaisedByHand =
    level > 1 && (figure('proficiency') > 1 || sum(Object.values(stored)) > sum(TRAIT_SPREAD));
  const raises = (chosen: string) =>
    isRaisedByHand ? 0 : picks.filter((pick) => pick.chosen.includes(chosen)).length;
  const beyond = (bonus: number, picked = 0) => bonus - (isRaisedByHand ? picked : 0);

  return {
    level,
    advancements,
    traits: recordOf(TRAITS, (trait) => stored[trait] + raises(trait)),
    markedTraits: TRAITS.filter(
      (trait) =>
        systemAt(actor, `traits.${trait}.tierMarked`) === true ||
        picks.some((pick) => tierOf(pick.level) === tierOf(level) && pick.chosen.includes(trait)),
    ),
    experiences: entriesIn(systemAt(actor, 'experiences')).map(([id, experience]) => ({
      name: textOf(valueAt(experience, 'name')),
      bonus: countIn(valueAt(experience, 'value')) + raises(id),
    })),
    adjusted: {
      evasion: beyond(figure('evasion'), advancements.evasion),
      hp: beyond(figure('resources.hitPoints.max'), advancements.hp),
      stress: beyond(
        (figure('resources.stress.max') || STARTING_STRESS) - STARTING_STRESS,
        advancements.stress,
      ),
    },
  };
}

export function fromFoundryCharacter(actor: Raw): Brought {
  const items = rawsIn(actor.items);
  const ofType = (...types: unknown[]) => items.filter(({ type }) => types.includes(type));
  const nameOf = (type: string, isSecond?: boolean) =>
    nameIn(itemOfType(items, type, isSecond)?.name);
  const cardsOf = (isSecond: boolean) =>
    countIn(systemAt(itemOfType(items, 'subclass', isSecond), 'featureState')) || 1;
  const gear = (type: string) =>
    ofType(type).map((item) => ({
      name: nameIn(item.name),
      equipped: systemAt(item, 'equipped') === true,
    }));
  const marked = (track: string) => countIn(systemAt(actor, `resources.${track}.value`));
  const about = (path: string) => textOf(proseOf(systemAt(actor, `biography.${path}`)));
  const worn = ofType('armor').find((item) => systemAt(item, 'equipped'));
  const second = itemOfType(items, 'class', true);
  const effects = rawsIn(actor.effects).filter(({ disabled }) => !disabled);
  const statusesOf = (effect: Raw) =>
    listIn(effect.statuses).map((status) => titleCase(textOf(status)));

  const leftBehind = effects
    .filter((effect) => statusesOf(effect).length === 0)
    .map(({ name }) => `The effect ${textOf(name)}, which was on them.`);
  if (systemAt(actor, 'companion'))
    leftBehind.push('Their companion, which is an actor of its own there.');
  const records = recordsOf(items, (note) => leftBehind.push(note));

  return {
    ...figuresOf(actor),
    name: textOf(actor.name),
    pronouns: about('characteristics.pronouns'),
    className: nameOf('class'),
    subclass: nameOf('subclass'),
    subclassCards: cardsOf(false),
    multiclass: second
      ? {
          className: nameIn(second.name),
          subclass: nameOf('subclass', true),
          subclassCards: cardsOf(true),
          domain: titleCase(textOf(systemAt(second, 'domains.0'))),
        }
      : null,
    ancestries: ancestriesIn(nameOf('ancestry')),
    ancestryFeatures: items.filter(isGranted).map(({ name }) => textOf(name)),
    community: nameOf('community'),
    transformation: nameOf('transformation'),
    cards: ofType('domainCard').map((card) => ({
      name: nameIn(card.name),
      isInVault: systemAt(card, 'inVault') === true,
    })),
    features: ofType('feature')
      .filter((item) => !isGranted(item))
      .map(({ name }) => nameIn(name)),
    weapons: gear('weapon'),
    armors: gear('armor'),
    inventory: ofType('consumable', 'loot').map((item) => ({
      name: nameIn(item.name),
      count: countIn(systemAt(item, 'quantity') ?? 1),
    })),
    gold: systemAt(actor, 'gold'),
    scars: countIn(systemAt(actor, 'scars')) || entriesIn(systemAt(actor, 'scars')).length,
    marked: {
      hp: marked('hitPoints'),
      stress: marked('stress'),
      hope: marked('hope'),
      armor: countIn(systemAt(worn, 'armor.current') ?? systemAt(worn, 'marks.value')),
    },
    conditions: effects.flatMap(statusesOf),
    background: paragraphs(
      about('background'),
      labelled('Age', about('characteristics.age')),
      labelled('Faith', about('characteristics.faith')),
    ),
    connections: about('connections'),
    notes: '',
    records,
    leftBehind,
  };
}
