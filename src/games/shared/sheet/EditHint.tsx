import { Pencil } from 'lucide';
import type { ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { Hint } from '@/widgets/display/text';
import { playPath } from '../paths';

/** Says what a character's sheet lacks, and leads to where it is typed in. */
export function EditHint({ id, children }: { id: SheetId; children: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1 *:first:flex-1 *:first:basis-32 print:hidden">
      <Hint>{children}</Hint>
      <ButtonLink href={playPath(id, 'edit')} icon={Pencil}>
        Edit the sheet
      </ButtonLink>
    </div>
  );
}
