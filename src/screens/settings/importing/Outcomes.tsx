import { clsx } from 'clsx';
import { Download, Undo2 } from 'lucide';
import { ENCODINGS } from '@/formats/text/encodings';
import { FoundList, Paged } from '@/games/shared/FoundList';
import { playPath } from '@/games/shared/paths';
import type { Finding, Outcome } from '@/stores/importing/reading';
import { useWork } from '@/stores/work';
import { Button } from '@/widgets/buttons/Button';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { Chip } from '@/widgets/buttons/Chip';
import { Select } from '@/widgets/forms/fields';
import { scrollIntoView } from '@/widgets/layout/scroll';
import {
  cancelImport,
  findingsIn,
  readSources,
  storeImport,
  toggleAsWritten,
  undoImport,
  useImport,
} from './import-store';
import { countBriefly, countKinds } from './importers';

const foundIn = ({ characters, records }: Finding) => [...characters, ...records];

/** A file that is not Unicode does not say what it is, so the guess can be put right. */
function EncodingChoice({ outcome: { source, guessed } }: { outcome: Outcome }) {
  const outcomes = useImport((state) => state.outcomes);
  if (!source.isChosen && /^(?:UTF|ASCII|$)/.test(guessed ?? '')) return null;
  const reread = (encoding: string | null) =>
    readSources(
      outcomes.map((each) =>
        each.source === source
          ? { ...source, isChosen: true, encoding: encoding ?? undefined }
          : each.source,
      ),
    );
  return (
    <Select
      label="If its letters look wrong, read it as"
      options={[{ id: null, label: 'The best guess' }, ...ENCODINGS]}
      value={source.encoding ?? null}
      onChange={reread}
    />
  );
}

function Lines({ label, lines }: { label: string; lines: readonly string[] }) {
  return (
    <Paged label={label} items={lines}>
      {(line) => <p className="text-xs text-ink">{line}</p>}
    </Paged>
  );
}

function FindingDetails({ outcome }: { outcome: Outcome & Finding }) {
  const { stage, asWritten } = useImport();
  const found = foundIn(outcome);
  return (
    <>
      <Lines label="Skipped" lines={outcome.skipped.map((each) => `Skipped ${each}`)} />
      {stage === 'found' && <FoundList found={found} />}
      {stage === 'found' && found.some(({ differences }) => differences.length > 0) && (
        <Chip
          on={asWritten.includes(outcome.source)}
          onChange={() => toggleAsWritten(outcome.source)}
        >
          Where they differ, use the file’s figures
        </Chip>
      )}
    </>
  );
}

const VERBS = { reading: 'Found', found: 'Found', stored: 'Imported', undone: 'Took back' };

function OutcomeCard({ outcome }: { outcome: Outcome }) {
  const stage = useImport((state) => state.stage);
  const isFound = outcome.state === 'found';
  const isWaiting = isFound && stage !== 'stored';
  const summary = isFound
    ? `${VERBS[stage]} ${countKinds(outcome, foundIn(outcome))}${outcome.isKnown ? ', all here already' : ''}.`
    : outcome.summary;
  return (
    <div
      className={clsx(
        'space-y-1.5 rounded-xl p-2.5 text-sm',
        outcome.state === 'refused'
          ? 'tinted text-red'
          : isWaiting
            ? 'border border-line'
            : 'tinted text-green',
      )}
    >
      <p>
        <bdi className="font-semibold">{outcome.source.name}</bdi>:{' '}
        <span className="text-ink">{summary}</span>
      </p>
      {isFound ? (
        <FindingDetails outcome={outcome} />
      ) : (
        <Lines label="Notes" lines={outcome.notes} />
      )}
      {stage === 'found' && <EncodingChoice outcome={outcome} />}
    </div>
  );
}

function Group({ role, outcomes }: { role: 'alert' | 'status'; outcomes: readonly Outcome[] }) {
  if (outcomes.length === 0) return null;
  return (
    <div role={role} className="space-y-1.5">
      {outcomes.map((outcome, at) => (
        <OutcomeCard key={at} outcome={outcome} />
      ))}
    </div>
  );
}

function NextStep() {
  const { stage, outcomes, asWritten, arrivals, stopper } = useImport();
  const isWorking = useWork(({ work }) => work !== null);
  const waiting = findingsIn(outcomes).filter(
    ({ isKnown, source }) => !isKnown || asWritten.includes(source),
  );
  const [first] = waiting;

  if (stopper) return <Button onClick={() => stopper.abort()}>Stop</Button>;
  if (stage === 'stored')
    return (
      <>
        {arrivals.map(({ id, name }) => (
          <ButtonLink key={id} look="primary" href={playPath(id, 'sheet')}>
            Open {name}
          </ButtonLink>
        ))}
        <Button icon={Undo2} disabled={isWorking} onClick={undoImport}>
          Undo the import
        </Button>
      </>
    );
  if (stage !== 'found' || !first) return null;
  return (
    <>
      <Button className="grow-0!" onClick={cancelImport}>
        Cancel
      </Button>
      <Button
        look="primary"
        icon={Download}
        className="basis-40"
        disabled={isWorking}
        onClick={storeImport}
      >
        Import {countBriefly(first, waiting.flatMap(foundIn))}
      </Button>
    </>
  );
}

/** What the files hold, before it is stored and after. */
export function Outcomes() {
  const outcomes = useImport((state) => state.outcomes);
  const refused = outcomes.filter(({ state }) => state === 'refused');
  const others = outcomes.filter(({ state }) => state !== 'refused');
  const isWaiting = useImport(({ stage }) => stage === 'found');
  return (
    <div className="space-y-2.5 has-[>:only-child:empty]:hidden">
      {outcomes.length > 0 && (
        <div ref={scrollIntoView} className="scroll-mb-20 space-y-2.5">
          <Group role="alert" outcomes={refused} />
          <Group role="status" outcomes={others} />
        </div>
      )}
      <div
        className={clsx(
          'flex flex-wrap gap-1.5 *:grow empty:hidden',
          isWaiting && 'sticky bottom-0 -mx-3 border-t border-line bg-panel px-3 py-2',
        )}
      >
        <NextStep />
      </div>
    </div>
  );
}
