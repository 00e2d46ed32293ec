import {
  action,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { memberOf, unique } from '@/rules/core/collections';
import type { Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { worded } from '@/rules/core/sheet/tracks';
import { characters, type Character } from '../character/character';
import { tables } from '../gm/table';
import type { Duration, Renewal } from './ability';
import { inSequence, withSlotsFitted } from './applying';
import { USE_TRACKS } from './feature';
import { expire } from './grants';
import { everyFeatureOf, trackOfUses, usablesOf } from './in-play';
import { runAutomatic } from './running';

/** Brings back uses, on stowed gear and vaulted cards too. */
function renewUses(pc: Character, renewals: readonly Renewal[]): Intent[] {
  return everyFeatureOf(pc).flatMap((feature) => {
    const { add } = characters.on(pc).item('features', feature);
    const due = usablesOf(feature).filter(({ ability }) => memberOf(renewals, ability.limit?.per));
    const spent = unique(due.map(trackOfUses)).map((track) => ({
      track,
      count: feature.used[USE_TRACKS.indexOf(track)] ?? 0,
    }));
    return [...spent, { track: 'uses' as const, count: due.length > 0 ? feature.earlierUses : 0 }]
      .filter(({ count }) => count > 0)
      .map(({ track, count }) => worded(add(track, -count), `${feature.name} is ready`));
  });
}

/** All that a rest or a new session brings back, ends, and sets going by itself. */
export function renew(
  context: ActionContext,
  id: SheetId,
  renewals: readonly Renewal[],
  ending: readonly Duration[],
) {
  const dice: Die[] = [];
  const automatic = (at: Renewal) => (now: SheetState, pc: Character) => {
    const ran = runAutomatic(now, context.throwDice, pc, { at, tags: [] });
    dice.push(...ran.dice);
    return ran.intents;
  };
  const parts = [
    (_: SheetState, pc: Character) => [...renewUses(pc, renewals), ...expire(pc, ending)],
    ...renewals.map(automatic),
  ];
  const intents = inSequence(context, parts, (now, part) => part(now, characters.get(now, id)));
  return { dice, intents: withSlotsFitted(context, id, intents) };
}

/** Whether ending the scene would change anything on this sheet. */
export const isInScene = (pc: Character) =>
  renewUses(pc, ['scene']).length + expire(pc, ['scene']).length > 0;

export const sceneEnding = (context: ActionContext, party: readonly Character[]): Intent[] =>
  party.flatMap(({ id }) => renew(context, id, ['scene'], ['scene']).intents);

/** For a table's whole party, or for one character. */
export const endScene = defineMove('end-scene', (id: SheetId) =>
  action(id, 'spell', (context) => {
    const party = tables.find(context, id)
      ? characters.inLog(context, id)
      : [characters.get(context, id)];
    return { title: 'The scene ended', intents: sceneEnding(context, party) };
  }),
);
