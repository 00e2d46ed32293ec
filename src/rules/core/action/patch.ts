import * as v from 'valibot';
import { sameData } from '../collections';
import { refuse } from './refusal';

// What an editor changed, and nothing else. So an edit cannot overwrite play that went on
// meanwhile, and can be made again on a sheet that an undo has changed.

const recordSchema = v.pipe(
  v.custom((value) => !Array.isArray(value)),
  v.record(v.string(), v.unknown()),
);
const listSchema = v.array(v.looseObject({ id: v.string() }));
type List = v.InferOutput<typeof listSchema>;

export type Patch =
  | { set: unknown }
  | { keys: [key: string, Patch][] }
  | { changed: [id: string, Patch][]; added: List; removed: string[] };

const isRecord = (value: unknown): value is Record<string, unknown> => v.is(recordSchema, value);
const isList = (value: unknown): value is List => v.is(listSchema, value);
const itemWith = (list: List, id: string) => list.find((item) => item.id === id);

export function patchBetween(before: unknown, after: unknown): Patch {
  if (isList(before) && isList(after)) {
    const kept = after.filter(({ id }) => itemWith(before, id));
    return {
      changed: differences(kept.map((item) => [item.id, itemWith(before, item.id), item])),
      added: after.filter(({ id }) => !itemWith(before, id)),
      removed: before.map(({ id }) => id).filter((id) => !itemWith(after, id)),
    };
  }
  if (isRecord(before) && isRecord(after) && Object.keys(before).every((key) => key in after))
    return {
      keys: differences(Object.entries(after).map(([key, value]) => [key, before[key], value])),
    };
  return { set: after };
}

const differences = (parts: [key: string, before: unknown, after: unknown][]) =>
  parts
    .filter(([, before, after]) => !sameData(before, after))
    .map(([key, before, after]): [string, Patch] => [key, patchBetween(before, after)]);

const GONE =
  'Something that this edit changes is no longer on the sheet. Discard the changes, and edit it again.';

export function patched(value: unknown, patch: Patch): unknown {
  if ('set' in patch) return patch.set;
  if ('keys' in patch) {
    if (!isRecord(value)) refuse(GONE);
    const changed = patch.keys.map(([key, inner]): [string, unknown] => [
      key,
      patched(value[key], inner),
    ]);
    return { ...value, ...Object.fromEntries(changed) };
  }
  if (!isList(value) || patch.changed.some(([id]) => !itemWith(value, id))) refuse(GONE);
  const changes = new Map(patch.changed);
  const kept = value.filter(({ id }) => !patch.removed.includes(id) && !itemWith(patch.added, id));
  const updated = kept.map((item) => {
    const change = changes.get(item.id);
    return change ? patched(item, change) : item;
  });
  return [...updated, ...patch.added];
}
