import { type SheetState } from '@/rules/core/action/action';
import { diceFor, NO_FORMULA } from '@/rules/core/dice/notation';
import { chancesOf, combine, dieOdds, mapOdds, sumOdds } from '@/rules/core/dice/odds';
import { nonZero, sumOf } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { mainDamageIn } from '../abilities/ability';
import { castOf, type Choices } from '../abilities/casting';
import {
  abilitiesOffered,
  abilitiesUsed,
  applyingOf,
  featuresOf,
  modifiersOf,
  usablesOf,
  type Applying,
} from '../abilities/in-play';
import { MODIFIER_KINDS, tagsWhere, type ModifierKind, type Tag } from '../abilities/modifier';
import { tableScope } from '../abilities/running';
import type { Prompting } from '../abilities/use-feature';
import { characters, type Character } from '../character/character';
import {
  conditionsOf,
  edgeAgainst,
  isVulnerable,
  statesOf,
  type Edges,
} from '../character/conditions';
import { formulaFrom } from '../character/derived';
import { kindsIn } from '../character/traits';
import { playersAt } from '../gm/spotlight';
import { requireTable } from '../gm/table';
import { carrying, type Strike } from '../harm/strike';
import { netAdvantage } from '../roll/duality';
import { standardDamage, type Adversary } from './adversary';
import { D20, reaches } from './adversary-roll';
import { firstChoices, foeStrikeOf } from './foe-abilities';

// What an adversary's roll comes to, before anything is paid.

export interface AdversarySetup {
  reaction: boolean;
  /** Players at the table, for an attack. */
  targets: string[];
  /** An Evasion or a Difficulty that is typed in. */
  needs: number | null;
  advantage: number;
  disadvantage: number;
  experiences: string[];
  /** The key of the ability that it attacks with, in place of its standard attack. */
  feature: string | null;
  choices?: Choices;
  prompting?: Prompting;
  /** The keys of the abilities that are chosen for this roll. */
  extras?: string[];
  isDirect?: boolean;
}

export const BLANK_ATTACK: AdversarySetup = {
  reaction: false,
  targets: [],
  needs: null,
  advantage: 0,
  disadvantage: 0,
  experiences: [],
  feature: null,
};

export const attacksOf = (foe: Adversary) =>
  featuresOf(foe)
    .flatMap(usablesOf)
    .filter(({ ability }) => ability.roll);

/** What it attacks with: its standard attack, or an ability. */
function basisOf(gameState: SheetState, foe: Adversary, setup: AdversarySetup) {
  const usable = attacksOf(foe).find(({ key }) => key === setup.feature);
  if (!usable || setup.reaction) {
    const strike: Omit<Strike, 'by'> = {
      name: foe.attackName,
      formula: standardDamage(foe),
      type: foe.damageType,
    };
    return {
      name: foe.attackName,
      usable: null,
      cast: null,
      strike,
      range: foe.range,
      isStandard: true,
    };
  }
  const choices = setup.choices ?? firstChoices(gameState, foe, usable);
  const spent = usable.ability.spend?.isPerTarget ? setup.targets.length || 1 : choices.spent;
  const cast = castOf(foe, usable, { ...choices, spent, targets: [] });
  return {
    name: usable.name,
    usable,
    cast,
    strike: foeStrikeOf(gameState, foe, usable, cast),
    range: usable.ability.target?.range ?? foe.range,
    isStandard: !!mainDamageIn(cast.steps)?.isWeapon,
  };
}

/** One roll serves every target, so what shields them counts only if it shields them all. */
function edgesOf(
  own: readonly Applying[],
  targets: readonly (Character | undefined)[],
  tags: Tag[],
): Edges {
  const edges = edgeAgainst(targets.map((pc) => (pc ? conditionsOf(pc) : [])));
  const names = (kind: ModifierKind) =>
    own.filter(({ modifier }) => modifier.does === kind).map(({ name }) => name);
  const shrouds = targets.map((pc) =>
    pc ? modifiersOf(pc, ['shrouded'], { tags }).map(({ name }) => name) : [],
  );
  return {
    ...edges,
    advantage: [...edges.advantage, ...names('advantage')],
    disadvantage: [
      ...edges.disadvantage,
      ...names('disadvantage'),
      ...(tags.includes('attack') ? names('hampered') : []),
      ...(shrouds.every((each) => each.length > 0) ? (shrouds[0] ?? []) : []),
    ],
  };
}

