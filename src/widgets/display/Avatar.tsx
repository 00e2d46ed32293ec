import { clsx } from 'clsx';

/** Below this, nothing joins on to the character before it. */
const FIRST_COMBINING = 0x300;

function initialOf(name: string): string {
  // A segmenter is slow to make, and most names need none.
  if (name.length < 2 || name.charCodeAt(1) < FIRST_COMBINING) return name.slice(0, 1);
  return new Intl.Segmenter().segment(name).containing(0)?.segment ?? '';
}

/** A portrait, or else a name's first character, in any script. */
export function Avatar({
  name,
  image,
  className = 'size-9',
}: {
  name: string;
  image?: string;
  className?: string;
}) {
  if (image)
    return (
      <img src={image} alt="" className={clsx('shrink-0 rounded-full object-cover', className)} />
    );
  return (
    <span
      aria-hidden
      className={clsx(
        'grid shrink-0 place-items-center rounded-full tinted font-display text-lg text-accent',
        className,
      )}
    >
      {initialOf(name).toUpperCase()}
    </span>
  );
}
