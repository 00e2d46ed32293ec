/** What a form is about to do that its user may not expect. */
export function Warnings({ lines }: { lines: readonly (string | null)[] }) {
  return (
    <p aria-live="polite" className="w-full text-sm font-semibold text-amber empty:hidden">
      {lines.filter(Boolean).join(' ')}
    </p>
  );
}
