import {
  action,
  afterIntents,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { publicNameOf } from '@/rules/core/attempt/hiding';
import { endFight } from '@/rules/core/attempt/scene';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { roomOn } from '@/rules/core/sheet/sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { removing } from '@/rules/core/table/scenes';
import type { Cost, Grant } from '../abilities/ability';
import { payAtTable, payFear, requireStressRoom } from '../abilities/costs';
import { endGrants, giveGrant } from '../abilities/grants';
import { hasModifier, modifiersOf } from '../abilities/in-play';
import { TAGS, type Tag } from '../abilities/modifier';
import { sceneEnding } from '../abilities/renewing';
import { runAutomatic } from '../abilities/running';
import { mod } from '../abilities/write';
import { characters } from '../character/character';
import { adversaries, foes, isDefeated, type Adversary, type FoeFeature } from '../foes/adversary';
import { actorsAt, environments, type Environment } from '../foes/environment';
import { dropCountdown } from './countdown-notes';
import { freeSpotlights, freeSpotlightsLeft, gmTurnOf } from './spotlight';
import { requireTable, spotlightTo, tables, type Table } from './table';

// What the GM does with adversaries and environments, other than attack.

export const spotlightsUsed = (table: Table, { spotlit }: Adversary) =>
  table.spotlight === 'gm' && spotlit !== null && spotlit.turn === table.gmTurns.value
    ? spotlit.count
    : 0;

/** DH-28: the first spotlight of a GM turn is free. Another, or an interruption, costs a Fear. */
export function spotlightCost(gameState: SheetState, table: Table, foe: Adversary): Cost {
  const isFirst =
    table.spotlight === 'gm' &&
    !foes.at(gameState, table.id).some((each) => spotlightsUsed(table, each) > 0);
  const isFree = isFirst || freeSpotlightsLeft(table) > 0;
  if ((isFree || foe.isOwedSpotlight) && !hasModifier(foe, 'spotlight-cost')) return {};
  return hasModifier(foe, 'spotlight-stress') && roomOn(foe.stress) > 0
    ? { stress: 1 }
    : { fear: 1 };
}

const slownessOf = (foe: Adversary, tags: readonly Tag[]) =>
  modifiersOf(foe, ['slow'], { tags })[0]?.feature;

/** DH-31: a Slow adversary has a token from the spotlight in which it gets ready until the next. */
export function requireReady(foe: Adversary, tags: readonly Tag[]): void {
  if (slownessOf(foe, tags)?.tokens.value)
    refuse(`${foe.name} is getting ready, and acts on its next spotlight.`);
}

export const isGettingReady = (foe: Adversary) => !!slownessOf(foe, TAGS)?.tokens.value;

function gettingReady(foe: Adversary): Intent[] {
  const slow = slownessOf(foe, TAGS);
  if (!slow) return [];
  const isReady = slow.tokens.value > 0;
  const change = adversaries
    .on(foe)
    .item('features', slow)
    .add('tokens', isReady ? -1 : 1);
  return [worded(change, isReady ? 'it can act now' : 'it gets ready, and cannot act yet')];
}

const HALVED = {
  name: 'Half damage',
  duration: 'scene',
  ends: ['damage-dealt'],
  passives: [mod('half-damage')],
} satisfies Grant;

function usingFreeSpotlight(table: Table, foe: Adversary): Intent[] {
  if (foe.isOwedSpotlight) return [adversaries.on(foe).set('isOwedSpotlight', false)];
  if (freeSpotlightsLeft(table) === 0) return [];
  const isHalved = table.freeSpotlights?.isHalved;
  return [
    ...freeSpotlights(table, -1, isHalved),
    ...(isHalved ? giveGrant(foe, HALVED, foe.id, 0) : []),
  ];
}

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
    const name = interrupts ? 'Interrupting the players' : 'This spotlight';
    const taking = [
      ...payAtTable(context, foe, [], [{ ...spotlightCost(context, table, foe), name }]),
      ...endGrants(foe, (granted) => granted.name === HALVED.name),
      ...usingFreeSpotlight(table, foe),
      ...(interrupts ? spotlightTo(table, 'gm') : []),
      adversaries.on(foe).set('spotlit', { turn: gmTurnOf(table), count }),
      ...gettingReady(foe),
    ];
    const lit = { sheets: afterIntents(context.sheets, taking) };
    const { intents } = runAutomatic(lit, context.throwDice, adversaries.get(lit, id), {
      at: 'spotlit',
      tags: [],
    });
    return {
      title: `${publicNameOf(context.sheets.get(id))} took the spotlight`,
      intents: [...taking, ...intents],
    };
  }),
);

/** For a feature whose text is all that it has. */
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

/** Every adversary, environment and countdown of the scene goes, and what lasts for a scene ends on every sheet. */
export function leavingScene(context: ActionContext, id: SheetId): Intent[] {
  const table = tables.get(context, id);
  return [
    ...actorsAt(context, id).map(removing),
    ...table.countdowns
      .filter(({ isOfScene }) => isOfScene)
      .flatMap((each) => dropCountdown(context, table, each)),
    endFight(table),
    ...sceneEnding(context, characters.inLog(context, id)),
  ];
}

/** Takes away the defeated, or with `all` every adversary and environment. */
export const clearAway = defineMove('clear-away', (id: SheetId, whom: 'defeated' | 'all') =>
  action(id, 'foe', (context) => {
    const going = actorsAt(context, id).filter((foe) => whom === 'all' || isDefeated(foe));
    return {
      actor: going[0]?.id ?? refuse('There is nobody to clear away.'),
      title: whom === 'all' ? 'The encounter ended' : 'Cleared away the defeated',
      intents: whom === 'all' ? leavingScene(context, id) : going.map(removing),
    };
  }),
);

/** For a foe whose spotlight has rules of its own, which an attack with no spotlight would skip. */
export function spotlightWarning(gameState: SheetState, foe: Adversary): string | undefined {
  const [own] = modifiersOf(foe, ['spotlight-cost', 'slow'], { tags: TAGS });
  const isSkipped = own && spotlightsUsed(requireTable(gameState, foe), foe) === 0;
  return isSkipped ? `${own.name}: give it the spotlight first.` : undefined;
}
