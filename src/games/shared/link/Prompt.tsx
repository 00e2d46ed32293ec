import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { dismiss, type TableRequest } from '@/rules/core/link/requests';
import { ActIcon } from '../acting';

/** Something that another device wants of this one. */
export function Prompt({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <li className="flex flex-wrap items-center justify-end gap-1.5 border-t border-accent tinted px-3 py-1 text-accent motion-safe:animate-rise">
      <p className="min-w-0 flex-1 basis-32 text-sm leading-tight font-medium text-ink">{text}</p>
      <div className="flex flex-wrap gap-1.5 text-ink">{children}</div>
    </li>
  );
}

export function PutAside({ table, request }: { table: SheetId; request: TableRequest }) {
  return <ActIcon icon={X} label="Put it aside" action={dismiss(table, request)} />;
}
