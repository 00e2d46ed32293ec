import {
  Copy,
  FileText,
  ImagePlus,
  LogIn,
  LogOut,
  Pencil,
  Printer,
  Share,
  Trash2,
  UserPlus,
} from 'lucide';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'wouter';
import { noteMarkdown } from '@/formats/markdown';
import { listingOf } from '@/games/registry';
import { newCharacterPath, playPath } from '@/games/shared/paths';
import { SheetAvatar } from '@/games/shared/SheetAvatar';
import type { Move } from '@/rules/core/action/move';
import { plural } from '@/rules/core/numbers';
import { nameOf, textField, type Sheet } from '@/rules/core/sheet/sheet';
import {
  duplicate,
  notesOf,
  rename,
  setBinned,
  setPortrait,
  takeSeat,
} from '@/rules/core/table/roster';
import { exportSheet } from '@/stores/backup';
import { offerNote } from '@/stores/files';
import { isPlayedOn, unlink, useLink } from '@/stores/links';
import { storePortrait } from '@/stores/portraits';
import { useGameState, useParty } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { FileButton } from '@/widgets/buttons/FileButton';
import { RowButton } from '@/widgets/buttons/Tile';
import { TextField } from '@/widgets/forms/fields';
import { Form } from '@/widgets/forms/Form';
import { Dialog } from '@/widgets/layout/Dialog';
import { dispatchIn } from './dispatch-in';

interface MenuProps {
  sheet: Sheet;
  act: (action: Move) => Promise<void>;
}

function PortraitRow({ sheet, act }: MenuProps) {
  async function choose([file]: File[]) {
    const id = file && (await storePortrait(file));
    if (id) await act(setPortrait(sheet.id, id));
  }
  return (
    <div className="flex items-center gap-2">
      <SheetAvatar sheet={sheet} className="size-16" />
      <div className="flex flex-1 flex-wrap gap-1.5 *:grow">
        <FileButton label="Choose a portrait" icon={ImagePlus} accept="image/*" onPick={choose} />
        {textField(sheet, 'portrait') && (
          <Button onClick={() => act(setPortrait(sheet.id, null))}>Remove it</Button>
        )}
      </div>
    </div>
  );
}

function CharacterMenu({ sheet, act }: MenuProps) {
  const [, navigate] = useLocation();
  const { sheets } = useGameState();
  const { id, game, log } = sheet;
  const otherTables = [...sheets.values()].filter(
    (table) => table.kind === 'table' && table.game === game && !table.binned && table.log !== log,
  );
  return (
    <>
      <PortraitRow sheet={sheet} act={act} />
      <RowButton icon={Pencil} name="Edit" onClick={() => navigate(playPath(id, 'edit'))} />
      <RowButton icon={Copy} name="Duplicate" onClick={() => act(duplicate(id))} />
      {otherTables.map((table) => (
        <RowButton
          key={table.id}
          icon={LogIn}
          name={`Join ${nameOf(table)}`}
          onClick={() => act(takeSeat(id, table.id))}
        />
      ))}
      {log !== id && (
        <RowButton
          icon={LogOut}
          name="Leave the table"
          detail="Stays on this device, and plays alone"
          onClick={() => act(takeSeat(id, null))}
        />
      )}
    </>
  );
}

function TableMenu({ sheet, act }: MenuProps) {
  const [, navigate] = useLocation();
  const [name, setName] = useState(nameOf(sheet));

  return (
    <>
      <Form onSubmit={() => act(rename(sheet.id, name))} className="flex items-end gap-1.5">
        <TextField label="Table name" value={name} onChange={setName} className="flex-1" />
        <Button type="submit">Rename</Button>
      </Form>
      <RowButton
        icon={UserPlus}
        name="Add a character"
        onClick={() => navigate(newCharacterPath(sheet.game, sheet.id))}
      />
    </>
  );
}

function DeleteButton({ sheet, act }: MenuProps) {
  const link = useLink(sheet.id);
  const party = useParty(sheet.log);
  const seated = sheet.kind === 'table' ? party.length : 0;
  return (
    <RowButton
      icon={Trash2}
      name={seated > 0 ? `Delete, with its ${plural(seated, 'character')}` : 'Delete'}
      detail="Can be restored from the bin"
      className="mt-4 text-red [--accent:var(--red)]"
      onClick={async () => (!link || (await unlink(link))) && act(setBinned(sheet.id, true))}
    />
  );
}

function MarkdownRow({ sheet, onDone }: { sheet: Sheet; onDone: () => void }) {
  const { sheets } = useGameState();
  const game = listingOf(sheet.game)?.code.useLoaded()?.game;
  if (!game) return null;

  const save = async () => {
    const note = await game.noteOf(sheet);
    const markdown = noteMarkdown(
      nameOf(sheet),
      game.describe(sheet),
      note,
      notesOf(sheets, sheet.id),
    );
    if (await offerNote(markdown, nameOf(sheet))) onDone();
  };
  return (
    <RowButton
      icon={FileText}
      name="Save as Markdown"
      detail="A note to read, for Obsidian or any editor"
      onClick={save}
    />
  );
}

export function ManageDialog({ sheet, onClose }: { sheet: Sheet; onClose: () => void }) {
  const [path] = useLocation();
  const link = useLink(sheet.log);
  // Deleting or moving would reach every device, so that is for whoever plays it.
  const isOwn =
    sheet.kind === 'table'
      ? link?.role !== 'player'
      : link?.role === 'gm' || isPlayedOn(link, sheet);
  const Menu = sheet.kind === 'table' ? TableMenu : CharacterMenu;
  async function act(action: Move) {
    if (await dispatchIn(sheet.game, () => action)) onClose();
  }
  return (
    <Dialog title={nameOf(sheet)} onClose={onClose}>
      <div className="space-y-2">
        {isOwn && <Menu sheet={sheet} act={act} />}
        <RowButton
          icon={Share}
          name="Export"
          detail="A file for another phone, complete in itself"
          onClick={async () => (await exportSheet(sheet)) && onClose()}
        />
        {sheet.kind === 'character' && <MarkdownRow sheet={sheet} onDone={onClose} />}
        {path === playPath(sheet.id, 'sheet') && (
          <RowButton
            icon={Printer}
            name="Print"
            onClick={() => {
              flushSync(onClose);
              print();
            }}
          />
        )}
        {isOwn && <DeleteButton sheet={sheet} act={act} />}
      </div>
    </Dialog>
  );
}
