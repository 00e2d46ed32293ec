import { EllipsisVertical } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { nameOf, type Sheet } from '@/rules/core/sheet';
import { IconButton } from '@/widgets/Button';

const ManageDialog = lazy(() => import('./ManageDialog'));

export function ManageButton({ sheet }: { sheet: Sheet }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={EllipsisVertical}
        label={`Manage ${nameOf(sheet)}`}
        onClick={() => setOpen(true)}
      />
      <Suspense>{isOpen && <ManageDialog sheet={sheet} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
