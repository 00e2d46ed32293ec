import { FlaskConical, Pencil } from 'lucide-react';
import { useState } from 'react';
import { NOUNS, type Listed } from '@/rules/daggerheart/catalogue/records';
import { search, type Searched } from '@/rules/daggerheart/catalogue/search';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { useCatalogue } from './catalogue';
import { Details, summaryOf } from './Details';
import { blankOf, Homebrew } from './Homebrew';

const PAGE = 20;

const KIND_NAMES: Record<Searched, string> = {
  card: 'Cards',
  feature: 'Features',
  weapon: 'Weapons',
  armor: 'Armor',
  item: 'Items',
  adversary: 'Adversaries',
  environment: 'Environments',
};

interface LibraryProps {
  kinds: readonly [Searched, ...Searched[]];
  /** What to list until something is searched for. */
  suggests?: (listed: Listed<Searched>) => boolean;
  onPick?: (listed: Listed<Searched>) => void;
}

function Row({
  listed,
  onPick,
  onEdit,
}: { listed: Listed<Searched>; onEdit: () => void } & Pick<LibraryProps, 'onPick'>) {
  const [isOpen, setOpen] = useState(false);
  const { name } = listed.record;
  return (
    <li className="py-1">
      <div className="flex items-center gap-1.5">
        <button
          type="button"
          aria-expanded={isOpen}
          className="min-h-11 min-w-0 flex-1 rounded-lg text-left text-sm leading-tight"
          onClick={() => setOpen(!isOpen)}
        >
          <bdi className="font-semibold">{name}</bdi>{' '}
          <span className="block text-xs text-soft">{summaryOf(listed)}</span>
        </button>
        {onPick && (
          <Button aria-label={`Add ${name}`} onClick={() => onPick(listed)}>
            Add
          </Button>
        )}
      </div>
      {isOpen && (
        <div className="space-y-2 pb-2">
          <Details listed={listed} />
          <Button icon={Pencil} onClick={onEdit}>
            Edit as homebrew
          </Button>
        </div>
      )}
    </li>
  );
}

/** Searches the catalogue, and makes homebrew for it. */
export function Library({ kinds, suggests = () => true, onPick }: LibraryProps) {
  const catalogue = useCatalogue();
  const [query, setQuery] = useState('');
  const [kind, setKind] = useState(kinds[0]);
  const [shown, setShown] = useState(PAGE);
  const [brewing, setBrewing] = useState<Listed<Searched> | null>(null);
  const found =
    query.trim() === ''
      ? search(catalogue, [kind], '').filter(suggests)
      : search(catalogue, kinds, query);

  function finishBrewing(name?: string) {
    setBrewing(null);
    if (name !== undefined) setQuery(name);
  }

  if (brewing) return <Homebrew start={brewing} onDone={finishBrewing} />;
  return (
    <div className="space-y-2">
      <TextField
        label="Search"
        type="search"
        placeholder="A name, a word, “tier 2”…"
        value={query}
        onChange={setQuery}
      />
      {kinds.length > 1 && query.trim() === '' && (
        <Segments
          label="Show"
          hideLabel
          options={kinds.map((id) => ({ id, label: KIND_NAMES[id] }))}
          value={kind}
          onChange={setKind}
        />
      )}
      {found.length === 0 && (
        <Hint>Nothing here yet. Make it as homebrew, or import a pack in Settings.</Hint>
      )}
      <ul aria-label="Found" className="divide-y divide-line">
        {found.slice(0, shown).map((listed) => (
          <Row
            key={`${listed.kind} ${listed.record.id}`}
            listed={listed}
            onPick={onPick}
            onEdit={() => setBrewing(listed)}
          />
        ))}
      </ul>
      <div className="flex flex-wrap gap-1.5 *:grow">
        {found.length > shown && (
          <Button onClick={() => setShown(shown + 2 * PAGE)}>
            Show more ({found.length - shown})
          </Button>
        )}
        <Button icon={FlaskConical} onClick={() => setBrewing(blankOf(kind))}>
          New homebrew {NOUNS[kind][0]}
        </Button>
      </div>
    </div>
  );
}
