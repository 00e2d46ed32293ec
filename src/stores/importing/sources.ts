import { MAX_PACK, requireSize } from '@/formats/limits';
import { Refusal, refuse } from '@/rules/core/action/refusal';

/** A file, a paste or an address. */
export interface Source {
  name: string;
  open: (stop: AbortSignal) => Promise<Blob>;
  /** Where it is known, or the user has chosen it. Otherwise it is guessed. */
  encoding?: string;
  /** The user has overruled the guess, and may again. */
  isChosen?: boolean;
}

export const fromFile = (file: File): Source => ({
  name: file.name,
  open: () => Promise.resolve(file),
});

export const fromPaste = (text: string): Source => ({
  ...fromFile(new File([text], 'Pasted text')),
  encoding: 'utf-8',
});

const FETCH_SECONDS = 60;

async function download(address: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(address, {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal,
  });
  if (!response.ok || !response.body) refuse(`The server answered ${response.status}.`);
  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; ;) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
    requireSize(size, MAX_PACK, 'a download');
  }
}

/** People copy the address of GitHub's page for a file, which apps may not read. */
const withoutGitHubPage = (address: string) =>
  address.replace(
    /^https:\/\/github\.com\/([^/]+\/[^/]+)\/(?:blob|raw)\//,
    'https://raw.githubusercontent.com/$1/',
  );

async function fetchFile(address: string, stop: AbortSignal): Promise<Blob> {
  if (!/^https?:\/\/\S/i.test(address))
    refuse('That is not a web address. It should start with https://.');
  const request = new AbortController();
  const abort = (reason: string) => request.abort(new Refusal(reason));
  const timer = setTimeout(
    abort,
    FETCH_SECONDS * 1000,
    `It had not all arrived after ${FETCH_SECONDS} seconds.`,
  );
  stop.addEventListener('abort', () => abort('It was stopped.'), { signal: request.signal });
  try {
    return await download(withoutGitHubPage(address), request.signal);
  } catch (error) {
    const cause: unknown = request.signal.reason ?? error;
    if (cause instanceof Refusal) throw cause;
    return refuse(
      'It could not be fetched. You may be offline, or its host may not let apps read it: download it, and import the file.',
    );
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

export const fromAddress = (address: string): Source => ({
  name:
    address
      .trim()
      .replace(/[?#].*/, '')
      .split('/')
      .at(-1)
      ?.replaceAll('%20', ' ') || address,
  open: (stop) => fetchFile(address.trim(), stop),
});
