import * as v from 'valibot';
import { action, type SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { foeSaving, requireNames } from '@/rules/core/action/saving';
import { foeEntries } from '@/rules/core/attempt/hiding';
import type { SheetId } from '@/rules/core/ids';
import { defineSheet, type Placed, type ValuesOf } from '@/rules/core/sheet/define-sheet';
import { hostEntries, list, many, text, track } from '@/rules/core/sheet/schema';
import { emptied, hostOf } from '@/rules/core/sheet/sheet';
import { beginSession } from '@/rules/core/table/roster';
import { characters, holderEntries, namedList } from '../character/character';
import { refitted } from '../character/refitting';
import { HARM_TYPES } from '../terms';

export const tables = defineSheet('table', {
  ...hostEntries,
  aspects: namedList,
  /** Players whose sheets are on their own phones. */
  guests: list({ name: text(), actions: track('Actions', 'quietly') }),
  /** All that players may know of a hidden track (WG-21). */
  hiddenTracks: namedList,
});

export type Table = ValuesOf<typeof tables> & Placed;

export const tableOf = (gameState: SheetState, { log }: Placed) =>
  tables.find(gameState, hostOf(log));

/** WG-17: an opponent is its merits. Opponents live in the GM's private log. */
export const opponents = defineSheet('opponent', {
  ...holderEntries,
  ...foeEntries,
  name: text(),
  text: text(),
  resistant: many(v.picklist(HARM_TYPES)),
});

export type OpponentValues = ValuesOf<typeof opponents>;
export type Opponent = OpponentValues & Placed;

export const foes = foeSaving(opponents, {
  noun: 'opponent',
  blank: opponents.values({ merits: [{ id: 'body', name: 'Body', kind: 'innate' }] }),
  check: (typed, before) => {
    if (typed.merits.length === 0) refuse('An opponent needs a merit, to carry its track.');
    requireNames({ merit: typed.merits });
    return { ...typed, merits: refitted(typed.merits, before.merits) };
  },
  fresh: (foe) => ({
    ...foe,
    merits: foe.merits.map((merit) => ({
      ...merit,
      marks: emptied(merit.marks),
      burns: emptied(merit.burns),
    })),
  }),
});

export const newSession = defineMove('new-session', (id: SheetId) =>
  action(id, 'session', (context) =>
    beginSession(context, tables.find(context, id) ?? characters.get(context, id), []),
  ),
);
