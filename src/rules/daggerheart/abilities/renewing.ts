import type { ActionContext, Intent, SheetState } from '@/rules/core/action/action';
import { memberOf, unique } from '@/rules/core/collections';
import type { Die } from '@/rules/core/dice/dice';
import type { SheetId } from '@/rules/core/ids';
import { worded } from '@/rules/core/sheet/tracks';
import { characters, type Character } from '../character/character';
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
