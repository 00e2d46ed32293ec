/** A name's first character, in any script. */
export function Avatar({ name }: { name: string }) {
  const [initial] = name;
  return (
    <span
      aria-hidden
      className="grid size-9 shrink-0 place-items-center rounded-full tinted font-display text-lg text-accent"
    >
      {initial?.toUpperCase()}
    </span>
  );
}
