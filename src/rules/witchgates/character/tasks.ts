import { action, type Intent, type SheetState } from '@/rules/core/action/action';
import { addNamed, changeByHand } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { toSheetId, type SheetId } from '@/rules/core/ids';
import { boxes, isFull } from '@/rules/core/sheet/sheet';
import { requireName } from '@/rules/core/table/roster';
import { advanceTrack, eventTracks } from '../gm/event-tracks';
import { characters, type Character } from './character';

/** WG-22: what a check can make progress on. */
export const workInHand = (gameState: SheetState, pc: Character) =>
  [...pc.tasks, ...eventTracks.inLog(gameState, pc.log)].filter(
    ({ progress }) => !isFull(progress),
  );

export function progressOn(gameState: SheetState, pc: Character, id: string, by: number): Intent[] {
  const shared = eventTracks.find(gameState, toSheetId(id));
  if (shared) return [advanceTrack(shared, by)];
  return pc.tasks
    .filter((task) => task.id === id)
    .map((task) => characters.on(pc).item('tasks', task).add('progress', by));
}

export const addTask = defineMove('add-task', (id: SheetId, name: string, size: number) =>
  addNamed(id, name, {
    noun: 'task',
    verb: 'Began',
    put: (item, pc) => characters.on(pc).put('tasks', { ...item, progress: boxes(size) }),
  }),
);

/** WG-23 */
export const concentrate = defineMove('concentrate', (id: SheetId, typed: string) =>
  action(id, 'concentration', (context) => {
    const pc = characters.get(context, id);
    if (pc.concentration !== null) {
      refuse(`${pc.name} is already concentrating on ${pc.concentration}. One task at a time.`);
    }
    const task = requireName(typed, 'task');
    return {
      title: `Concentrating on ${task}`,
      intents: [characters.on(pc).set('concentration', task)],
    };
  }),
);

export const loseConcentration = (pc: Character): Intent[] =>
  pc.concentration === null
    ? []
    : [characters.on(pc).set('concentration', null, 'concentration lost')];

export const stopConcentrating = (pc: Character) =>
  changeByHand(pc.id, 'Stopped concentrating', [characters.on(pc).set('concentration', null)]);
