import { useState, type ReactNode } from 'react';
import type { Found } from '@/formats/pack-rules';
import { Button } from '@/widgets/buttons/Button';

const FIRST_PAGE = 5;
const PAGE = 200;

/** A few to start with: a file can hold thousands. */
export function Paged<T>({
  label,
  items,
  children,
}: {
  label: string;
  items: readonly T[];
  children: (item: T) => ReactNode;
}) {
  const [shown, setShown] = useState(FIRST_PAGE);
  if (items.length === 0) return null;
  return (
    <>
      <ul aria-label={label} className="space-y-1.5">
        {items.slice(0, shown).map((item, at) => (
          <li key={at}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown && (
        <Button look="quiet" className="w-full" onClick={() => setShown(shown + PAGE)}>
          Show more ({items.length - shown})
        </Button>
      )}
    </>
  );
}

export function FoundLine({ name, detail, notes, differences }: Found) {
  return (
    <div className="text-xs text-soft">
      <p className="text-sm font-semibold text-ink">
        <bdi>{name}</bdi>
      </p>
      {detail && <p>{detail}</p>}
      {differences.map(({ name: figure, ours, theirs }) => (
        <p key={figure} className="text-amber">
          {figure}: {theirs} in the file, {ours} in Tableside.
        </p>
      ))}
      {notes.map((note, at) => (
        <p key={at} className="text-amber">
          {note}
        </p>
      ))}
    </div>
  );
}

const hasRemarks = ({ notes, differences }: Found) => notes.length + differences.length > 0;

/** Those that need a look come first. */
export function FoundList({ found }: { found: readonly Found[] }) {
  const ordered = found.toSorted((a, b) => Number(hasRemarks(b)) - Number(hasRemarks(a)));
  return (
    <Paged label="Found in it" items={ordered}>
      {(each) => <FoundLine {...each} />}
    </Paged>
  );
}
