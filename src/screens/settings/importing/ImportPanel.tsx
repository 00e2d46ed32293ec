import { CloudDownload, Copy, FolderOpen } from 'lucide';
import { plural } from '@/rules/core/numbers';
import { fromAddress, fromFile, fromPaste } from '@/stores/importing/sources';
import { Button } from '@/widgets/buttons/Button';
import { FileButton } from '@/widgets/buttons/FileButton';
import { RowButton } from '@/widgets/buttons/Tile';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { Panel } from '@/widgets/layout/Panel';
import { readSources } from './import-store';
import { useImporters } from './importers';
import { Outcomes } from './Outcomes';

function OtherSources() {
  const sources = useImporters().flatMap(({ packs }) => packs.sources);
  const address = useBound('');
  const pasted = useBound('');
  return (
    <div>
      <Disclosure summary="From an address">
        <Form
          onSubmit={() => readSources([fromAddress(address.value)])}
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
            onClick={() => readSources(addresses.map(fromAddress))}
          />
        ))}
      </Disclosure>
      <Disclosure summary="From pasted text">
        <TextArea
          label="A backup, a pack or stat blocks, as text"
          placeholder="Stat blocks and a spreadsheet’s rows work too"
          className="[&>textarea]:max-h-40"
          spellCheck={false}
          {...pasted}
        />
        <Button onClick={() => readSources([fromPaste(pasted.value)])}>Import this text</Button>
      </Disclosure>
    </div>
  );
}

export function ImportPanel() {
  return (
    <Panel title="Import">
      <div className="flex flex-wrap gap-1.5 *:grow">
        <FileButton
          label="Import a file"
          icon={FolderOpen}
          multiple
          onPick={(files) => readSources(files.map(fromFile))}
        />
        <FileButton
          label="Import as a copy"
          icon={Copy}
          onPick={(files) => readSources(files.map(fromFile), true)}
        />
      </div>
      <Hint>
        Stat blocks, spreadsheets, packs and characters, from Obsidian, Foundry and other tools. You
        see what was found before it is stored. A backup merges with what is here at once, and a
        copy of one stands beside the original.
      </Hint>
      <Outcomes />
      <OtherSources />
    </Panel>
  );
}
