import { Refusal, refuse } from '@/rules/core/action/refusal';
import { searchKey } from '@/rules/core/words';

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Through the share sheet on a phone that has one. Resolves to false if the user backs out. */
export async function offerFile(blob: Blob, name: string, extension: string): Promise<boolean> {
  const day = new Date().toLocaleDateString('sv');
  const stem = searchKey(name)
    .replace(/[^\p{L}\d]+/gu, '-')
    .slice(0, 60);
  const file = new File([blob], `tableside-${stem}-${day}.${extension}`, { type: blob.type });
  if (
    matchMedia('(pointer: coarse)').matches &&
    'canShare' in navigator &&
    navigator.canShare({ files: [file] })
  ) {
    try {
      await navigator.share({ files: [file] });
      return true;
    } catch (error) {
      // Any other failure, such as a file type that it will not share, falls back to a download.
      if (error instanceof DOMException && error.name === 'AbortError') return false;
    }
  }
  download(file);
  return true;
}

const FETCH_TIMEOUT = 60_000;

/** Stops reading just past `limit`, which is enough for the caller to see that it is too large. */
export async function fetchFile(address: string, limit: number): Promise<Blob> {
  if (!/^https?:\/\/\S+$/i.test(address))
    refuse('That is not a web address. It should start with https://.');
  try {
    const response = await fetch(address, {
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: AbortSignal.timeout(FETCH_TIMEOUT),
    });
    if (!response.ok || !response.body) refuse(`The server answered ${response.status}.`);
    const reader = response.body.getReader();
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size <= limit;) {
      const { value } = await reader.read();
      if (!value) break;
      chunks.push(value);
      size += value.length;
    }
    void reader.cancel();
    return new Blob(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(
      'It could not be fetched. You may be offline, or its host may not let apps read it: download it, and import the file.',
    );
  }
}
