import type { ReactNode } from 'react';

/** The buttons under a result: what can be done with it next. */
export function StepRow({ label, children }: { label?: string; children: ReactNode }) {
  return (
    <div
      role="group"
      aria-label={label}
      className="flex w-full flex-wrap justify-center gap-x-1 gap-y-1.5 *:grow print:hidden"
    >
      {label && (
        <p aria-hidden className="w-full text-center caption">
          {label}
        </p>
      )}
      {children}
    </div>
  );
}
