import { nonZero, sumOf, type Term } from '@/rules/core/numbers';
import { hasCondition } from '@/rules/core/sheet/conditions';
import { derived } from '@/rules/core/sheet/derived';
import { capitalise } from '@/rules/core/words';
import { featRanks, isDown, type Attack, type CombatantValues } from './combatant';
import { ATTACK_SKILLS, ruleNameOf } from './known-names';
import { FIXED_DIE, KEY_ABILITIES, type Ability, type Resistance } from './terms';

export const abilityTerm = ({ abilities }: CombatantValues, ability: Ability): Term => ({
  label: capitalise(ability),
  value: abilities[ability],
});

/** CD-17. */
export function skillTerms(
  who: CombatantValues,
  skill: { ability: Ability; ranks: number; misc: number },
): Term[] {
  return nonZero([
    { label: 'Ranks', value: skill.ranks },
    abilityTerm(who, skill.ability),
    { label: 'Other', value: skill.misc },
  ]);
}

/** CD-16: a Resistance as a skill, when nothing hampers it. */
export const resistanceSkill = (who: CombatantValues, resistance: Resistance) =>
  skillTerms(who, { ...who.resistances[resistance], ability: KEY_ABILITIES[resistance] });

/** CD-24, CD-27. */
function defenseTerms(who: CombatantValues, isCaughtOut: boolean): Term[] {
  const { ranks, misc } = who.resistances.defense;
  const whole = resistanceSkill(who, 'defense');
  const trained = Math.max(0, ranks + misc);
  if (hasCondition(who, 'Helpless')) {
    return [
      ...whole,
      { label: 'Helpless', value: -trained - Math.max(0, who.abilities.dexterity) },
    ];
  }
  const cause = [
    (isCaughtOut || hasCondition(who, 'Flat-Footed')) && 'Flat-Footed',
    hasCondition(who, 'Surprised') && 'Surprised',
    actionsFor(who) === 0 && 'Unable to act',
  ].find((each) => typeof each === 'string');
  if (cause === undefined) return whole;
  const kept = Math.min(trained, featRanks(who, 'Uncanny Dodge'));
  return nonZero([
    ...whole,
    { label: cause, value: -trained },
    { label: 'Uncanny Dodge', value: kept },
  ]);
}

/** What is added to a Resistance's 10, as things stand. */
export function resistanceTerms(
  who: CombatantValues,
  resistance: Resistance,
  isCaughtOut = false,
): Term[] {
  if (resistance === 'defense') return defenseTerms(who, isCaughtOut);
  // CD-26.
  const injuries = {
    label: 'Injured',
    value: resistance === 'toughness' ? -who.injuries.value : 0,
  };
  return nonZero([...resistanceSkill(who, resistance), injuries]);
}

export const resistanceOf = (who: CombatantValues, resistance: Resistance) =>
  derived([{ label: 'Base', value: FIXED_DIE }, ...resistanceTerms(who, resistance)]);

/** CD-21, CD-27, CD-28. */
export function actionsFor(who: CombatantValues): number {
  if (isDown(who)) return 0;
  return Math.max(0, (hasCondition(who, 'Staggered') ? 1 : 2) - who.stunned.value);
}

/** CD-22. */
export function attackTerms(who: CombatantValues, attack: Attack): Term[] {
  const name = ATTACK_SKILLS[attack.reach === 'melee' ? 0 : 1];
  const skill = who.skills.find((each) => ruleNameOf(each) === name);
  return nonZero([
    { label: skill?.name ?? name, value: skill ? sumOf(skillTerms(who, skill)) : 0 },
    { label: attack.name, value: attack.bonus },
  ]);
}

/** CD-25: Strength adds to melee damage. */
export function effectTerms(
  who: CombatantValues,
  { name, effect, reach, resistance }: Attack,
): Term[] {
  const isBlow = reach === 'melee' && resistance === 'toughness';
  return nonZero([
    { label: name, value: effect },
    ...(isBlow ? [abilityTerm(who, 'strength')] : []),
  ]);
}
