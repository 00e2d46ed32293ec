import { EllipsisVertical } from 'lucide';
import { useState } from 'react';
import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { lazyComponent } from '@/stores/chunk';
import { IconButton } from '@/widgets/buttons/Button';

const ManageDialog = lazyComponent(async () => (await import('./ManageDialog')).ManageDialog);

export function ManageButton({ sheet }: { sheet: Sheet }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={EllipsisVertical}
        label={`Manage ${nameOf(sheet)}`}
        onClick={() => setOpen(true)}
      />
      {isOpen && <ManageDialog sheet={sheet} onClose={() => setOpen(false)} />}
    </>
  );
}
