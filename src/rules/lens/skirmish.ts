import {
  action,
  assuming,
  tell,
  type ActionContext,
  type Intent,
  type SheetEffect,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { quietly, requireEnough } from '@/rules/core/sheet/tracks';
import {
  closeCombat,
  combatOf,
  combatTables,
  isInCombat,
  openCombat,
  requireCombat,
  type Combat,
} from '@/rules/core/table/combat';
import { characters, type Character } from './character';
import { foes, foeSheets, isOut } from './foe';
import { BRACKETS, MOMENTUM } from './terms';

/** LN-24: who is surprised, and so forfeits round 1. */
export type Surprised = 'nobody' | 'party' | 'foes';

const CONFUSED = 0;
const OFF_BALANCE = 1;

/** LN-24, LN-25. */
const momentumFor = (bracket: number | null) => MOMENTUM - (bracket === CONFUSED ? 1 : 0);

/** Gives everyone the Momentum that a round starts with, or that is left outside a skirmish. */
function resetMomentum(
  gameState: SheetState,
  combat: Combat,
  idle: Surprised | 'everyone',
): SheetEffect[] {
  const isIdle = (side: Surprised) => idle === side || idle === 'everyone';
  const party = characters.inLog(gameState, combat.log).flatMap((pc) => {
    const due = isIdle('party') ? 0 : momentumFor(pc.initiative);
    return [
      characters.on(pc).add('momentum', due - pc.momentum.value),
      characters.on(pc).set('isRushing', false),
    ];
  });
  const others = foes
    .at(gameState, combat.id)
    .map((foe) =>
      foeSheets.on(foe).add('momentum', (isIdle('foes') ? 0 : MOMENTUM) - foe.momentum.value),
    );
  return [...party, ...others].map(quietly);
}

const opening = (context: ActionContext, combat: Combat, surprised: Surprised) => [
  ...openCombat(context, combat),
  ...resetMomentum(context, combat, surprised),
];

export const startSkirmish = defineMove('start-skirmish', (id: SheetId, surprised: Surprised) =>
  action(id, 'combat', (context) => ({
    title:
      surprised === 'nobody' ? 'Skirmish began' : `Skirmish began, with the ${surprised} surprised`,
    intents: opening(context, combatOf(context, id), surprised),
  })),
);

/** The first initiative Challenge starts a skirmish, if the Referee has not. */
export function joinSkirmish(context: ActionContext, pc: Character): SheetEffect[] {
  if (!isInCombat(context, pc.id)) return opening(context, combatOf(context, pc.id), 'nobody');
  if (pc.initiative === null) return [];
  return refuse(`${pc.name} is ${BRACKETS[pc.initiative]} for the whole of this skirmish.`);
}

/** LN-24: the highest Initiative among the foes. */
export function initiativeTarget(gameState: SheetState, table: SheetId): number | null {
  const standing = foes.at(gameState, table).filter((foe) => !isOut(foe));
  return standing.length > 0 ? Math.max(...standing.map(({ initiative }) => initiative)) : null;
}

export function enterBracket(gameState: SheetState, pc: Character, successes: number): Intent[] {
  const sheet = characters.on(pc);
  const isSolo = combatOf(gameState, pc.id).id === pc.id;
  return [
    sheet.set('initiative', successes),
    ...(successes === CONFUSED ? [sheet.add('momentum', -1)] : []),
    ...(isSolo ? [tell('the Referee', BRACKETS[successes] ?? '')] : []),
  ];
}

export const nextRound = defineMove('next-round', (id: SheetId) =>
  action(id, 'turn', (context) => {
    const combat = requireCombat(context, id, 'No skirmish is on.');
    const round = combat.round + 1;
    return {
      title: `Round ${round}`,
      intents: [
        ...assuming(combatTables.on(combat).set('round', round)),
        ...resetMomentum(context, combat, 'nobody'),
      ],
    };
  }),
);

export const endSkirmish = defineMove('end-skirmish', (id: SheetId) =>
  action(id, 'combat', (context) => {
    const combat = requireCombat(context, id, 'No skirmish is on.');
    const brackets = characters
      .inLog(context, combat.log)
      .map((pc) => characters.on(pc).set('initiative', null));
    return {
      title: 'Skirmish ended',
      intents: [...closeCombat(combat), ...brackets, ...resetMomentum(context, combat, 'everyone')],
    };
  }),
);

/** LN-25. Outside a skirmish nobody counts Momentum. */
export function payMomentum(gameState: SheetState, pc: Character, purpose: string): SheetEffect[] {
  if (!isInCombat(gameState, pc.id)) return [];
  requireEnough(purpose, 1, 'Momentum', pc.name, pc.momentum.value);
  return [characters.on(pc).pay('momentum', -1)];
}

export const momentumCost = (gameState: SheetState, pc: Character) =>
  isInCombat(gameState, pc.id) && '1 Momentum';

export const canReact = (gameState: SheetState, pc: Character) =>
  !isInCombat(gameState, pc.id) || pc.momentum.value > 0;

export const canRush = (pc: Character) => pc.initiative === OFF_BALANCE && !pc.isRushing;

/** LN-24: Off-Balance can act before the foes, at 1 Momentum less. */
export const rush = defineMove('rush', (id: SheetId) =>
  action(id, 'turn', (context) => {
    const pc = characters.get(context, id);
    if (!canRush(pc)) refuse('Only someone Off-Balance can do that, once a round.');
    const cost = payMomentum(context, pc, 'Acting first');
    return {
      title: 'Acts before the foes',
      intents: [...cost, characters.on(pc).set('isRushing', true)],
    };
  }),
);

interface Entrant {
  initiative: number | null;
  isRushing?: boolean;
}

/** LN-24. Players order themselves within a bracket. */
export function actingOrder<T extends Entrant>(entrants: readonly T[]) {
  const isEarly = ({ initiative, isRushing }: T) =>
    (initiative ?? 0) > OFF_BALANCE || isRushing === true;
  const rolled = entrants
    .filter(({ initiative }) => initiative !== null)
    .sort((a, b) => (b.initiative ?? 0) - (a.initiative ?? 0));
  return {
    before: rolled.filter(isEarly),
    after: rolled.filter((each) => !isEarly(each)),
    unrolled: entrants.filter(({ initiative }) => initiative === null),
  };
}
