import * as v from 'valibot';
import { action, assuming, type SheetState } from '@/rules/core/action/action';
import { defineMove, defineRollMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { totalOf, withRole, type Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { defineRoll } from '@/rules/core/roll/roll';
import { recover } from '../abilities/recovery';
import { characters, MAX_HOPE, type Character } from '../character/character';
import { needsDeathMove } from '../character/conditions';
import { reshape } from '../character/reshape';
import { dualitySide, FEAR_DIE, HOPE_DIE } from '../roll/duality-dice';

// DH-23

function facingDeath(gameState: SheetState, id: SheetId): Character {
  const pc = characters.get(gameState, id);
  return needsDeathMove(pc) ? pc : refuse(`${pc.name} has no death move to make.`);
}

export const blazeOfGlory = defineMove('blaze-of-glory', (id: SheetId) =>
  action(id, 'death', (context) => ({
    title: 'Blaze of Glory',
    intents: assuming(
      characters
        .on(facingDeath(context, id))
        .set('fate', 'blazing', 'the next action roll is a critical, and the last'),
    ),
  })),
);

const avoidances = defineRoll({
  id: 'avoid-death',
  state: v.object({ isScarred: v.boolean() }),
  read: ({ state }) =>
    state.isScarred ? { verdict: 'A scar', tone: 'bad' } : { verdict: 'No scar', tone: 'good' },
  payouts: ({ actor, state }, gameState) => {
    const pc = characters.get(gameState, actor);
    const scars = pc.scars + Number(state.isScarred);
    const fate = scars >= MAX_HOPE ? 'retired' : 'unconscious';
    return {
      fate: [...reshape(pc, { scars }), ...assuming(characters.on(pc).set('fate', fate, fate))],
    };
  },
});

export const avoidDeath = defineMove('avoid-death', (id: SheetId) => ({
  actor: id,
  run: (context) => {
    const { level } = facingDeath(context, id);
    const dice = context.throwDice([HOPE_DIE]);
    return avoidances.begin(context, {
      actor: id,
      title: 'Avoid Death',
      dice,
      state: { isScarred: totalOf(dice) <= level },
    });
  },
}));

/** How much there is to split between HP and Stress. */
export const riskWinnings = ({ dice }: { dice: Die[] }) => totalOf(withRole(dice, 'hope'));

const RISK_VERDICTS = {
  critical: { verdict: 'Whole again', tone: 'triumph' },
  hope: { verdict: 'Still standing', tone: 'good' },
  fear: { verdict: 'Death', tone: 'bad' },
} as const;

export const risks = defineRoll({
  id: 'risk-it-all',
  state: v.object({ hp: v.nullable(v.number()) }),
  read: ({ dice }) => RISK_VERDICTS[dualitySide(dice)],
  awaits: ({ dice, state }) =>
    dualitySide(dice) === 'hope' && state.hp === null ? 'choice' : null,
  payouts: (roll, gameState) => {
    const pc = characters.get(gameState, roll.actor);
    const side = dualitySide(roll.dice);
    if (side === 'fear') return { fate: assuming(characters.on(pc).set('fate', 'dead', 'dead')) };
    const hp = side === 'critical' ? pc.hp.value : (roll.state.hp ?? 0);
    const stress = side === 'critical' ? pc.stress.value : riskWinnings(roll) - hp;
    const standing =
      hp > 0 ? recover(pc, 'clear-hp', hp) : [characters.on(pc).set('hasFacedDeath', true)];
    return { fate: [...standing, ...recover(pc, 'clear-stress', stress)] };
  },
});

export const riskItAll = defineMove('risk-it-all', (id: SheetId) => ({
  actor: id,
  run: (context) => {
    facingDeath(context, id);
    return risks.begin(context, {
      actor: id,
      title: 'Risk It All',
      dice: context.throwDice([HOPE_DIE, FEAR_DIE]),
      state: { hp: null },
    });
  },
}));

export const splitWinnings = defineRollMove('split-winnings', (record, hp: number) =>
  risks.change(record, (roll) => {
    if (hp < 0 || hp > riskWinnings(roll)) refuse(`There are ${riskWinnings(roll)} to split.`);
    return { state: { hp } };
  }),
);
