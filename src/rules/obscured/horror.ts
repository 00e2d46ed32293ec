import * as v from 'valibot';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { recordOf } from '@/rules/core/collections';
import { dice, termOf } from '@/rules/core/dice/dice';
import { sheetIdSchema } from '@/rules/core/id-schemas';
import type { SheetId } from '@/rules/core/ids';
import { sum, sumOf, times } from '@/rules/core/numbers';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import { many } from '@/rules/core/sheet/schema';
import { filled, resized } from '@/rules/core/sheet/sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { horrorSheets, type HorrorValues } from './creature';
import { coreModifier, maxCharges } from './numbers';
import { ATTRIBUTES, type Attribute } from './terms';

const FRACTIONS = [0, 1 / 8, 1 / 4, 1 / 2];
export const HORROR_LEVELS = [...FRACTIONS, ...times(25, (at) => at + 1)];
export const HORROR_KINDS = ['Alien', 'Basal', 'Cryptid', 'Fea', 'Titan', 'Undead'];

// OB-24, in the order of HORROR_LEVELS.
const BASE_HP = [
  4, 5, 8, 10, 16, 30, 46, 64, 80, 100, 120, 140, 170, 190, 220, 250, 280, 310, 350, 380, 420, 460,
  500, 540, 580, 630, 670, 720, 770,
];
const XP = [
  1, 5, 20, 70, 225, 650, 1300, 2050, 2900, 3900, 5000, 6200, 7500, 8900, 10400, 11500, 13500,
  15000, 17000, 19000, 20500, 22500, 25000, 27000, 29000, 31000, 33000, 36000, 38000,
];

export const baseHp = (level: number) => BASE_HP[HORROR_LEVELS.indexOf(level)] ?? 1;
export const xpAward = (level: number) => XP[HORROR_LEVELS.indexOf(level)] ?? 0;
export const levelName = (level: number) =>
  Number.isInteger(level) ? String(level) : `1/${1 / level}`;

const BELOW_CORE = [2, 3, 3, 4, 4];

/** OB-23. The other attributes fall away in the order that the sheet lists them. */
export function builtFromLevel(horror: HorrorValues, level: number, core: Attribute): HorrorValues {
  const top = level >= 1 ? 11 + level : 8 + FRACTIONS.indexOf(level);
  const others = ATTRIBUTES.filter((attribute) => attribute !== core);
  const scores = recordOf(
    ATTRIBUTES,
    (attribute) => top - (BELOW_CORE[others.indexOf(attribute)] ?? 0),
  );
  const built = { ...horror, level, core, scores, hp: filled(baseHp(level)) };
  return { ...built, charges: filled(maxCharges(built)) };
}

/** For the editor. HP that were rolled or typed stay, and only a level's own follow the level. */
export function rebuilt(horror: HorrorValues, level: number, core: Attribute): HorrorValues {
  const built = builtFromLevel(horror, level, core);
  return horror.hp.limit === baseHp(horror.level) ? built : { ...built, hp: horror.hp };
}

export const horrors = foeSaving(horrorSheets, {
  noun: 'Horror',
  blank: builtFromLevel(
    horrorSheets.values({ attacks: [{ id: 'claws', name: 'Claws', type: 'slashing' }] }),
    1,
    'strength',
  ),
  check: (typed, before) => {
    requireNames({ attack: typed.attacks, trait: typed.traits });
    return {
      ...typed,
      hp: resized(before.hp, typed.hp.limit ?? 1),
      charges: resized(before.charges, maxCharges(typed)),
      reactions: resized(before.reactions, typed.reactions.limit ?? 0),
    };
  },
  fresh: (horror) => ({
    ...horror,
    ...recordOf(['hp', 'charges', 'reactions'], (name) => filled(horror[name].limit ?? 0)),
    statuses: [],
    initiative: null,
  }),
});

const poolTerms = ({ dice, state }: Roll<{ base: number }>) => [
  { label: 'Base', value: state.base },
  ...dice.map((die) => termOf(die)),
];

const poolRolls = defineRoll({
  id: 'hp-pool',
  state: v.object({ base: v.number(), among: many(sheetIdSchema) }),
  read: (roll) => ({
    terms: poolTerms(roll),
    total: sumOf(poolTerms(roll)),
    verdict: 'HP in the pool',
    notes: ['Shared out by level, as a start: edit a Horror to move HP'],
  }),
  payouts: (roll, gameState) => {
    const among = roll.state.among.map((id) => horrorSheets.get(gameState, id));
    const weight = sum(among.map(({ level }) => baseHp(level)));
    const pool = sumOf(poolTerms(roll));
    const shares = among.map(({ level }) =>
      Math.max(1, Math.floor((pool * baseHp(level)) / weight)),
    );
    const intents = among.flatMap((horror, at) => {
      const share = Math.max(1, (shares[at] ?? 0) + (at === 0 ? pool - sum(shares) : 0));
      const sheet = horrorSheets.on(horror);
      return [sheet.limit('hp', share), worded(sheet.add('hp', share), `${share} HP`)];
    });
    return { shares: intents };
  },
});

/** OB-24: one pool for all the Horrors that stand, from the strongest. */
export const rollHpPool = defineMove('roll-hp-pool', (table: SheetId) => ({
  actor: table,
  run: (context) => {
    const standing = horrors
      .at(context, table)
      .filter(({ hp }) => hp.value > 0)
      .sort((a, b) => b.level - a.level);
    const strongest = standing[0] ?? refuse('Add a Horror first.');
    return poolRolls.begin(context, {
      actor: strongest.id,
      title: 'HP pool',
      state: { base: baseHp(strongest.level), among: standing.map(({ id }) => id) },
      dice: context.throwDice(dice(coreModifier(strongest), 6, 'hp', 'd6')),
    });
  },
}));
