import { create } from 'zustand';
import { listingOf } from '@/games/registry';
import { refuse } from '@/rules/core/action/refusal';
import { groupBy, toggled } from '@/rules/core/collections';
import type { NamedSheet } from '@/rules/core/sheet/schema';
import { setBinned } from '@/rules/core/table/roster';
import { undo } from '@/rules/core/undo/undo';
import { NOT_LOADED } from '@/stores/chunk';
import { loadContent } from '@/stores/content';
import { dispatch, newSheetId } from '@/stores/dispatch';
import type { Finding, Outcome } from '@/stores/importing/reading';
import type { Source } from '@/stores/importing/sources';
import { storeRecords, suggestsOwnFigures } from '@/stores/importing/storing';
import { useNotices } from '@/stores/notices';
import { saveOrSay } from '@/stores/saving';
import { useSheetsStore } from '@/stores/sheets';
import { whileWorking, type Report } from '@/stores/work';
import { loadImporters } from './importers';

// An import, from the files to its undo. It outlives the screen, so that one can look at the result and come back.

type TakeBack = () => Promise<unknown>;

interface ImportState {
  stage: 'reading' | 'found' | 'stored' | 'undone';
  outcomes: Outcome[];
  /** The files whose own figures stand against ours. */
  asWritten: Source[];
  arrivals: NamedSheet[];
  takeBacks: TakeBack[];
  stopper: AbortController | null;
}

const NONE: ImportState = {
  stage: 'found',
  outcomes: [],
  asWritten: [],
  arrivals: [],
  takeBacks: [],
  stopper: null,
};

export const useImport = create<ImportState>(() => NONE);

export const cancelImport = () => useImport.setState(NONE);

export const toggleAsWritten = (source: Source) =>
  useImport.setState(({ asWritten }) => ({ asWritten: toggled(asWritten, source) }));

export const findingsIn = (outcomes: readonly Outcome[]) =>
  outcomes.filter((outcome) => outcome.state === 'found');

const notLoaded = () => refuse(NOT_LOADED);

export const readSources = (sources: readonly Source[], asCopy = false) =>
  saveOrSay(() =>
    whileWorking('Importing', async (report) => {
      const stopper = new AbortController();
      useImport.setState({ ...NONE, stage: 'reading', stopper });
      try {
        const loading = Promise.all([import('@/stores/importing/reading'), loadImporters()]);
        const [{ readAll }, importers] = await loading.catch(notLoaded);
        const outcomes = await readAll(
          sources,
          { importers, asCopy, stop: stopper.signal },
          report,
        );
        const asWritten = findingsIn(outcomes)
          .filter(suggestsOwnFigures)
          .map(({ source }) => source);
        useImport.setState({ outcomes, asWritten });
      } finally {
        useImport.setState({ stage: 'found', stopper: null });
      }
    }),
  );

const rulesOf = async (game: string) =>
  (await listingOf(game)?.code.load().catch(notLoaded))?.game.rules ?? notLoaded();

/** Noted as each part is stored, so that an import which fails midway can be undone too. */
const noteStored = (takeBack: TakeBack, ...arrivals: NamedSheet[]) =>
  useImport.setState((state) => ({
    stage: 'stored',
    takeBacks: [takeBack, ...state.takeBacks],
    arrivals: [...state.arrivals, ...arrivals],
  }));

/** Gives the new text to the characters that are already here. */
async function attachText({ game, packs }: Finding): Promise<void> {
  const rules = await rulesOf(game);
  for (const move of packs.attach(useSheetsStore.getState(), await loadContent(game))) {
    const thread = (await dispatch(rules, move)) && useNotices.getState().last;
    if (thread) noteStored(() => dispatch(rules, undo(thread)));
  }
}

async function createCharacters({ game, characters }: Finding, asWritten: boolean): Promise<void> {
  const rules = await rulesOf(game);
  for (const { name, create } of characters) {
    const id = newSheetId();
    if (await dispatch(rules, ...create(id, asWritten)))
      noteStored(() => dispatch(rules, setBinned(id, true)), { id, name });
  }
}

async function store(report: Report): Promise<void> {
  const { outcomes, asWritten } = useImport.getState();
  const findings = findingsIn(outcomes);
  for (const [at, finding] of findings.entries()) {
    const reportPart: Report = (done) => report((at + (done ?? 0)) / findings.length);
    noteStored(await storeRecords(finding, asWritten.includes(finding.source), reportPart));
  }
  for (const [first] of groupBy(findings, ({ game }) => game).values())
    if (first) await attachText(first);
  for (const finding of findings)
    await createCharacters(finding, asWritten.includes(finding.source));
}

export const storeImport = () => saveOrSay(() => whileWorking('Importing', store));

export const undoImport = () =>
  saveOrSay(() =>
    whileWorking('Undoing the import', async () => {
      for (const takeBack of useImport.getState().takeBacks) {
        await takeBack();
        useImport.setState(({ takeBacks }) => ({ takeBacks: takeBacks.slice(1) }));
      }
      useImport.setState({ stage: 'undone' });
    }),
  );
