import { FlaskConical, Pencil } from 'lucide';
import { useState, type ReactNode } from 'react';
import { plural } from '@/rules/core/numbers';
import { NOUNS, type Listed } from '@/rules/daggerheart/catalogue/records';
import { search, type Searched } from '@/rules/daggerheart/catalogue/search';
import { BATTLE_POINTS } from '@/rules/daggerheart/gm/preparation';
import { Button } from '@/widgets/buttons/Button';
import { Badge, Hint } from '@/widgets/display/text';
import { TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { ExportNote } from '../encounter/ExportNote';
import { useCatalogue } from './catalogue';
import { Details, summaryOf } from './Details';
import { blankOf, Homebrew } from './Homebrew';

const PAGE = 20;

const KIND_NAMES: Record<Searched, string> = {
  card: 'Cards',
  feature: 'Features',
  beastform: 'Beastforms',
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
  /** In place of the choice of a kind. */
  filter?: { fields: ReactNode; keeps: (listed: Listed<Searched>) => boolean };
  /** Shown under an entry's details. */
  more?: (listed: Listed<Searched>) => ReactNode;
  autoFocus?: boolean;
  pageSize?: number;
}

function Row({
  listed,
  onPick,
  more,
  onEdit,
}: { listed: Listed<Searched>; onEdit: () => void } & Pick<LibraryProps, 'onPick' | 'more'>) {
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
        {listed.kind === 'adversary' && (
          <Badge hue="text-accent">{plural(BATTLE_POINTS[listed.record.type], 'point')}</Badge>
        )}
        {onPick && (
          <Button aria-label={`Add ${name}`} onClick={() => onPick(listed)}>
            Add
          </Button>
        )}
      </div>
      {isOpen && (
        <div className="space-y-2 pb-2">
          <Details listed={listed} />
          {more?.(listed)}
          <div className="flex flex-wrap gap-1.5">
            <Button icon={Pencil} onClick={onEdit}>
              Edit as homebrew
            </Button>
            {(listed.kind === 'adversary' || listed.kind === 'environment') && (
              <ExportNote foe={listed.record} />
            )}
          </div>
        </div>
      )}
    </li>
  );
}

/** Searches the catalogue, and makes homebrew for it. */
export function Library({
  kinds,
  suggests = () => true,
  onPick,
  filter,
  more,
  autoFocus,
  pageSize = PAGE,
}: LibraryProps) {
  const catalogue = useCatalogue();
  const [query, setQuery] = useState('');
  const [kind, setKind] = useState(kinds[0]);
  const [shown, setShown] = useState(pageSize);
  const [brewing, setBrewing] = useState<Listed<Searched> | null>(null);
  const listed =
    query.trim() === ''
      ? search(catalogue, filter ? kinds : [kind], '').filter(suggests)
      : search(catalogue, kinds, query);
  const found = filter ? listed.filter(filter.keeps) : listed;

  function finishBrewing(name?: string) {
    setBrewing(null);
    if (name !== undefined) setQuery(name);
  }

  if (brewing) return <Homebrew start={brewing} onDone={finishBrewing} />;
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap gap-2 *:grow">
        <TextField
          label="Search"
          type="search"
          className="grow-[9]! basis-52"
          autoFocus={autoFocus}
          placeholder={filter ? 'A name, or what it does' : 'A name, a word, “tier 2”…'}
          value={query}
          onChange={setQuery}
        />
        {filter?.fields}
      </div>
      {!filter && kinds.length > 1 && query.trim() === '' && (
        <Segments
          label="Show"
          hideLabel
          options={kinds.map((id) => ({ id, label: KIND_NAMES[id] }))}
          value={kind}
          onChange={setKind}
        />
      )}
      {found.length === 0 && (
        <Hint>Nothing like that. Make it as homebrew, or import a pack in Settings.</Hint>
      )}
      <ul aria-label="Found" className="divide-y divide-line">
        {found.slice(0, shown).map((listed) => (
          <Row
            key={`${listed.kind} ${listed.record.id}`}
            listed={listed}
            onPick={onPick}
            more={more}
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
