import * as v from 'valibot';
import {
  action,
  tell,
  type Action,
  type ActionContext,
  type Intent,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { memberOf } from '@/rules/core/collections';
import { facesOf, totalOf, type Die } from '@/rules/core/dice/dice';
import { diceFor } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { Named } from '@/rules/core/sheet/schema';
import { quietly, requireRoom, worded } from '@/rules/core/sheet/tracks';
import { nameKey } from '@/rules/core/words';
import { characters, type ActiveSpell, type Character } from '../character/character';
import { requireAble } from '../character/conditions';
import { formulaFrom, tokenLimit } from '../character/derived';
import { tableOf } from '../gm/table';
import { payFear, payFor, payHope, payStress } from './costs';
import { featureList, type Duration, type Feature, type Mechanics, type Renewal } from './feature';
import type { Piece } from './feature-text';
import { featuresOf, isActive } from './in-play';
import {
  MODIFIER_KINDS,
  modifierOf,
  modifierSchema,
  type Modifier,
  type ModifierKind,
} from './modifier';
import { draftWithDice, recover, RECOVERIES } from './recovery';

// Using a feature outside a roll.

/** DH-16 */
export const DURATION_NAMES: Record<Duration, string> = {
  temporary: 'Temporary',
  scene: 'Until the scene ends',
  hit: 'Until you are hit, or rest',
  rest: 'Until a rest',
  'long-rest': 'Until a long rest',
  ended: 'Until ended',
};

export const activate = (pc: Character, spell: ActiveSpell) =>
  characters.on(pc).put('activeSpells', spell, `${spell.name} is active`);

export const expire = (pc: Character, durations: readonly Duration[]): Intent[] =>
  pc.activeSpells
    .filter(({ duration }) => durations.includes(duration))
    .map((spell) => characters.on(pc).drop(spell, `${spell.name} ended`));

/** Brings back uses, and clears tokens and held dice, on stowed gear and vaulted cards too. */
export function renew(pc: Character, renewals: readonly Renewal[]): Intent[] {
  return [...pc.features, ...pc.weapons, ...pc.armors]
    .filter(({ renews }) => renews !== null && renewals.includes(renews))
    .flatMap((feature) => {
      const { add, set } = characters.on(pc).item('features', feature);
      const { name, uses, tokens, held } = feature;
      return [
        ...(uses.value > 0 ? [worded(add('uses', -uses.value), `${name} is ready`)] : []),
        ...(tokens.value > 0 ? [add('tokens', -tokens.value)] : []),
        ...(held.length > 0 ? [set('held', [])] : []),
      ];
    });
}

const ON_USE: readonly ModifierKind[] = MODIFIER_KINDS.use;

/** Whether tapping it does anything. One that is offered on rolls or blows is paid for there. */
export function isUsable(feature: Feature): boolean {
  const { perks, duration, uses } = feature;
  if (duration !== null || perks.some(({ does }) => ON_USE.includes(does))) return true;
  const hasPrice =
    feature.hopeCost + feature.stressCost + feature.armorCost + feature.tokenCost > 0 ||
    uses.limit !== null;
  return hasPrice && !perks.some(({ when }) => when === 'chosen');
}

/** Everyone at the table gets a die to add to one roll, of any kind or for damage. */
function shareDie(
  context: ActionContext,
  pc: Character,
  feature: Named,
  modifier: Modifier,
): Intent[] {
  const sides = formulaFrom(pc, modifier).dice[0]?.sides;
  const die = v.parse(modifierSchema.entries.die, sides);
  const gift = featureList.make({
    id: `gift:${nameKey(feature.name)}`,
    name: `${feature.name} Die`,
    source: pc.name,
    reminder: `Spend it once this session: add a d${sides} to a roll or to damage, or tap it to clear that much Stress.`,
    isGift: true,
    perks: [
      modifierOf('bonus', { die, when: 'chosen' }),
      modifierOf('damage', { die, when: 'chosen' }),
      modifierOf('clear-stress', { die }),
    ],
  });
  const given = characters
    .inLog(context, pc.log)
    .map((each) => characters.on(each).put('features', gift, `gains a ${gift.name}`));
  return tableOf(context, pc)
    ? given
    : [...given, tell('your allies', `gain a d${sides} ${gift.name}`)];
}

/** Rolls and applies whatever a feature or a potion does when it is used. */
export function effectsOfUse(context: ActionContext, pc: Character, feature: Mechanics & Named) {
  const dice: Die[] = [];
  const intents = feature.perks.flatMap((modifier): Intent[] => {
    if (!ON_USE.includes(modifier.does)) return [];
    if (modifier.does === 'share-die') return shareDie(context, pc, feature, modifier);
    const formula = formulaFrom(pc, modifier);
    const thrown = context.throwDice(diceFor(formula, 'effect'));
    dice.push(...thrown);
    const recovery = memberOf(RECOVERIES, modifier.does);
    if (recovery) return recover(pc, recovery, totalOf(thrown) + formula.flat);
    return [characters.on(pc).item('features', feature).set('held', facesOf(thrown))];
  });
  return { dice, intents };
}

/** For a feature or a spell that needs no roll. */
export const invokeFeature = defineMove('invoke-feature', (id: SheetId, featureId: string) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const feature = itemIn(featuresOf(pc), featureId, 'feature');
    const { name, duration } = feature;
    requireAble(pc);
    if (isActive(pc, feature)) refuse(`${name} is already active.`);
    const costs = payFor(pc, [feature]);
    const lasting = duration ? [activate(pc, { id: context.newId(), name, duration })] : [];
    const { dice, intents } = effectsOfUse(context, pc, feature);
    return draftWithDice(context, id, `Used ${name}`, dice, [...costs, ...intents, ...lasting]);
  },
}));

