import { action, type Intent, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { endFight } from '@/rules/core/attempt/scene';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { payFear, requireStressRoom } from '../abilities/costs';
import { sceneEnding } from '../abilities/renewing';
import { characters } from '../character/character';
import { adversaries, foes, isDefeated, type Adversary, type FoeFeature } from './adversary';
import { environments, environmentSaving, type Environment } from './environment';
import { requireTable, spotlightTo, type Table } from './table';

// What the GM does with adversaries and environments, other than attack.

export const spotlightsUsed = (table: Table, { spotlit }: Adversary) =>
  table.spotlight === 'gm' && spotlit !== null && spotlit.turn === table.gmTurns.value
    ? spotlit.count
    : 0;

/** DH-28: the first spotlight of a GM turn is free. Another, or an interruption, costs a Fear. */
export const spotlightCost = (gameState: SheetState, table: Table) =>
  Number(
    table.spotlight !== 'gm' ||
      foes.at(gameState, table.id).some((foe) => spotlightsUsed(table, foe) > 0),
  );

/** DH-31: once in a GM turn, or X times if it is Relentless (X). */
export const spotlightAdversary = defineMove('spotlight-adversary', (id: SheetId) =>
  action(id, 'spotlight', (context) => {
    const foe = adversaries.get(context, id);
    const table = requireTable(context, foe);
    const count = spotlightsUsed(table, foe) + 1;
    const most = foe.relentless ?? 1;
    if (isDefeated(foe)) refuse(`${foe.name} is defeated.`);
    if (count > most)
      refuse(`${foe.name} has had ${plural(most, 'spotlight')} this GM turn, which is its limit.`);
    const interrupts = table.spotlight !== 'gm';
    return {
      title: `${foe.name} took the spotlight`,
      intents: [
        ...payFear(
          table,
          spotlightCost(context, table),
          interrupts ? 'Interrupting the players' : 'Another spotlight',
        ),
        ...(interrupts ? spotlightTo(table, 'gm') : []),
        adversaries
          .on(foe)
          .set('spotlit', { turn: table.gmTurns.value + Number(interrupts), count }),
      ],
    };
  }),
);

function payForFoeFeature(
  gameState: SheetState,
  owner: Adversary | Environment,
  { name, fearCost, stressCost }: FoeFeature,
): Intent[] {
  const fear = payFear(requireTable(gameState, owner), fearCost, name);
  if (stressCost === 0 || !('stress' in owner)) return fear;
  requireStressRoom(owner, stressCost, name);
  return [...fear, adversaries.on(owner).pay('stress', stressCost)];
}

export const playFoeFeature = defineMove('play-foe-feature', (id: SheetId, featureId: string) =>
  action(id, 'feature', (context) => {
    const owner = adversaries.find(context, id) ?? environments.get(context, id);
    const feature = itemIn(owner.features, featureId, 'feature');
    return { title: feature.name, intents: payForFoeFeature(context, owner, feature) };
  }),
);

/** Takes away the defeated, or with `all` every adversary and environment. */
export const clearAway = defineMove('clear-away', (id: SheetId, whom: 'defeated' | 'all') =>
  action(id, 'foe', (context) => {
    const going =
      whom === 'all'
        ? [...foes.at(context, id), ...environmentSaving.at(context, id)]
        : foes.at(context, id).filter(isDefeated);
    return {
      actor: going[0]?.id ?? refuse('There is nobody to clear away.'),
      title: whom === 'all' ? 'The encounter ended' : 'Cleared away the defeated',
      intents: [
        ...going.map((each) => adversaries.on(each).remove()),
        ...(whom === 'all'
          ? [endFight({ id, log: id }), ...sceneEnding(context, characters.inLog(context, id))]
          : []),
      ],
    };
  }),
);
