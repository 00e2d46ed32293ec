import * as v from 'valibot';
import type { SheetId } from '@/rules/core/ids';
import { notesOf, saveNotes } from '@/rules/core/table/roster';
import { useDispatch } from '@/stores/dispatch';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { TextArea } from '@/widgets/forms/fields';
import { Panel } from '@/widgets/layout/Panel';

const draftSchema = v.string();

/** Saved on leaving the field. Until then a draft holds them, in case the app is closed. */
export function Notes({ owner }: { owner: SheetId }) {
  const dispatch = useDispatch();
  const saved = notesOf(useGameState().sheets, owner);
  const key = `notes/${owner}`;
  const text = useDraft(key, draftSchema) ?? saved;

  async function save() {
    if (text === saved || (await dispatch(saveNotes(owner, text)))) discardDraft(key);
  }

  return (
    <Panel
      title="Notes"
      actions={
        text !== saved && (
          // Keeping the focus in the field stops its blur from saving a second time.
          <Button look="quiet" onPointerDown={(event) => event.preventDefault()} onClick={save}>
            Save notes
          </Button>
        )
      }
    >
      <p className="hidden min-h-16 text-sm whitespace-pre-line print:block">{text}</p>
      <TextArea
        className="print:hidden"
        label="Private to this device"
        value={text}
        onChange={(next) => saveDraft(key, next)}
        onBlur={save}
      />
    </Panel>
  );
}
