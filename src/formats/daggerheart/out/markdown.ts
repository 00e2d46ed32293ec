import { formatFormula, formulaOf } from '@/rules/core/dice/notation';
import { plural, signed } from '@/rules/core/numbers';
import type { Track } from '@/rules/core/sheet/sheet';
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

// A character as a note to read or print. A backup is what brings one back.

/** What a player typed stays text, wherever the note is shown. */
const escaped = (text: string) => text.replace(/[\\`*_[\]<>|#]/g, '\\$&');

const lines = (text: string) => escaped(text).split(/\n+/).filter(Boolean);

const section = (title: string, body: string) => body && `## ${title}\n\n${body}`;

const prose = (text: string) => lines(text).join('\n\n');

const row = (cells: readonly (string | number)[]) => `| ${cells.join(' | ')} |`;

const table = (figures: Record<string, string | number>) =>
  [
    row(Object.keys(figures)),
    row(Object.keys(figures).map(() => ':-:')),
    row(Object.values(figures)),
  ].join('\n');

const filled = ({ value, limit }: Track) => `${value} / ${limit}`;

function entry(thing: Playable, detail: string): string {
  const words = thing.text ? lines(thing.text) : describeRules(played(thing)).map(escaped);
  return [
    `- **${escaped(thing.name)}**${detail && ` (${escaped(detail)})`}`,
    ...words.map((line) => `  - ${line}`),
  ].join('\n');
}

function gearOf(pc: CharacterValues): string[] {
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
  return escaped(
    dotted(
      companion.name,
      companion.animal,
      `Evasion ${evasion}`,
      `d${die} at ${rangeName(range)}`,
      ...skills,
    ),
  );
}

export function characterAsMarkdown(pc: CharacterValues, notes: string): string {
  const stat = (name: Parameters<typeof statOf>[1]) => statOf(pc, name).value;
  const gold = GOLD_UNITS.toReversed()
    .filter((unit) => goldIn(pc.gold.value, unit) > 0)
    .map((unit) => plural(goldIn(pc.gold.value, unit), unit));
  const second = pc.multiclass && `${pc.multiclass.className} (${pc.multiclass.subclass})`;
  const calling = `Level ${pc.level} ${pc.className}${pc.subclass && ` (${pc.subclass})`}`;

  const blocks = [
    `# ${escaped(pc.name)}`,
    escaped(dotted(calling, second, pc.ancestry, pc.community, pc.transformation, pc.pronouns)),
    table(
      Object.fromEntries(
        TRAITS.map((trait) => [capitalise(trait), signed(traitOf(pc, trait).value)]),
      ),
    ),
    table({
      Evasion: stat('evasion'),
      Major: stat('major'),
      Severe: stat('severe'),
      Proficiency: stat('proficiency'),
    }),
    table({
      'HP marked': filled(pc.hp),
      'Stress marked': filled(pc.stress),
      'Armor marked': filled(armorOf(pc)),
      Hope: filled(pc.hope),
    }),
    section(
      'Conditions',
      escaped(dotted(...conditionsOf(pc), pc.scars > 0 && plural(pc.scars, 'scar'))),
    ),
    section(
      'Experiences',
      pc.experiences.map(({ name, bonus }) => `- ${escaped(name)} ${signed(bonus)}`).join('\n'),
    ),
    section('Weapons and armor', gearOf(pc).join('\n')),
    section('Loadout', cardsOf(pc, true).join('\n')),
    section('Vault', cardsOf(pc, false).join('\n')),
    section(
      'Features',
      pc.features
        .filter((each) => !isCard(each))
        .map((each) => entry(each, each.source))
        .join('\n'),
    ),
    section('Companion', companionOf(pc)),
    section(
      'Inventory',
      pc.inventory
        .map((item) => entry(item, item.count.value === 1 ? '' : `× ${item.count.value}`))
        .join('\n'),
    ),
    section('Gold', gold.join(', ')),
    section('Background', prose(pc.background)),
    section('Connections', prose(pc.connections)),
    section('Notes', prose(notes)),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
