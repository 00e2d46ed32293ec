import { clsx } from 'clsx';

/** Below this, nothing joins on to the character before it. */
const FIRST_COMBINING = 0x300;

function initialOf(name: string): string {
  // A segmenter is slow to make, and most names need none.
  if (name.length < 2 || name.charCodeAt(1) < FIRST_COMBINING) return name.slice(0, 1);
  return new Intl.Segmenter().segment(name).containing(0)?.segment ?? '';
}

interface AvatarProps {
  name: string;
  image?: string;
  className?: string;
}

/** A portrait, or else a name's first character, in any script. */
export function Avatar({ name, image, className }: AvatarProps) {
  return (
    <span aria-hidden className={clsx('avatar', className)}>
      {image ? (
        <img src={image} alt="" className="size-full rounded-[inherit] object-cover" />
      ) : (
        initialOf(name).toUpperCase()
      )}
    </span>
  );
}
