import { assuming, tell, type ActionContext, type Intent } from '@/rules/core/action/action';
import { addNamed } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { totalOf, type Die } from '@/rules/core/dice/dice';
import { diceFor, formulaOf } from '@/rules/core/dice/notation';
import type { SheetId } from '@/rules/core/ids';
import { plural, sum, times } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { filled, isFull } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import type { Renewal } from '../abilities/ability';
import { modifiersOf } from '../abilities/in-play';
import { draftWithDice, recover } from '../abilities/recovery';
import { renew } from '../abilities/renewing';
import { tick } from '../gm/countdowns';
import { playersAt } from '../gm/spotlight';
import { tableOf, tables, type RestLength, type Table } from '../gm/table';
import type { Ally } from '../roll/roll-plan';
import { characters, MAX_SLOTS, type Character } from './character';
import { restCompanion } from './companion';
import { requireAble } from './conditions';
import { armorOf, tierOf } from './derived';

// DH-24

export const REST_MOVES = [
  'clear-hp',
  'clear-stress',
  'clear-armor',
  'prepare',
  'prepare-together',
  'project',
] as const;
export type RestMove = (typeof REST_MOVES)[number];

const MOVES_EACH = 2;
const MAX_SHORT_RESTS = 3;
const REST_DIE = 4;

export interface DowntimeMove {
  move: RestMove;
  /** For HP and Armor: an ally, whose id is null if their sheet is on another device. */
  ally?: Ally;
  project?: string;
  /** Made as in a long rest, by a feature's leave. */
  isLong?: boolean;
}

export interface Rest {
  length: RestLength;
  moves: DowntimeMove[];
  /** An interrupted long rest counts as a short one. */
  isInterrupted: boolean;
}

export const movesAllowed = (pc: Character) => MOVES_EACH + modifiersOf(pc, ['extra-move']).length;
export const longMovesAllowed = (pc: Character) => modifiersOf(pc, ['long-move']).length;
export const mustRestLong = (pc: Character) => pc.shortRests >= MAX_SHORT_RESTS;
export const restFormula = (pc: Character) => formulaOf(1, REST_DIE, tierOf(pc.level));
export const lengthOf = ({ length, isInterrupted }: Rest): RestLength =>
  isInterrupted ? 'short' : length;

export const isLongMove = (length: RestLength, { isLong }: DowntimeMove) =>
  length === 'long' || !!isLong;

export const movesOpen = (pc: Character, isLong: boolean) =>
  REST_MOVES.filter((move) => move !== 'project' || (isLong && pc.projects.length > 0));

/** Whatever has the most marks first, then Hope. */
export function suggestedMoves(pc: Character): DowntimeMove[] {
  const marks = {
    'clear-hp': pc.hp.value,
    'clear-stress': pc.stress.value,
    'clear-armor': armorOf(pc).value,
  };
  const needed = (['clear-hp', 'clear-stress', 'clear-armor'] as const)
    .filter((move) => marks[move] > 0)
    .sort((a, b) => marks[b] - marks[a]);
  return times(movesAllowed(pc), (at) => ({ move: needed[at] ?? 'prepare' }));
}

interface Outcome {
  dice: Die[];
  intents: Intent[];
  /** The Stress that it would clear. */
  calm?: number;
}

const TRACK_NAMES = { 'clear-hp': 'HP', 'clear-stress': 'Stress', 'clear-armor': 'Armor' };

function makeMove(
  context: ActionContext,
  pc: Character,
  { move, ally, project }: DowntimeMove,
  isLong: boolean,
): Outcome {
  if (move === 'prepare' || move === 'prepare-together') {
    return { dice: [], intents: recover(pc, 'gain-hope', move === 'prepare' ? 1 : 2) };
  }
  if (move === 'project') {
    if (!isLong) refuse('A project takes a long rest.');
    const worked =
      pc.projects.find(({ id }) => id === project) ?? refuse('Choose a project to work on.');
    return { dice: [], intents: [characters.on(pc).item('projects', worked).add('left', -1)] };
  }
  if (ally && move === 'clear-stress') refuse('Only your own Stress can be cleared.');
  const dice = isLong ? [] : context.throwDice(diceFor(restFormula(pc), 'rest', TRACK_NAMES[move]));
  const amount = isLong ? MAX_SLOTS : totalOf(dice) + restFormula(pc).flat;
  if (ally?.id === null)
    return {
      dice,
      intents: [tell(ally.name, `clear ${isLong ? 'all' : amount} ${TRACK_NAMES[move]}`)],
    };
  return {
    dice,
    intents: recover(ally ? characters.get(context, ally.id) : pc, move, amount),
    ...(move === 'clear-stress' && { calm: amount }),
  };
}

