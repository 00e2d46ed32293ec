import { afterIntents, type Intent, type SheetState } from '@/rules/core/action/action';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { gainCondition, hasCondition, loseCondition } from '@/rules/core/sheet/conditions';
import { roomOn } from '@/rules/core/sheet/sheet';
import { worded } from '@/rules/core/sheet/tracks';
import { characters, COINS_IN } from '../character/character';
import { isCharacter } from '../character/conditions';
import { withSlots } from '../character/reshape';
import { adversaries } from '../foes/adversary';
import { TRACKS, type Step, type StepOf } from './ability';
import { frozenGrant, throwAmount, type Binding } from './binding';
import { gainFear } from './costs';
import { endEverywhere, endGrants, giveGrant, takeFromOthers, type Holder } from './grants';
import { facingDeathAgain, markArmorSlots, recover } from './recovery';

// One step, whose amount is known, on one creature.

/** DH-21: Stress that does not fit fills the free slots, then becomes 1 HP however much is left. */
function markStress(holder: Holder, by: number): Intent[] {
  const free = roomOn(holder.stress);
  const marks = Math.min(by, free);
  return [
    ...(marks > 0 ? [tracksOf(holder).add('stress', marks)] : []),
    ...(by > free ? markHp(holder, 1) : []),
  ];
}

const tracksOf = (holder: Holder): { add: (track: 'hp' | 'stress', by: number) => Intent } =>
  isCharacter(holder) ? characters.on(holder) : adversaries.on(holder);

const markHp = (holder: Holder, by: number): Intent[] => [
  tracksOf(holder).add('hp', by),
  ...(isCharacter(holder) ? facingDeathAgain(holder) : []),
];

type Moving = Pick<StepOf<keyof typeof TRACKS>, 'does' | 'track'>;

export function moveTrack(
  gameState: SheetState,
  holder: Holder,
  { does, track }: Moving,
  amount: number,
): Intent[] {
  if (amount <= 0) return [];
  const by = does === 'mark' || does === 'gain' ? amount : -amount;
  if (track === 'fear') return [gainFear(gameState, holder, by)];
  if (does === 'mark' && track === 'hp') return markHp(holder, amount);
  if (does === 'mark' && track === 'stress') return markStress(holder, amount);
  if (!isCharacter(holder))
    return track === 'hp' || track === 'stress' ? [tracksOf(holder).add(track, by)] : [];
  if (track === 'hope') return [characters.on(holder).add('hope', by)];
  if (track === 'gold')
    return [
      worded(
        characters.on(holder).pay('gold', by * COINS_IN.handful),
        `${signed(by)} in handfuls of gold`,
      ),
    ];
  return does === 'mark'
    ? [markArmorSlots(holder, amount)]
    : recover(holder, `clear-${track}`, amount);
}

/** A condition goes whether it was set by itself or came with a grant. */
export const lift = (holder: Holder, name: string): Intent[] => [
  ...loseCondition(holder, name),
  ...endGrants(
    holder,
    (each) => each.name === name || (each.grant?.conditions?.includes(name) ?? false),
  ),
];

/** The steps that mean the same for a user, an ally and a target. Null for any other. */
export function applyStep(
  gameState: SheetState,
  holder: Holder,
  step: Step,
  by: SheetId,
  binding: Binding,
): Intent[] | null {
  switch (step.does) {
    case 'mark':
    case 'clear':
    case 'gain':
    case 'lose':
      return moveTrack(gameState, holder, step, throwAmount(binding, step.amount).total);
    case 'condition':
      return hasCondition(holder, step.name) ? [] : [gainCondition(holder, step.name)];
    case 'lift':
      return lift(holder, step.name);
    case 'grant': {
      const grant = frozenGrant(binding, step.grant);
      return [
        ...takeFromOthers(gameState, holder, grant, by),
        ...giveGrant(holder, grant, by, grant.tokens?.amount ?? 0),
      ];
    }
    case 'end':
      return step.name ? endEverywhere(gameState, holder, step.name) : null;
    default:
      return null;
  }
}

/** Takes each in turn, on the sheets as the ones before it have left them. */
export function inSequence<T>(
  gameState: SheetState,
  all: readonly T[],
  take: (now: SheetState, each: T) => Intent[],
): Intent[] {
  const intents: Intent[] = [];
  let { sheets } = gameState;
  for (const each of all) {
    const taken = take({ sheets }, each);
    intents.push(...taken);
    sheets = afterIntents(sheets, taken);
  }
  return intents;
}

/** A grant or a move to the vault can change how many slots a character has. */
export function withSlotsFitted(gameState: SheetState, id: SheetId, intents: Intent[]): Intent[] {
  const pc = characters.find({ sheets: afterIntents(gameState.sheets, intents) }, id);
  return pc ? [...intents, ...characters.on(pc).edit(pc, withSlots(pc))] : intents;
}
