import { clsx } from 'clsx';
import { X } from 'lucide';
import type { ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { dismiss, type TableRequest } from '@/rules/core/link/requests';
import { ActIcon } from '../acting';

interface PromptProps {
  text: string;
  /** Where it comes from. */
  detail?: string;
  /** Its controls take a row of their own on a phone. */
  isWide?: boolean;
  children?: ReactNode;
}

/** Something that another device wants of this one. */
export function Prompt({ text, detail, isWide, children }: PromptProps) {
  return (
    <li className="flex flex-wrap items-center justify-end gap-1.5 border-t border-accent tinted px-3 py-1 text-accent motion-safe:animate-rise">
      <p className="min-w-0 flex-1 basis-32 text-sm leading-tight font-medium text-ink">
        {text}
        {detail && <span className="block text-xs font-normal text-soft"> {detail}</span>}
      </p>
      <div
        className={clsx(
          'flex flex-wrap gap-1.5 text-ink',
          isWide && 'grow max-md:basis-full md:max-w-xl',
        )}
      >
        {children}
      </div>
    </li>
  );
}

export function PutAside({ table, request }: { table: SheetId; request: TableRequest }) {
  return <ActIcon icon={X} label="Put it aside" action={dismiss(table, request)} />;
}
