import { clsx } from 'clsx';
import { CloudDownload, Copy, FolderOpen } from 'lucide-react';
import { useState } from 'react';
import { plural } from '@/rules/core/numbers';
import { fromAddress, fromFile, type Incoming, type Outcome } from '@/stores/importing';
import { Button } from '@/widgets/buttons/Button';
import { FileButton } from '@/widgets/buttons/FileButton';
import { RowButton } from '@/widgets/buttons/Tile';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { Panel } from '@/widgets/layout/Panel';
import { scrollIntoView } from '@/widgets/layout/scroll';
import { runImport, useImporters } from './importers';

const NOTES_SHOWN = 20;

function Outcomes({ outcomes, isRefused }: { outcomes: readonly Outcome[]; isRefused: boolean }) {
  const shown = outcomes.filter((outcome) => outcome.isRefused === isRefused);
  if (shown.length === 0) return null;
  return (
    <div
      ref={scrollIntoView}
      role={isRefused ? 'alert' : 'status'}
      className={clsx(
        'space-y-1.5 rounded-xl tinted p-2.5 text-sm',
        isRefused ? 'text-red' : 'text-green',
      )}
    >
      {shown.map(({ name, summary, notes }, at) => (
        <div key={at}>
          <bdi className="font-semibold">{name}</bdi>: <span className="text-ink">{summary}</span>
          {notes.slice(0, NOTES_SHOWN).map((note, line) => (
            <p key={line} className="text-xs text-ink">
              {note}
            </p>
          ))}
          {notes.length > NOTES_SHOWN && (
            <p className="text-xs text-ink">And {notes.length - NOTES_SHOWN} more.</p>
          )}
        </div>
      ))}
    </div>
  );
}

function OtherSources({ take }: { take: (files: Incoming[]) => void }) {
  const sources = useImporters().flatMap(({ packs }) => packs.sources);
  const address = useBound('');
  const pasted = useBound('');
  return (
    <div>
      <Disclosure summary="From an address">
        <Form
          onSubmit={() => take([fromAddress(address.value)])}
          className="flex items-end gap-1.5"
        >
          <TextField
            label="Address"
            inputMode="url"
            autoCapitalize="off"
            placeholder="https://"
            maxLength={2000}
            className="flex-1"
            {...address}
          />
          <Button type="submit">Fetch</Button>
        </Form>
        {sources.map(({ name, addresses }) => (
          <RowButton
            key={name}
            icon={CloudDownload}
            name={`Fetch ${name}`}
            detail={`${plural(addresses.length, 'file')} from ${new URL(addresses[0] ?? location.href).host}, for your own table`}
            onClick={() => take(addresses.map(fromAddress))}
          />
        ))}
      </Disclosure>
      <Disclosure summary="From pasted text">
        <TextArea
          label="A backup or a pack, as text"
          className="[&>textarea]:max-h-40"
          spellCheck={false}
          {...pasted}
        />
        <Button onClick={() => take([fromFile(new File([pasted.value], 'Pasted text'))])}>
          Import this text
        </Button>
      </Disclosure>
    </div>
  );
}

export function ImportPanel() {
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function take(files: Incoming[], asCopy = false) {
    setOutcomes([]);
    setOutcomes(await runImport(files, asCopy));
  }

  return (
    <Panel title="Import">
      <div className="flex flex-wrap gap-1.5 *:grow">
        <FileButton
          label="Import a file"
          icon={FolderOpen}
          multiple
          onPick={(files) => take(files.map(fromFile))}
        />
        <FileButton
          label="Import as a copy"
          icon={Copy}
          onPick={(files) => take(files.map(fromFile), true)}
        />
      </div>
      <Hint>
        Backups and content packs. A backup merges with what is here, and nothing is lost or
        doubled. A copy stands beside the original.
      </Hint>
      <Outcomes outcomes={outcomes} isRefused />
      <Outcomes outcomes={outcomes} isRefused={false} />
      <OtherSources take={take} />
    </Panel>
  );
}
