import { Refusal, refuse } from '@/rules/core/action/refusal';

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