function tagsOfAttack(
  foe: Adversary,
  { strike, range, isStandard }: ReturnType<typeof basisOf>,
  targets: readonly (Character | undefined)[],
): Tag[] {
  const facts = tagsWhere({
    melee: range === 'melee',
    weapon: isStandard,
    'from-hiding': conditionsOf(foe).includes('Hidden'),
    'vulnerable-target': targets.length > 0 && targets.every((pc) => pc && isVulnerable(pc)),
  });
  return ['action', 'attack', ...(strike ? kindsIn(strike.type) : []), ...facts];
}

function statesShared(targets: readonly (Character | undefined)[]): string[] {
  const [first = [], ...others] = targets.map((pc) => (pc ? statesOf(pc) : []));
  return first.filter((name) => others.every((each) => each.includes(name)));
}

const AT_THE_THROW = [...MODIFIER_KINDS.roll, 'hampered', 'halve-evasion'] as const;

export function planAdversaryRoll(gameState: SheetState, foe: Adversary, setup: AdversarySetup) {
  const table = requireTable(gameState, foe);
  const basis = basisOf(gameState, foe, setup);
  const { usable, cast } = basis;
  const players = playersAt(gameState, table).filter(
    ({ id }) => !setup.reaction && setup.targets.includes(id),
  );
  const aimedPcs = players.map(({ id }) => characters.find(gameState, id));

  const tags: Tag[] = setup.reaction ? ['reaction'] : tagsOfAttack(foe, basis, aimedPcs);
  const using = {
    using: usable?.feature.id ?? null,
    usingName: basis.name,
    against: statesShared(aimedPcs),
  };
  const occasion = {
    ...using,
    tags,
    at: 'roll',
    chosen: setup.extras,
    scope: tableScope(gameState, foe),
  } as const;
  const ofAbility = usable ? applyingOf(foe, usable, cast?.spent) : [];
  const own = [...modifiersOf(foe, AT_THE_THROW, occasion), ...ofAbility];
  const edges = edgesOf(own, aimedPcs, tags);
  const advantage = netAdvantage(
    setup.advantage + edges.advantage.length,
    setup.disadvantage + edges.disadvantage.length,
  );

  const bonuses = [
    { name: basis.name, formula: setup.reaction ? NO_FORMULA : foe.attackModifier },
    ...own
      .filter(({ modifier }) => modifier.does === 'bonus')
      .map(({ name, modifier, scope }) => ({ name, formula: formulaFrom(foe, modifier, scope) })),
  ];
  const experiences = setup.experiences.map((id) => itemIn(foe.experiences, id, 'Experience'));
  const halving = own.find(({ modifier }) => modifier.does === 'halve-evasion');
  const divisor = halving && !halving.modifier.odds ? 2 : 1;
  const { needs } = setup;
  const typedName = `${setup.reaction ? 'Difficulty' : 'Evasion'} ${needs ?? ''}`;

  return {
    ...basis,
    table,
    occasion,
    edges,
    advantage,
    halving,
    offered: abilitiesOffered(foe, occasion),
    used: abilitiesUsed(foe, occasion),
    carried: carrying([
      ...ofAbility,
      ...abilitiesUsed(foe, occasion).flatMap((each) => applyingOf(foe, each)),
    ]),
    bonusDice: bonuses.flatMap(({ formula }) => diceFor(formula, 'modifier')),
    modifiers: nonZero([
      ...bonuses.map(({ name, formula }) => ({ label: name, value: formula.flat })),
      ...experiences.map(({ name, bonus }) => ({ label: name, value: bonus })),
    ]),
    targets: [
      ...players.map(({ id, name, evasion }) => ({
        id,
        name,
        needs: Math.ceil(evasion / divisor),
      })),
      ...(needs === null ? [] : [{ id: null, name: typedName, needs: Math.ceil(needs / divisor) }]),
    ],
  };
}

export type AdversaryPlan = ReturnType<typeof planAdversaryRoll>;

export function adversaryOdds({
  modifiers,
  bonusDice,
  targets,
  advantage,
}: Pick<AdversaryPlan, 'modifiers' | 'bonusDice' | 'advantage'> & {
  targets: readonly { needs: number }[];
}) {
  const needs = Math.min(...targets.map((target) => target.needs));
  const d20 = dieOdds(D20);
  const kept = advantage === 0 ? d20 : combine(d20, d20, advantage > 0 ? Math.max : Math.min);
  const added = sumOdds(
    bonusDice.map(({ sides, role }) =>
      mapOdds(dieOdds(sides), (face) => (role === 'modifier' ? face : -face)),
    ),
  );
  const odds = combine(kept, added, (face, extra) =>
    reaches(face, face + extra + sumOf(modifiers), needs) ? 'success' : 'failure',
  );
  return chancesOf(['success', 'failure'], odds);
}