/** The GM's Fear, which comes once for the whole party. */
function openRest(
  context: ActionContext,
  table: Table,
  length: RestLength,
  rested: SheetId[],
  invited?: SheetId[],
): Outcome {
  const dice = context.throwDice([{ sides: REST_DIE, role: 'fear', label: 'Fear' }]);
  const fear = totalOf(dice) + (length === 'long' ? playersAt(context, table).length : 0);
  return {
    dice,
    intents: [
      tables.on(table).add('fear', fear),
      tables.on(table).set('rest', { length, rested, ...(invited && { invited }) }),
    ],
  };
}

/** A character joins the party's latest rest, unless they have had it or it is of another length. */
export const joinsRest = ({ rest }: Table, pc: Character, length: RestLength) =>
  rest?.length === length && !rest.rested.includes(pc.id);

/** The rest that the GM has given them, and that they have still to take. */
export const restOffered = ({ rest }: Table, { id }: Character) =>
  rest?.invited?.includes(id) && !rest.rested.includes(id) ? rest.length : null;

function fearFromRest(context: ActionContext, pc: Character, length: RestLength): Outcome {
  const table = tableOf(context, pc);
  if (!table)
    return { dice: [], intents: [tell('the GM', `gain Fear for the party’s ${length} rest`)] };
  if (!joinsRest(table, pc, length)) return openRest(context, table, length, [pc.id]);
  return {
    dice: [],
    intents: [
      tables
        .on(table)
        .set('rest', { ...table.rest, length, rested: [...(table.rest?.rested ?? []), pc.id] }),
    ],
  };
}

/** DH-23: a long rest wakes the unconscious, whether or not it heals them. */
function wakingUnhealed(pc: Character, { moves }: Rest): Intent[] {
  const isHealed = moves.some(({ move, ally }) => move === 'clear-hp' && !ally);
  if (pc.fate !== 'unconscious' || isHealed) return [];
  const { set } = characters.on(pc);
  return [set('fate', 'alive', 'wakes'), set('hasFacedDeath', isFull(pc.hp))];
}

function refresh(context: ActionContext, pc: Character, length: RestLength): Outcome {
  const isLong = length === 'long';
  const renewals: Renewal[] = isLong ? ['scene', 'rest', 'long-rest'] : ['scene', 'rest'];
  const renewed = renew(context, pc.id, renewals, ['hit', ...renewals]);
  const noLongerNew = pc.features.filter(({ place }) => place === 'new-in-vault');
  const intents = [
    ...renewed.intents,
    ...noLongerNew.map((card) => characters.on(pc).item('features', card).set('place', 'vault')),

    ...assuming(characters.on(pc).set('shortRests', isLong ? 0 : pc.shortRests + 1)),
  ];
  return { dice: renewed.dice, intents };
}

export const takeRest = defineMove('take-rest', (id: SheetId, rest: Rest) => ({
  actor: id,
  run: (context) => {
    const pc = characters.get(context, id);
    const length = lengthOf(rest);
    if (pc.fate !== 'unconscious' || length === 'short') requireAble(pc);
    if (pc.fate === 'blazing') refuse(`${pc.name} has one last action to take, and cannot rest.`);
    if (rest.length === 'short' && mustRestLong(pc))
      refuse(`After ${MAX_SHORT_RESTS} short rests in a row, the next must be long.`);
    if (rest.moves.length > movesAllowed(pc))
      refuse(`${pc.name} has ${movesAllowed(pc)} moves in a rest.`);
    if (
      length === 'short' &&
      rest.moves.filter(({ isLong }) => isLong).length > longMovesAllowed(pc)
    ) {
      refuse(`${pc.name} can make ${plural(longMovesAllowed(pc), 'long move')} in a short rest.`);
    }
    const parts = [
      ...rest.moves.map((move) => makeMove(context, pc, move, isLongMove(length, move))),
      fearFromRest(context, pc, length),
      refresh(context, pc, length),
    ];
    const intents = [
      ...parts.flatMap((part) => part.intents),
      ...restCompanion(pc, sum(parts.map(({ calm = 0 }) => calm)), length === 'long'),
      ...wakingUnhealed(pc, rest),
    ];
    return draftWithDice(
      context,
      id,
      `${capitalise(length)} rest`,
      parts.flatMap(({ dice }) => dice),
      intents,
    );
  },
}));

/** The GM's side of a rest. A long one may tick one long-term countdown. */
export const restParty = defineMove(
  'rest-party',
  (id: SheetId, length: RestLength, countdownId: string | null, invited?: SheetId[]) => ({
    actor: id,
    run: (context) => {
      const table = tables.get(context, id);
      const { dice, intents } = openRest(context, table, length, [], invited);
      const ticks =
        length === 'long' && countdownId !== null
          ? tick(table, itemIn(table.countdowns, countdownId, 'countdown'), -1)
          : [];
      return draftWithDice(context, id, `The party takes a ${length} rest`, dice, [
        ...intents,
        ...ticks,
      ]);
    },
  }),
);

export const startProject = defineMove(
  'start-project',
  (id: SheetId, name: string, steps: number) =>
    addNamed(id, name, {
      noun: 'project',
      verb: 'Began',
      put: (project, pc) => characters.on(pc).put('projects', { ...project, left: filled(steps) }),
    }),
);
