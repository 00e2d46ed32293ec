import { useMemo, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { useLocation, useSearchParams } from 'wouter';
import type { SheetState } from '@/rules/core/action/action';
import type { Saving } from '@/rules/core/action/saving';
import type { SheetId } from '@/rules/core/ids';
import { newSheetId, useDispatch, useRules } from '@/stores/dispatch';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import type { Bound } from '@/widgets/forms/bind';
import { Form } from '@/widgets/forms/Form';
import { playPath, tableInSearch } from '../paths';
import { Warnings } from '../Warnings';

interface CharacterEditorProps<Values> {
  id: SheetId | null;
  kind: {
    schema: v.GenericSchema<unknown, Values>;
    find: (gameState: SheetState, id: SheetId | null) => Values | undefined;
  };
  saving: Saving<Values>;
  /** A budget, kept in view while the sheet is filled in. */
  budget?: (sheet: Values) => string;
  /** Keeps the links between a sheet's items as it is typed in. Saving does the same. */
  relink?: (before: Values, after: Values) => Values;
  children: (sheet: Bound<Values>) => ReactNode;
}

/** The frame of any game's editor: a draft that survives a reload, Save and Cancel. */
export function CharacterEditor<Values>(props: CharacterEditorProps<Values>) {
  const { id, kind, saving, budget, relink, children } = props;
  const { schema } = kind;
  const dispatch = useDispatch();
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const key = `edit/${useRules().id}/${id ?? 'new'}`;
  const draftSchema = useMemo(() => v.object({ before: schema, after: schema }), [schema]);
  const draft = useDraft(key, draftSchema);
  const gameState = useGameState();
  const [opened] = useState(kind.find(gameState, id) ?? saving.blank);
  const { before = opened, after = opened } = draft ?? {};

  function leave(to: SheetId | null) {
    navigate(to === null ? '/' : playPath(to, 'sheet'), { replace: true });
    discardDraft(key);
  }

  async function save() {
    const saved = id ?? newSheetId();
    const action =
      id === null
        ? saving.create(saved, after, tableInSearch(search))
        : saving.edit(id, before, after);
    const isUntouched = id !== null && !draft;
    if (isUntouched || (await dispatch(action))) leave(saved);
  }

  return (
    <Form onSubmit={save} className="mx-auto flex min-h-full max-w-5xl flex-col">
      <div className="flex-1 gap-3 p-3 *:mb-3 *:break-inside-avoid md:columns-2">
        {children({
          value: after,
          onChange: (next) => saveDraft(key, { before, after: relink?.(after, next) ?? next }),
        })}
      </div>
      <div className="sticky bottom-0 flex flex-wrap gap-x-2 gap-y-1 border-t border-line bg-page px-3 py-2">
        {id !== null && draft && <Warnings lines={saving.preview(gameState, id, before, after)} />}
        {budget && <p className="w-full text-xs text-soft">{budget(after)}</p>}
        <Button onClick={() => leave(id)}>{draft ? 'Discard changes' : 'Cancel'}</Button>
        <Button type="submit" look="primary" className="flex-1">
          Save character
        </Button>
      </div>
    </Form>
  );
}
