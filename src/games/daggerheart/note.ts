import type { Note, NoteItem } from '@/formats/markdown';
import { figureForEach, reading } from '@/games/shared/sheet/figures';
import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { plural, signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { isCard } from '@/rules/daggerheart/abilities/feature';
import { played, type Playable } from '@/rules/daggerheart/abilities/played';
import { describeRules } from '@/rules/daggerheart/abilities/wording/abilities';
import type { CharacterValues } from '@/rules/daggerheart/character/character';
import { companionFigures } from '@/rules/daggerheart/character/companion-sheet';
import { conditionsOf } from '@/rules/daggerheart/character/conditions';
import { armorOf, statOf, traitOf } from '@/rules/daggerheart/character/derived';
import { GOLD_UNITS, goldIn } from '@/rules/daggerheart/character/inventory';
import { damageTypeName, rangeName, TRAITS } from '@/rules/daggerheart/character/traits';

const entry = (thing: Playable, detail: string): NoteItem => ({
  name: thing.name,
  detail,
  text: thing.text || describeRules(played(thing)).join('\n'),
});

function gearOf(pc: CharacterValues): NoteItem[] {
  const dice = statOf(pc, 'proficiency').value;
  const weapons = pc.weapons.map((weapon) => {
    const { trait, range, die, bonus, type, equipped, featureName } = weapon;
    const damage = `${formatFormula(formulaOf(dice, die, bonus))} ${damageTypeName(type)}`;
    return entry(
      weapon,
      dotted(capitalise(trait), rangeName(range), damage, featureName, !equipped && 'stowed'),
    );
  });
  const armors = pc.armors.map((armor) =>
    entry(
      armor,
      dotted(
        `${armor.major} / ${armor.severe}`,
        `Score ${armor.score}`,
        armor.featureName,
        !armor.equipped && 'stowed',
      ),
    ),
  );
  return [...weapons, ...armors];
}

const cardsOf = (pc: CharacterValues, isInLoadout: boolean) =>
  pc.features
    .filter(isCard)
    .filter(({ place }) => (place === 'loadout') === isInLoadout)
    .map((each) =>
      entry(each, `${each.card.domain} ${each.card.level} · Recall ${each.card.recall}`),
    );

function companionOf({ companion }: CharacterValues): string {
  if (!companion) return '';
  const { evasion, die, range, experiences } = companionFigures(companion);
  const skills = experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`);
  return dotted(
    companion.name,
    companion.animal,
    `Evasion ${evasion}`,
    `d${die} at ${rangeName(range)}`,
    ...skills,
  );
}

const goldOf = ({ gold }: CharacterValues) =>
  GOLD_UNITS.toReversed()
    .filter((unit) => goldIn(gold.value, unit) > 0)
    .map((unit) => plural(goldIn(gold.value, unit), unit))
    .join(', ');

export function noteOf(pc: CharacterValues): Note {
  const second = pc.multiclass && `${pc.multiclass.className} (${pc.multiclass.subclass})`;
  return {
    figures: [
      figureForEach(TRAITS, (trait) => signed(traitOf(pc, trait).value)),
      figureForEach(
        ['evasion', 'major', 'severe', 'proficiency'],
        (stat) => statOf(pc, stat).value,
      ),
      {
        'HP marked': reading(pc.hp),
        'Stress marked': reading(pc.stress),
        'Armor marked': reading(armorOf(pc)),
        Hope: reading(pc.hope),
      },
    ],
    sections: {
      'Subclass and heritage': dotted(pc.subclass, second, pc.community, pc.transformation),
      Conditions: dotted(...conditionsOf(pc), pc.scars > 0 && plural(pc.scars, 'scar')),
      Experiences: pc.experiences.map(({ name, bonus }) => ({ name, detail: signed(bonus) })),
      'Weapons and armor': gearOf(pc),
      Loadout: cardsOf(pc, true),
      Vault: cardsOf(pc, false),
      Features: pc.features.filter((each) => !isCard(each)).map((each) => entry(each, each.source)),
      Companion: companionOf(pc),
      Inventory: pc.inventory.map((item) =>
        entry(item, item.count.value === 1 ? '' : `× ${item.count.value}`),
      ),
      Gold: goldOf(pc),
      Background: pc.background,
      Connections: pc.connections,
    },
  };
}
