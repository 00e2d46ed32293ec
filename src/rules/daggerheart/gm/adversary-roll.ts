import * as v from 'valibot';
import type { SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { hasHit } from '@/rules/core/attempt/attempt';
import { allStillIn, stillIn } from '@/rules/core/collections';
import { counted, dice, keepOne, termOf, totalOf, withRole } from '@/rules/core/dice/dice';
import { diceFor, NO_FORMULA, termsFor } from '@/rules/core/dice/notation';
import { chancesOf, combine, dieOdds, mapOdds, sumOdds } from '@/rules/core/dice/odds';
import { sheetIdSchema, type SheetId } from '@/rules/core/ids';
import { nonZero, sumOf, type Term } from '@/rules/core/numbers';
import { successOdds, type Rollable } from '@/rules/core/roll/definition';
import { lateTerms, withLateBonus } from '@/rules/core/roll/late-bonus';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import type { Reading } from '@/rules/core/roll/roll-record';
import { loseCondition } from '@/rules/core/sheet/conditions';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { termSchema } from '@/rules/core/sheet/schema';
import { payFear } from '../abilities/costs';
import { damageIn } from '../abilities/feature-text';
import { endAt } from '../abilities/grants';
import { modifiersOf } from '../abilities/in-play';
import { tagsWhere, type ModifierKind, type Tag } from '../abilities/modifier';
import { characters, type Character } from '../character/character';
import { conditionsOf, edgeAgainst, type Creature, type Edges } from '../character/conditions';
import { termFrom } from '../character/derived';
import { kindsIn } from '../character/traits';
import { attempts } from '../harm/attempts';
import { strikeSchema, type Strike } from '../harm/strike';
import { damageNeeds } from '../roll/aim';
import { netAdvantage } from '../roll/duality';
import {
  adversaries,
  boosted,
  isDefeated,
  standardDamage,
  type Adversary,
  type FoeFeature,
} from './adversary';
import { playersAt } from './spotlight';
import { requireTable } from './table';

const D20 = 20;

const stateSchema = v.object({
  modifiers: v.array(termSchema),
  lateBonus: v.number(),
  /** `needs` is a player's Evasion, or a reaction's Difficulty. */
  targets: v.array(
    v.object({ id: v.nullable(sheetIdSchema), name: v.string(), needs: v.number() }),
  ),
  /** Null for a reaction. */
  strike: v.nullable(strikeSchema),
});
type AdversaryRoll = Roll<v.InferOutput<typeof stateSchema>>;

/** DH-30: a natural 20 succeeds whatever it needs. */
const reaches = (face: number, total: number, needs: number) => face === D20 || total >= needs;

export function judgeAdversaryRoll(roll: AdversaryRoll) {
  const d20 = counted(withRole(roll.dice, 'd20'));
  const terms = [
    ...d20.map((die) => termOf(die)),
    ...termsFor(roll.dice, 'modifier', { label: '', value: 0 }),
    ...roll.state.modifiers,
    ...lateTerms(roll),
  ];
  const face = totalOf(d20);
  const total = sumOf(terms);
  const targets = roll.state.targets
    .filter(({ id }) => id === null)
    .map((each) => ({ ...each, hit: reaches(face, total, each.needs) }));
  const hits = [...targets.map(({ hit }) => hit), ...(roll.heard?.length ? [hasHit(roll)] : [])];
  const unaimed = face === D20 ? true : null;
  const success = hits.length > 0 ? hits.includes(true) : unaimed;
  return { terms, total, targets, success, critical: face === D20 && roll.state.strike !== null };
}

function read(roll: AdversaryRoll): Pick<Reading, 'verdict'> & Partial<Reading> {
  const { terms, total, targets, success, critical } = judgeAdversaryRoll(roll);
  const isAttack = roll.state.strike !== null;
  const notes = targets.map(({ name, hit }) =>
    isAttack ? `${hit ? 'Hits' : 'Misses'} ${name}` : `Against ${name}`,
  );
  const sum = { terms, total, notes };
  if (critical && success)
    return { ...sum, outcome: 'critical', tone: 'triumph', verdict: 'Critical hit' };
  if (success === null) return { ...sum, verdict: isAttack ? 'against Evasion' : 'Reaction' };
  return success
    ? { ...sum, outcome: 'success', tone: 'good', verdict: isAttack ? 'Hit' : 'Success' }
    : { ...sum, outcome: 'failure', tone: 'bad', verdict: isAttack ? 'Miss' : 'Failure' };
}

export const adversaryRolls = defineRoll({
  id: 'adversary',
  state: stateSchema,
  read,
  attempt: (roll) => {
    const { total, critical } = judgeAdversaryRoll(roll);
    const players = roll.state.targets.flatMap(({ id, name }) => (id === null ? [] : { id, name }));
    return attempts.on(players, {
      type: 'attack',
      total,
      isCritical: critical,
      tags: roll.state.strike?.by?.tags,
    });
  },
  followUpsNeed: damageNeeds,
});

export interface AdversarySetup {
  reaction: boolean;
  /** Players at the table, for an attack. */
  targets: string[];
  /** An Evasion or a Difficulty that is typed in. */
  needs: number | null;
  advantage: number;
  disadvantage: number;
  experiences: string[];
  /** The feature that it attacks with, in place of its standard attack. */
  feature: string | null;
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

/** The features whose text has it attack, and deal damage of their own. */
export const attackFeatures = (foe: Adversary) =>
  foe.features.filter(
    ({ kind, text }) => kind !== 'passive' && /\battack\b/i.test(text) && damageIn(text),
  );

function strikeOf(foe: Adversary, feature: FoeFeature | undefined): Strike {
  const damage = feature && damageIn(feature.text);
  return damage
    ? {
        name: feature.name,
        formula: boosted(foe, damage.formula),
        type: damage.type,
        isDirect: damage.isDirect,
        by: null,
      }
    : { name: foe.attackName, formula: standardDamage(foe), type: foe.damageType, by: null };
}

/** One roll serves every target, so what shields them counts only if it shields them all. */
function edgesOf(foe: Adversary, targets: readonly (Character | undefined)[], tags: Tag[]): Edges {
  const edges = edgeAgainst(targets.map((pc) => (pc ? conditionsOf(pc) : [])));
  const names = (creature: Creature | undefined, ...kinds: ModifierKind[]) =>
    creature ? modifiersOf(creature, kinds, { tags }).map(({ name }) => name) : [];
  const shrouds = targets.map((pc) => names(pc, 'shrouded'));
  return {
    ...edges,
    advantage: [...edges.advantage, ...names(foe, 'advantage')],
    disadvantage: [
      ...edges.disadvantage,
      ...names(foe, 'disadvantage'),
      ...(tags.includes('attack') ? names(foe, 'hampered') : []),
      ...(shrouds.every((each) => each.length > 0) ? (shrouds[0] ?? []) : []),
    ],
  };
}

export function planAdversaryRoll(gameState: SheetState, foe: Adversary, setup: AdversarySetup) {
  const table = requireTable(gameState, foe);
  const feature = setup.reaction ? undefined : foe.features.find(({ id }) => id === setup.feature);
  const bonus = setup.reaction ? NO_FORMULA : foe.attackModifier;
  const aimedAt = setup.reaction ? [] : setup.targets;
  const players = playersAt(gameState, table).filter(({ id }) => aimedAt.includes(id));
  const aimedPcs = players.map(({ id }) => characters.find(gameState, id));
  const struck = strikeOf(foe, feature);
  const tags: Tag[] = setup.reaction
    ? ['reaction']
    : ['action', 'attack', ...kindsIn(struck.type), ...tagsWhere({ melee: foe.range === 'melee' })];
  const edges = edgesOf(foe, aimedPcs, tags);
  const experiences = setup.experiences.map((id) => itemIn(foe.experiences, id, 'Experience'));
  const modifiers: Term[] = nonZero([
    { label: foe.attackName, value: bonus.flat },
    ...experiences.map(({ name, bonus }) => ({ label: name, value: bonus })),
    ...modifiersOf(foe, ['bonus'], { tags }).map((each) => termFrom(foe, each)),
  ]);
  const { needs } = setup;
  const typedName = `${setup.reaction ? 'Difficulty' : 'Evasion'} ${needs ?? ''}`;
  const targets = [
    ...players.map(({ id, name, evasion }) => ({ id, name, needs: evasion })),
    ...(needs === null ? [] : [{ id: null, name: typedName, needs }]),
  ];
  const advantage = netAdvantage(
    setup.advantage + edges.advantage.length,
    setup.disadvantage + edges.disadvantage.length,
  );
  return {
    table,
    modifiers,
    bonusDice: diceFor(bonus, 'modifier'),
    targets,
    advantage,
    edges,
    feature,
    strike: {
      ...struck,
      by: { id: foe.id, using: null, tags },
      ...(setup.isDirect !== undefined && { isDirect: setup.isDirect }),
    },
  };
}

export function adversaryOdds({
  modifiers,
  bonusDice,
  targets,
  advantage,
}: ReturnType<typeof planAdversaryRoll>) {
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

/** DH-30: one d20 for all targets. DH-28: each Experience costs a Fear. */
export const rollForAdversary = defineMove(
  'roll-for-adversary',
  (id: SheetId, setup: AdversarySetup) => ({
    actor: id,
    run: (context) => {
      const foe = adversaries.get(context, id);
      if (isDefeated(foe)) refuse(`${foe.name} is defeated.`);
      const { table, modifiers, bonusDice, targets, advantage, strike } = planAdversaryRoll(
        context,
        foe,
        setup,
      );
      const costs = [
        ...payFear(table, setup.experiences.length, 'An adversary’s Experience'),

        ...(setup.reaction
          ? []
          : [...loseCondition(foe, 'Hidden'), ...endAt(foe, ['action', 'attack'])]),
      ];
      const thrown = context.throwDice(dice(advantage === 0 ? 1 : 2, D20, 'd20', 'd20'));

      return adversaryRolls.begin(context, {
        actor: id,
        title: setup.reaction ? 'Reaction' : strike.name,
        dice: [
          ...keepOne(thrown, advantage < 0 ? 'lowest' : 'highest'),
          ...context.throwDice(bonusDice),
        ],
        costs,
        state: { modifiers, targets, lateBonus: 0, strike: setup.reaction ? null : strike },
      });
    },
  }),
);

export const addAdversaryBonus = defineRollMove('add-adversary-bonus', (record, notation: string) =>
  adversaryRolls.change(record, (roll, context) => withLateBonus(roll, context, notation)),
);

export const adversaryRoll: Rollable<AdversarySetup> = {
  tidy(gameState, id, setup) {
    const foe = adversaries.get(gameState, id);
    return {
      ...setup,
      feature: stillIn(attackFeatures(foe), setup.feature),
      targets: allStillIn(playersAt(gameState, requireTable(gameState, foe)), setup.targets),
      experiences: allStillIn(foe.experiences, setup.experiences),
    };
  },
  plan(gameState, id, setup) {
    const plan = planAdversaryRoll(gameState, adversaries.get(gameState, id), setup);
    return plan.targets.length > 0 ? { odds: successOdds(adversaryOdds(plan).success) } : {};
  },
  roll: rollForAdversary,
};
