import * as v from 'valibot';
import type { SheetEffect, SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { targetSchema, type Target } from '@/rules/core/attempt/attempt';
import { drop, facesOf, undrop, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { plain, plural, signed, withArticle } from '@/rules/core/numbers';
import { defineRoll, type Roll } from '@/rules/core/roll/roll';
import { loseCondition } from '@/rules/core/sheet/conditions';
import { flag, many, maybe } from '@/rules/core/sheet/schema';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { capitalise, dotted } from '@/rules/core/words';
import { attempts } from './attempts';
import { characters } from './character';
import { planChallenge, setupSchema, type Setup } from './plan';
import { enterBracket, joinSkirmish } from './skirmish';
import {
  bestPlacement,
  dodgedPenalties,
  placements,
  RESULT_TONES,
  resultOf,
  RESULTS,
  successesOf,
  tweakSchema,
  valuesOf,
  type ChallengeResult,
  type Tweak,
} from './successes';
import { BRACKETS } from './terms';

const stateSchema = v.object({
  setup: setupSchema,
  target: maybe(v.number()),
  tweaks: many(tweakSchema),
  judges: many(targetSchema),
  opensSkirmish: flag(),
  /** LN-7: the player's answer to a Sacrifice. */
  sacrifice: maybe(v.picklist(['cost', 'fail'])),
  /** LN-13: the other character's successes. */
  rival: maybe(v.number()),
});
export type Challenge = Roll<v.InferOutput<typeof stateSchema>>;

/** Null until the Referee has named the Target Number, or the foes have answered. Against several, the best counts. */
export function successesIn({
  dice,
  heard = [],
  state: { tweaks, target },
}: Challenge): number | null {
  if (target !== null) return successesOf(facesOf(dice), tweaks, target);
  const counts = heard.flatMap(({ verdict }) =>
    verdict ? RESULTS.findIndex((each) => each === verdict.outcome) : [],
  );
  return counts.length > 0 ? Math.max(...counts) : null;
}

export function offersSacrifice(roll: Challenge): boolean {
  const { purpose, isOpposed } = roll.state.setup;
  return successesIn(roll) === 1 && purpose !== 'initiative' && !isOpposed;
}

export function hasSucceeded(roll: Challenge): boolean {
  const successes = successesIn(roll) ?? 0;
  return successes >= 2 || (successes === 1 && roll.state.sacrifice === 'cost');
}

function verdictOf(roll: Challenge, successes: number): string {
  const { setup, sacrifice, rival } = roll.state;
  const result = capitalise(resultOf(successes));
  if (setup.purpose === 'initiative') return dotted(result, BRACKETS[successes]);
  if (rival !== null) {
    return successes === rival ? 'A tie: nothing changes' : successes > rival ? 'Wins' : 'Loses';
  }
  if (!offersSacrifice(roll) || sacrifice === null) return result;
  return `${result}: ${sacrifice === 'cost' ? 'success at a cost' : 'plain failure'}`;
}

const MEANINGS: Partial<Record<ChallengeResult, string>> = {
  botch: 'It fails, with a complication',
  triumph: 'Maximum dice results, or a Special Power for free',
};

function read(roll: Challenge) {
  const { target, setup, judges } = roll.state;
  // Only the foe knows where a tweak does best, so no die is shown to carry one that can move.
  const isAdrift = ({ isFixed }: Tweak) => judges.length > 0 && !isFixed;
  const tweaks = roll.state.tweaks.filter((tweak) => !isAdrift(tweak));
  const values = valuesOf(facesOf(roll.dice), tweaks);
  const dice = roll.dice.map((die, at): Die => {
    const tweak = tweaks.find((each) => each.die === at);
    const label = capitalise(die.role) + (tweak ? ` ${signed(tweak.value)}` : '');
    const isShort = target !== null && (values[at] ?? 0) < target;
    return isShort ? drop({ ...die, label }) : undrop({ ...die, label });
  });
  const notes = roll.state.tweaks.flatMap((tweak) => {
    const name = `${tweak.label} ${signed(tweak.value)}`;
    if (isAdrift(tweak)) return `${name} goes where it does best`;
    return tweak.die === null ? [] : `${name} makes ${withArticle(values[tweak.die] ?? 0)}`;
  });
  const successes = successesIn(roll);
  if (successes === null) return { dice, notes, verdict: values.map(plain).join(', ') };

  const outcome = resultOf(successes);
  const count = `${plural(successes, 'success', 'successes')}${target === null ? '' : ` at TN ${target}`}`;
  const meaning =
    setup.purpose === 'initiative' || setup.isOpposed ? [] : (MEANINGS[outcome] ?? []);
  const verdict = verdictOf(roll, successes);
  return {
    dice,
    outcome,
    verdict,
    tone: RESULT_TONES[outcome],
    notes: [count, ...notes].concat(meaning),
  };
}

export const challenges = defineRoll({
  id: 'challenge',
  state: stateSchema,
  read,
  awaits: (roll) => (offersSacrifice(roll) && roll.state.sacrifice === null ? 'choice' : null),
  attempt: ({ dice, state: { judges, tweaks, setup, opensSkirmish } }) => {
    const type = setup.purpose === 'initiative' ? 'initiative' : 'attack';
    // LN-6: the roller cannot see the Target Number, so each tweak goes where it does best.
    return attempts.on(judges, {
      type,
      faces: facesOf(dice),
      options: placements(tweaks, dice.length),
      opensSkirmish,
    });
  },
  followUpsNeed: ({ verdict }) => verdict,
  payouts: (roll, gameState) => {
    const pc = characters.get(gameState, roll.actor);
    const { purpose, shedding } = roll.state.setup;
    const successes = successesIn(roll);
    const sheds = purpose === 'save' && shedding !== null && hasSucceeded(roll);
    return {
      bracket:
        purpose === 'initiative' && successes !== null
          ? enterBracket(gameState, pc, successes)
          : [],
      shed: sheds ? loseCondition(pc, shedding) : [],
    };
  },
});

/** With the best die preselected for each tweak. Without a Target Number, none is known to be best. */
function placed(tweaks: readonly Tweak[], thrown: readonly Die[], target: number | null): Tweak[] {
  const options = placements(tweaks, thrown.length);
  return target === null ? (options[0] ?? []) : bestPlacement(options, facesOf(thrown), target);
}

export const rollChallenge = defineMove('roll-challenge', (id: SheetId, setup: Setup) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const { title, specs, tweaks, target, judges, costs, rulings } = planChallenge(
      context,
      pc,
      setup,
    );
    const opening = setup.purpose === 'initiative' ? joinSkirmish(context, pc) : [];
    const dice = context.throwDice(specs);
    const state = {
      setup,
      target,
      tweaks: placed(tweaks, dice, target),
      judges,
      opensSkirmish: opening.length > 0,
      sacrifice: null,
      rival: null,
    };
    return challenges.begin(context, {
      actor: id,
      title,
      state,
      dice,
      rulings,
      costs: [...opening, ...costs],
      dependsOn: setup.against ? [setup.against] : undefined,
    });
  },
}));

