import { formulaOf, type Formula } from '@/rules/core/dice/notation';
import { nonZero, sum, sumOf, times, type Term } from '@/rules/core/numbers';
import { derived, type Derived } from '@/rules/core/sheet/derived';
import { capitalise } from '@/rules/core/words';
import { isHunter, type Attack, type CreatureValues, type HunterValues } from './creature';
import { statusesOf } from './status-table';
import { modifierOf, type Attribute } from './terms';

// The numbers that follow from a creature's scores.

export const attributeTerm = ({ scores }: CreatureValues, attribute: Attribute): Term => ({
  label: capitalise(attribute),
  value: modifierOf(scores[attribute]),
});

/** OB-14. */
export const fatigueTerms = ({ fatigue }: CreatureValues) =>
  nonZero([{ label: 'Fatigue', value: -fatigue.value }]);

export const checkTerms = (creature: CreatureValues, attribute: Attribute): Term[] => [
  attributeTerm(creature, attribute),
  ...fatigueTerms(creature),
];

/** OB-9. */
export const coreModifier = (creature: CreatureValues) =>
  attributeTerm(creature, creature.core).value;

export const coreThreshold = (creature: CreatureValues) =>
  derived(
    [{ label: 'Base', value: 11 }, attributeTerm(creature, creature.core)],
    creature.ctByHand,
  );

/** OB-10. */
export const maxCharges = (creature: CreatureValues) =>
  creature.chargesByHand ?? Math.max(1, coreModifier(creature));

/** OB-12. */
export const fallsShort = (
  { scores }: CreatureValues,
  { requirement }: Pick<Attack, 'requirement'>,
) => requirement !== null && scores[requirement.attribute] < requirement.score;

/** OB-23. */
function horrorBaseHt(level: number): number {
  if (level >= 1) return 11 + Math.ceil(level / 2);
  return level >= 1 / 4 ? 11 : 10;
}

function standingHt(creature: CreatureValues): Term[] {
  if (creature.htByHand !== null) return [{ label: 'By hand', value: creature.htByHand }];
  const base = isHunter(creature)
    ? [{ label: 'Base', value: 10 }, attributeTerm(creature, 'dexterity')]
    : [{ label: 'Its level', value: horrorBaseHt(creature.level) }];
  const armour = creature.armour.map((worn) => ({
    label: worn.name,
    value: fallsShort(creature, worn) ? Math.floor(worn.bonus / 2) : worn.bonus,
  }));
  const traits = creature.traits.map(({ name, htBonus }) => ({ label: name, value: htBonus }));
  return [...base, ...armour, ...nonZero(traits)];
}

/** OB-12, OB-14, OB-21, OB-22. */
export const hitThreshold = (creature: CreatureValues) =>
  derived([
    ...standingHt(creature),
    ...fatigueTerms(creature),
    ...nonZero([
      { label: 'Cover', value: creature.cover.value },
      ...statusesOf(creature).map(({ name, htBonus = 0 }) => ({ label: name, value: htBonus })),
    ]),
  ]);

export function speedOf(creature: CreatureValues): Derived {
  const factors = [
    ...creature.armour
      .filter((worn) => fallsShort(creature, worn))
      .map(({ name }) => ({ name, speed: 1 / 2 })),
    ...statusesOf(creature),
    ...(creature.isSprinting ? [{ name: 'Sprint', speed: 2 }] : []),
  ];
  const terms = [{ label: 'Base', value: creature.speed }];
  for (const { name, speed = 1 } of factors) {
    const before = sumOf(terms);
    if (speed !== 1) terms.push({ label: name, value: Math.floor(before * speed) - before });
  }
  return derived(terms);
}

/** OB-17. */
export const paceTerms = (creature: CreatureValues): Term[] => [
  attributeTerm(creature, 'dexterity'),
  ...checkTerms(creature, 'awareness'),
];

export const fixedHp = (level: number) => (level === 1 ? 10 : 5);

/** OB-11, OB-14. Durability counts at every level, so a change to it reaches back. */
export function maxHp(hunter: HunterValues): Derived {
  const { level, hpRolls, hpByHand, fatigue } = hunter;
  const gains = times(level, (at) => hpRolls[at + 1] ?? fixedHp(at + 1));
  const standing = [
    { label: 'Levels', value: sum(gains) },
    { label: 'Durability', value: level * attributeTerm(hunter, 'durability').value },
  ];
  const terms = [
    ...(hpByHand === null ? standing : [{ label: 'By hand', value: hpByHand }]),
    ...nonZero([{ label: 'Fatigue', value: -fatigue.value * level }]),
  ];
  return { ...derived(terms), value: Math.max(1, sumOf(terms)) };
}

/** OB-19. */
export function attackTerms(creature: CreatureValues, attack: Attack): Term[] {
  const bonus = nonZero([{ label: attack.name, value: attack.bonus }]);
  return [...checkTerms(creature, attack.attribute ?? creature.core), ...bonus];
}

export function damageOf(creature: CreatureValues, attack: Attack): Formula {
  const copies = Math.max(1, attributeTerm(creature, attack.attribute ?? creature.core).value);
  return attack.die === null
    ? formulaOf(0, 0, attack.flat)
    : formulaOf(attack.diceCount ?? copies, attack.die, attack.flat);
}
