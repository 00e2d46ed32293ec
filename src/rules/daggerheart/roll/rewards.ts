import { tell, type GameState, type Intent } from '@/rules/core/action/action';
import { gainFear } from '../abilities/costs';
import type { Tag } from '../abilities/modifier';
import { characters, type Character } from '../character/character';
import { ticksFromRoll } from '../gm/countdowns';
import { spotlightTo, type Table } from '../gm/table';
import { tagsOfOutcome, type Judged } from './aim';
import { outcomeOf, type Side } from './duality';

/** DH-8: what a roll with Hope gives one character. */
export function hopeRewards(pc: Character, side: Side, forgoesHope = false): Intent[] {
  if (side === 'fear') return [];
  const { add } = characters.on(pc);
  return [
    ...(forgoesHope ? [] : [add('hope', 1)]),
    ...(side === 'critical' ? [add('stress', -1)] : []),
  ];
}

/** The same, for a character who is not on this device. */
export function hopeInstructions(name: string, side: Side): Intent[] {
  if (side === 'fear') return [];
  return [tell(name, side === 'critical' ? '+1 Hope, clear 1 Stress' : '+1 Hope')];
}

export const fearRewards = (
  gameState: GameState,
  pc: Character,
  side: Side,
  amount = 1,
): Intent[] => (side === 'fear' ? [gainFear(gameState, pc, amount)] : []);

/** DH-8 and DH-33: what an action roll does to the countdowns and the spotlight. */
export function tableRewards(
  table: Table | undefined,
  { side, success }: Pick<Judged, 'side' | 'success'>,
  tags: readonly Tag[] = [],
): Intent[] {
  if (!table) return [];
  const spotlight = side === 'fear' || success === false ? 'gm' : 'players';
  return [
    ...ticksFromRoll(table, success === null ? null : outcomeOf(side, success), [
      'action',
      ...tags,
      ...tagsOfOutcome({ side, success }),
    ]),
    ...spotlightTo(table, spotlight),
  ];
}
