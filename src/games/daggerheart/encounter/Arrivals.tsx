import { ClipboardPaste, Pencil, Search } from 'lucide';
import { useState, type ClipboardEvent } from 'react';
import { FoeForm } from '@/games/shared/encounter/Foes';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { environmentSaving } from '@/rules/daggerheart/foes/environment';
import { bringIn } from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { lazyComponent } from '@/stores/chunk';
import { useDispatch } from '@/stores/dispatch';
import { Button } from '@/widgets/buttons/Button';
import { TextArea } from '@/widgets/forms/fields';
import { ADVERSARY_KIT } from './AdversaryFields';
import { FoeLibrary } from './FoeLibrary';

// Only the reader loads late. The box must come with the tap, or a quick paste would land nowhere.
const PastedFoes = lazyComponent(async () => (await import('./PastedFoes')).PastedFoes);

const WAYS = [
  { id: 'library', icon: Search, label: 'Search the library' },
  { id: 'paste', icon: ClipboardPaste, label: 'Paste a stat block' },
  { id: 'typing', icon: Pencil, label: 'Type one in, for this fight only' },
] as const;

/** The library, or a paste or a form for an adversary that is not in it. */
export function Arrivals({ table, onDone }: { table: Table; onDone: () => void }) {
  const dispatch = useDispatch();
  const [way, setWay] = useState<(typeof WAYS)[number]['id']>('library');
  const [pasted, setPasted] = useState('');

  async function bring({ kind, record }: Listed<Searched>) {
    if (kind === 'adversary') return dispatch(bringIn(table.id, record));
    return kind === 'environment' && dispatch(environmentSaving.add(table.id, record));
  }

  /** The search box has the focus, so that is where a stat block often lands. */
  function catchStatBlock({ target, clipboardData }: ClipboardEvent) {
    const text = clipboardData.getData('text');
    if (!(target instanceof HTMLInputElement && target.type === 'search') || !/culty/i.test(text))
      return;
    setPasted(text);
    setWay('paste');
  }

  return (
    <div className="space-y-2.5 border-b border-line pb-3" onPaste={catchStatBlock}>
      {way === 'library' && <FoeLibrary table={table} isShort onPick={bring} />}
      {way === 'paste' && (
        <>
          <TextArea
            label="Stat block"
            placeholder="Paste it from a note, a PDF or a spreadsheet"
            className="[&>textarea]:max-h-32"
            autoFocus
            spellCheck={false}
            value={pasted}
            onChange={setPasted}
          />
          <PastedFoes text={pasted} bring={bring} onDone={onDone} />
        </>
      )}
      {way === 'typing' && <FoeForm kit={ADVERSARY_KIT} table={table.id} onDone={onDone} />}
      <div className="grid grid-cols-2 gap-x-1.5">
        {WAYS.filter(({ id }) => id !== way).map(({ id, icon, label }) => (
          <Button key={id} look="quiet" icon={icon} onClick={() => setWay(id)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
