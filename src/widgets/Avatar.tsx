import { clsx } from 'clsx';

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
  const [initial] = new Intl.Segmenter().segment(name);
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
      {initial?.segment.toUpperCase()}
    </span>
  );
}
