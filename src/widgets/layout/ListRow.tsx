import type { ReactNode } from 'react';

interface ListRowProps {
  name: ReactNode;
  detail?: ReactNode;
  /** Its controls. */
  children?: ReactNode;
}

export function ListRow({ name, detail, children }: ListRowProps) {
  return (
    <div className="flex break-inside-avoid flex-wrap items-center justify-end gap-1.5">
      <p className="min-w-0 flex-1 basis-24 text-sm leading-tight">
        <bdi className="font-semibold">{name}</bdi>{' '}
        {detail && <span className="block text-xs text-soft">{detail}</span>}
      </p>
      {children}
    </div>
  );
}
