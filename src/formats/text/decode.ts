import { analyse } from 'chardet';
import { times } from '@/rules/core/numbers';

const SAMPLE_BYTES = 16_384;
const WEIGHT = 10;

const isBeyondAscii = (byte = 0) => byte > 127;

/** `findIndex` takes five times as long over a large file. */
function firstBeyondAscii(bytes: Uint8Array): number {
  for (let at = 0; at < bytes.length; at++) if (isBeyondAscii(bytes[at])) return at;
  return 0;
}

/**
 * What chardet is shown. It takes 0.4 s a megabyte, so it gets the stretch where the other letters start.
 * It goes by frequency, so those are repeated: English keys would outvote a Russian name, or a lone é.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, firstBeyondAscii(bytes) - SAMPLE_BYTES / 2);
  const stretch = bytes.subarray(start, start + SAMPLE_BYTES);
  // A letter that the stretch cuts in two would count against UTF-8.
  const isCut = start + SAMPLE_BYTES < bytes.length;
  const whole = isCut
    ? stretch.subarray(0, stretch.findLastIndex((byte) => !isBeyondAscii(byte)) + 1)
    : stretch;
  const letters = whole.filter((byte, at) => isBeyondAscii(byte) || isBeyondAscii(whole[at - 1]));
  return Uint8Array.from([whole, ...times(WEIGHT, () => letters)].flatMap((part) => [...part]));
}

/** A browser cannot decode UTF-32, which chardet sees in any file of a few bytes. */
export const guessEncoding = (bytes: Uint8Array) =>
  analyse(sampleOf(bytes)).find(({ name }) => !name.startsWith('UTF-32'))?.name ?? 'UTF-8';

export const decodeText = (bytes: Uint8Array, encoding: string = guessEncoding(bytes)) =>
  new TextDecoder(encoding).decode(bytes);
