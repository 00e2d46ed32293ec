import { refuse } from '@/rules/core/action/refusal';
import { characterSaving, foeSaving, requireNames } from '@/rules/core/action/saving';
import { recordOf } from '@/rules/core/collections';
import { signed, sum, sumOf } from '@/rules/core/numbers';
import { emptied } from '@/rules/core/sheet/sheet';
import { keyed } from '@/rules/core/table/sample';
import { capitalise } from '@/rules/core/words';
import { characters, npcSheets, type CharacterValues, type CombatantValues } from './combatant';
import { ATTACK_SKILLS, keepingRules } from './known-names';
import { attackTerms, effectTerms, resistanceSkill } from './numbers';
import { ABILITIES, type Resistance } from './terms';

/** CD-18. */
export function characterPoints(pc: CharacterValues) {
  const ranked = [
    ...pc.skills,
    ...Object.values(pc.resistances),
    ...pc.feats.filter(({ kind }) => kind === 'feat'),
  ];
  const spent = sum([
    2 * sum(Object.values(pc.abilities)),
    ...ranked.map(({ ranks }) => ranks),
    ...pc.fx.map(({ baseCost, rank, fixedCost }) => baseCost * rank + fixedCost),
  ]);
  return { spent, budget: pc.powerLevel * (6 + 3 * pc.modules.length) };
}

const ABOVE_LEVEL = 5;

/** CD-19: an earlier edition's caps, which only warn. */
export function capWarnings(who: CombatantValues): string[] {
  const { powerLevel: low } = who;
  const high = low + ABOVE_LEVEL;
  const resistance = (name: Resistance, cap: number) => ({
    name: capitalise(name),
    value: sumOf(resistanceSkill(who, name)),
    cap,
  });
  const figures = [
    ...who.attacks.flatMap((attack) => [
      { name: `${attack.name}’s attack`, value: sumOf(attackTerms(who, attack)), cap: low },
      { name: `${attack.name}’s effect`, value: sumOf(effectTerms(who, attack)), cap: low },
    ]),
    resistance('defense', low),
    resistance('toughness', low),
    resistance('fortitude', high),
    resistance('will', high),
    ...who.skills.map(({ name, ranks }) => ({ name, value: ranks, cap: high })),
  ];
  return figures
    .filter(({ value, cap }) => value > cap)
    .map(({ name, value, cap }) => `${name} is ${signed(value)}, over ${cap}`);
}

function checked<Values extends CombatantValues>(typed: Values, before: Values): Values {
  requireNames({ skill: typed.skills, attack: typed.attacks, feat: typed.feats, FX: typed.fx });
  // CD-15.
  const top = typed.powerLevel + ABOVE_LEVEL;
  const over = ABILITIES.find((ability) => typed.abilities[ability] > top);
  if (over) refuse(`${capitalise(over)} can be ${top} at most at Power Level ${typed.powerLevel}.`);
  return {
    ...typed,
    skills: keepingRules(before.skills, typed.skills),
    feats: keepingRules(before.feats, typed.feats),
  };
}

const skills = keyed(...ATTACK_SKILLS.map((name) => ({ name })));
const attacks = keyed({ name: 'Unarmed' });

export const saving = characterSaving(characters, characters.values({ skills, attacks }), checked);

export const npcs = foeSaving(npcSheets, {
  noun: 'NPC',
  blank: npcSheets.values({ attacks: keyed({ name: 'Strike', bonus: 3, effect: 3 }) }),
  check: checked,
  fresh: (npc) => ({
    ...npc,
    ...recordOf(['combatDice', 'lapsingDice', 'injuries', 'stunned', 'actions'], (name) =>
      emptied(npc[name]),
    ),
    conditions: [],
    initiative: null,
    plan: null,
  }),
});
