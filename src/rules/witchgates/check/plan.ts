import * as v from 'valibot';
import type { Intent, SheetState } from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { groupBy, unique } from '@/rules/core/collections';
import { helpFor } from '@/rules/core/link/helping';
import { nonZero, sum, sumOf, type Term } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { maybe, namedSchema, termSchema, type Named } from '@/rules/core/sheet/schema';
import { capitalise } from '@/rules/core/words';
import { BENEFITS, type Benefit } from '../character/benefits';
import { characters, skillName, type Character } from '../character/character';
import { costOfUse, isWorking, workingMerit } from '../character/merits';
import { openRows, payNotches } from '../character/miss-fortune';
import { aspectsAt } from '../gm/aspects';
import { ATTRIBUTES, EFFECTS, HARM_TYPES, shifted, TROUBLES } from '../terms';
import { MAX_POOL } from './pool';
import { setupOf, type Setup } from './setup';

/** A check with everything worked out but the dice. A roll stores it. */
export const planSchema = v.object({
  sources: v.array(termSchema),
  /** If an attribute was rolled, and not a skill. */
  attribute: maybe(v.picklist(ATTRIBUTES)),
  size: v.number(),
  cut: v.number(),
  position: v.picklist(TROUBLES),
  effect: v.picklist(EFFECTS),
  /** The benefits drawn on. */
  drawn: v.array(v.picklist(BENEFITS)),
  /** The harm of each Damaging among them. An older roll has none, and deals its attack's. */
  deals: v.optional(v.array(v.picklist(HARM_TYPES))),
  risked: maybe(namedSchema),
  /** The harm type whose Resistance has already lowered the trouble. */
  resisted: maybe(v.picklist(HARM_TYPES)),
  missUnder: v.picklist(ATTRIBUTES),
});
export type Plan = v.InferOutput<typeof planSchema>;

/** The benefits that change a check. The others are used from the sheet. */
const ROLL_BENEFITS: readonly Benefit[] = [
  'expert-tool',
  'caution',
  'impact',
  'damaging',
  'resistance',
  'professional',
];

export const benefitsOnOffer = (pc: Character, isAttack: boolean) =>
  pc.merits
    .filter(isWorking)
    .flatMap((merit) =>
      merit.benefits
        .filter(
          (benefit) => ROLL_BENEFITS.includes(benefit) && (isAttack || benefit !== 'damaging'),
        )
        .map((benefit) => ({ merit, benefit })),
    );

/** WG-3, WG-16 */
function basisTerms(pc: Character, { basis, loose, skilled }: Setup): [Term, ...Term[]] {
  switch (basis.type) {
    case 'attribute':
      return [{ label: capitalise(basis.attribute), value: pc.attributes[basis.attribute] }];
    case 'skill': {
      const skill = itemIn(pc.skills, basis.id, 'skill');
      return [{ label: skillName(skill), value: loose ? Math.ceil(skill.level / 2) : skill.level }];
    }
    case 'companion': {
      const companion = { label: workingMerit(pc, basis.id).name, value: 1 };
      return skilled ? [companion, { label: 'Fitting skill', value: 1 }] : [companion];
    }
    case 'untrained':
      return [{ label: 'Untrained', value: 0 }];
  }
}

/** WG-3, WG-9 */
function extraTerms(gameState: SheetState, pc: Character, setup: Setup): Term[] {
  const die = (items: readonly Named[], id: string | null, noun: string) =>
    id === null ? [] : [{ label: itemIn(items, id, noun).name, value: 1 }];
  return nonZero([
    ...die(pc.skills, setup.specialty, 'specialty'),
    ...die(pc.merits, setup.merit, 'merit'),
    ...die(pc.esoterics, setup.risked, 'esoteric'),
    ...die(aspectsAt(gameState, pc.id), setup.aspect, 'scene aspect'),
    { label: 'Miss-fortune', value: setup.notches.length },
    { label: 'Other', value: setup.otherDice },
  ]);
}

/** WG-19, WG-28: an injury cuts by its penalty, and a scene aspect by one. */
export const hindrancesOf = (gameState: SheetState, pc: Character) => [
  ...pc.injuries.map(({ id, name, penalty }) => ({ id, name, cut: penalty.value })),
  ...aspectsAt(gameState, pc.id).map((aspect) => ({ ...aspect, cut: 1 })),
];

export const meritsUsed = ({ merit, benefits }: Setup) =>
  unique([...(merit === null ? [] : [merit]), ...benefits.map((each) => each.merit)]);

function costsOf(gameState: SheetState, pc: Character, setup: Setup): Intent[] {
  const merits = meritsUsed(setup).flatMap((id) => {
    const drawn = setup.benefits.filter(({ merit }) => merit === id);
    return costOfUse(pc, workingMerit(pc, id), drawn.length, setup.fuel);
  });
  const notches = [...groupBy(setup.notches, (notch) => notch.pc)].flatMap(([id, spent]) =>
    payNotches(
      characters.get(gameState, id),
      spent.map(({ attribute }) => attribute),
      'That pool',
    ),
  );
  return [...merits, ...notches];
}

/** Professional throws no dice, so nothing is spent or risked on them. */
export function asPaid(setup: Setup): Setup {
  const { basis, benefits, fuel, position, effect } = setup;
  return benefits.some(({ benefit }) => benefit === 'professional')
    ? setupOf({ basis, benefits, fuel, position, effect })
    : setup;
}

export function planCheck(gameState: SheetState, pc: Character, given: Setup) {
  const drawn = given.benefits.map(({ benefit }) => benefit);
  const setup = asPaid(given);
  if (setup.basis.type === 'companion' && setup.basis.id === setup.merit) {
    refuse('A companion cannot add a die to its own roll.');
  }
  const basis = basisTerms(pc, setup);
  const help = {
    label: 'Help',
    value: drawn.includes('professional') ? 0 : helpFor(gameState, pc).length,
  };
  const sources = [...basis, ...extraTerms(gameState, pc, setup), ...nonZero([help])];
  const size = Math.max(0, sumOf(sources));
  if (size > MAX_POOL && setup.notches.length > 0) {
    refuse(`A pool holds ${MAX_POOL} dice at most, so that miss-fortune would be wasted.`);
  }
  const hindered = hindrancesOf(gameState, pc).filter(({ id }) => setup.hindrances.includes(id));
  const rolled = setup.basis.type === 'attribute' ? setup.basis.attribute : null;
  const shield = setup.benefits.find(({ benefit }) => benefit === 'resistance');
  const deals = setup.benefits
    .filter(({ benefit }) => benefit === 'damaging')
    .map(({ merit }) => workingMerit(pc, merit).deals);
  const plan: Plan = {
    sources,
    attribute: rolled,
    size: Math.min(size, MAX_POOL),
    cut: drawn.includes('caution') ? 0 : setup.cut + sum(hindered.map(({ cut }) => cut)),
    position: shifted(TROUBLES, setup.position, drawn.includes('resistance') ? -1 : 0),
    effect: shifted(EFFECTS, setup.effect, drawn.includes('impact') ? 1 : 0),
    drawn,
    ...(deals.length > 0 && { deals }),
    resisted: pc.merits.find(({ id }) => id === shield?.merit)?.resists ?? null,
    risked: pc.esoterics.find(({ id }) => id === setup.risked) ?? null,
    missUnder: setup.missUnder ?? rolled ?? openRows(pc)[0] ?? 'insight',
  };
  return { plan, name: basis[0].label, costs: costsOf(gameState, pc, setup) };
}