export const setTarget = defineRollMove('set-target', (record, target: number) =>
  challenges.change(record, ({ state, dice }) => ({
    state: { ...state, target, tweaks: placed(state.tweaks, dice, target) },
  })),
);

/** LN-26: the foe's Defense replaces the Target Number, so a Sacrifice is chosen afresh. */
export const aimAttack = defineRollMove('aim-attack', (record, foe: Target) =>
  challenges.change(record, ({ state }) => ({
    state: { ...state, target: null, judges: [foe], sacrifice: null },
  })),
);

/** The legal placements with one tweak on a given die, or on none. */
export const placementsWith = ({ state, dice }: Challenge, tweak: number, die: number | null) =>
  placements(state.tweaks, dice.length).filter((each) => each[tweak]?.die === die);

/** LN-5: the player's own choice of die. The other tweaks stay where they are, if they can. */
export const placeTweak = defineRollMove(
  'place-tweak',
  (record, tweak: number, die: number | null) =>
    challenges.change(record, (roll) => {
      const moves = (option: Tweak[]) =>
        option.filter((each, at) => each.die !== roll.state.tweaks[at]?.die).length;
      const [tweaks] = placementsWith(roll, tweak, die).sort((a, b) => moves(a) - moves(b));
      if (!tweaks)
        refuse(die === null ? 'A penalty must go on a die.' : 'No die takes two tweaks.');
      return { state: { ...roll.state, tweaks } };
    }),
);

export interface Fortune {
  pool: 'luck' | 'favor' | 'void';
  payer: SheetId;
}

function payFortune(
  gameState: SheetState,
  roller: SheetId,
  { pool, payer: id }: Fortune,
): SheetEffect {
  const payer = characters.get(gameState, id);
  if (id !== roller && pool !== 'favor') refuse('Only FAVOR can be spent for someone else.');
  if (pool === 'void') return characters.on(payer).add('void', 1);
  requireEnough('That tweak', 1, pool.toUpperCase(), payer.name, payer[pool].value);
  return characters.on(payer).pay(pool, -1);
}

/** LN-11: the tweaks, with one more that sets a die to its top face. */
export function tweaksWithTop({ state, dice }: Challenge, die: number, label: string): Tweak[] {
  const { sides, face } = dice[die] ?? refuse('That die was not rolled.');
  if (face === sides) refuse('That die already shows its top face.');
  if (state.tweaks.some((each) => each.isFixed && each.die === die))
    refuse('No die takes two tweaks.');
  const top = { label, value: sides - face, isForced: false, isFixed: true, die };
  const tweaks = placed([...state.tweaks, top], dice, state.target);
  if (dodgedPenalties(tweaks) > dodgedPenalties(state.tweaks))
    refuse('No die takes two tweaks, and the penalty needs this one.');
  return tweaks;
}

export const topDie = defineRollMove('top-die', (record, die: number, fortune: Fortune) =>
  challenges.change(record, (roll, context) => ({
    state: { ...roll.state, tweaks: tweaksWithTop(roll, die, fortune.pool.toUpperCase()) },
    costs: [payFortune(context, roll.actor, fortune)],
  })),
);

export const chooseSacrifice = defineRollMove(
  'choose-sacrifice',
  (record, sacrifice: 'cost' | 'fail') =>
    challenges.change(record, (roll) =>
      offersSacrifice(roll)
        ? { state: { ...roll.state, sacrifice } }
        : refuse('That is no Sacrifice.'),
    ),
);

export const setRival = defineRollMove('set-rival', (record, rival: number) =>
  challenges.change(record, ({ state }) => ({ state: { ...state, rival } })),
);
