import {
  action,
  tell,
  type Action,
  type Aimed,
  type Intent,
  type SheetScene,
  type World,
} from '@/rules/core/action/action';
import { refuse } from '@/rules/core/action/refusal';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import type { SheetId } from '@/rules/core/sheet/sheet';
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
function resetMomentum(scene: SheetScene, combat: Combat, idle: Surprised | 'everyone'): Aimed[] {
  const isIdle = (side: Surprised) => idle === side || idle === 'everyone';
  const party = characters.inLog(scene, combat.log).flatMap((pc) => {
    const due = isIdle('party') ? 0 : momentumFor(pc.initiative);
    return [
      characters.on(pc).add('momentum', due - pc.momentum.value),
      characters.on(pc).set('isRushing', false),
    ];
  });
  const others = foes
    .at(scene, combat.id)
    .map((foe) =>
      foeSheets.on(foe).add('momentum', (isIdle('foes') ? 0 : MOMENTUM) - foe.momentum.value),
    );
  return [...party, ...others].map(quietly);
}

const opening = (world: World, combat: Combat, surprised: Surprised) => [
  ...openCombat(world, combat),
  ...resetMomentum(world, combat, surprised),
];

export const startSkirmish = (id: SheetId, surprised: Surprised): Action =>
  action(id, 'combat', (world) => ({
    title:
      surprised === 'nobody' ? 'Skirmish began' : `Skirmish began, with the ${surprised} surprised`,
    intents: opening(world, combatOf(world, id), surprised),
  }));

/** The first initiative Challenge starts a skirmish, if the Referee has not. */
export function joinSkirmish(world: World, pc: Character): Aimed[] {
  if (!isInCombat(world, pc.id)) return opening(world, combatOf(world, pc.id), 'nobody');
  if (pc.initiative === null) return [];
  return refuse(`${pc.name} is ${BRACKETS[pc.initiative]} for the whole of this skirmish.`);
}

/** LN-24: the highest Initiative among the foes. */
export function initiativeTarget(scene: SheetScene, table: SheetId): number | null {
  const standing = foes.at(scene, table).filter((foe) => !isOut(foe));
  return standing.length > 0 ? Math.max(...standing.map(({ initiative }) => initiative)) : null;
}

export function enterBracket(scene: SheetScene, pc: Character, successes: number): Intent[] {
  const sheet = characters.on(pc);
  const isSolo = combatOf(scene, pc.id).id === pc.id;
  return [
    sheet.set('initiative', successes),
    ...(successes === CONFUSED ? [sheet.add('momentum', -1)] : []),
    ...(isSolo ? [tell('the Referee', BRACKETS[successes] ?? '')] : []),
  ];
}

export const nextRound = (id: SheetId): Action =>
  action(id, 'turn', (world) => {
    const combat = requireCombat(world, id, 'No skirmish is on.');
    const round = combat.round + 1;
    return {
      title: `Round ${round}`,
      intents: [
        combatTables.on(combat).set('round', round),
        ...resetMomentum(world, combat, 'nobody'),
      ],
    };
  });

export const endSkirmish = (id: SheetId): Action =>
  action(id, 'combat', (world) => {
    const combat = requireCombat(world, id, 'No skirmish is on.');
    const brackets = characters
      .inLog(world, combat.log)
      .map((pc) => characters.on(pc).set('initiative', null));
    return {
      title: 'Skirmish ended',
      intents: [...closeCombat(combat), ...brackets, ...resetMomentum(world, combat, 'everyone')],
    };
  });

/** LN-25. Outside a skirmish nobody counts Momentum. */
export function payMomentum(scene: SheetScene, pc: Character, purpose: string): Aimed[] {
  if (!isInCombat(scene, pc.id)) return [];
  requireEnough(purpose, 1, 'Momentum', pc.name, pc.momentum.value);
  return [characters.on(pc).pay('momentum', -1)];
}

export const canRush = (pc: Character) => pc.initiative === OFF_BALANCE && !pc.isRushing;

/** LN-24: Off-Balance can act before the foes, at 1 Momentum less. */
export const rush = (id: SheetId): Action =>
  action(id, 'turn', (world) => {
    const pc = characters.get(world, id);
    if (!canRush(pc)) refuse('Only someone Off-Balance can do that, once a round.');
    const cost = payMomentum(world, pc, 'Acting first');
    return {
      title: 'Acts before the foes',
      intents: [...cost, characters.on(pc).set('isRushing', true)],
    };
  });

export const foeAttacks = (id: SheetId, attackId: string, defender: string): Action =>
  action(id, 'attack', (world) => {
    const foe = foeSheets.get(world, id);
    const { name, rating } = itemIn(foe.attacks, attackId, 'attack');
    const isCounted = isInCombat(world, id);
    if (isCounted) requireEnough(name, 1, 'Momentum', foe.name, foe.momentum.value);
    return {
      title: `${name} at ${defender}: defend against TN ${rating}`,
      intents: isCounted ? [foeSheets.on(foe).pay('momentum', -1)] : [],
    };
  });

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
