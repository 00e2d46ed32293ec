import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import { IconLink } from '@/widgets/buttons/ButtonLink';

/** A screen outside play: a title, and the way home. */
export function Page({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="flex h-dvh flex-col safe-area">
      <title>{`${title} · Tableside`}</title>
      <header className="flex items-center gap-1 border-b border-line px-1 py-1">
        <IconLink href="/" icon={ArrowLeft} label="Home" />
        <h1 className="text-xl">{title}</h1>
      </header>
      <main className="relative min-h-0 flex-1 overflow-y-auto">{children}</main>
    </div>
  );
}