function onFeature(
  id: SheetId,
  featureId: string,
  change: (pc: Character, feature: Feature) => { title: string; intents: Intent[] },
): Action {
  return action(id, 'feature', (context) => {
    const pc = characters.get(context, id);
    return change(pc, itemIn(featuresOf(pc), featureId, 'feature'));
  });
}

export const adjustTokens = defineMove(
  'adjust-tokens',
  (id: SheetId, featureId: string, by: number) =>
    onFeature(id, featureId, (pc, feature) => {
      requireRoom(
        { ...feature.tokens, limit: tokenLimit(pc, feature) },
        by,
        pc.name,
        `on ${feature.name}`,
      );
      return {
        title: `${feature.name} ${signed(by)}`,
        intents: [quietly(characters.on(pc).item('features', feature).add('tokens', by))],
      };
    }),
);

export function spendHeld(pc: Character, feature: Feature, face: number): Intent {
  const at = feature.held.indexOf(face);
  requireAble(pc);
  if (at < 0) refuse(`${feature.name} holds no ${face}.`);
  return characters.on(pc).item('features', feature).set('held', feature.held.toSpliced(at, 1));
}

/** For Hope, or for a use that the sheet cannot see: an ally's roll, or less damage. */
export const spendHeldDie = defineMove(
  'spend-held-die',
  (id: SheetId, featureId: string, face: number, forHope: boolean) =>
    onFeature(id, featureId, (pc, feature) => ({
      title: `${feature.name}: spent the ${face}`,
      intents: [spendHeld(pc, feature, face), ...recover(pc, 'gain-hope', forHope ? face : 0)],
    })),
);

/** DH-16: the caster may always end a spell. The GM may end a temporary one, for a Fear. */
export const endSpell = defineMove(
  'end-spell',
  (id: SheetId, spellId: string, by: 'caster' | 'gm') =>
    action(id, 'spell', (context) => {
      const pc = characters.get(context, id);
      const spell = itemIn(pc.activeSpells, spellId, 'spell');
      const intents: Intent[] = [characters.on(pc).drop(spell)];
      if (by === 'gm') {
        if (spell.duration !== 'temporary') refuse(`${spell.name} is not temporary.`);
        const table = tableOf(context, pc) ?? refuse(`${pc.name} is not at a table.`);
        intents.push(...payFear(table, 1, `Ending ${spell.name}`));
      }
      return { title: `${spell.name} ended`, intents };
    }),
);

/** A cost that was tapped in a feature's text. */
export const payWrittenCost = defineMove(
  'pay-written-cost',
  (id: SheetId, name: string, { resource, amount }: NonNullable<Piece['cost']>) =>
    action(id, 'feature', (context) => {
      const pc = characters.get(context, id);
      requireAble(pc);
      const pay = resource === 'hope' ? payHope : payStress;
      return { title: `Paid for ${name}`, intents: pay(pc, amount, name) };
    }),
);
