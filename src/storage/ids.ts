import { toSheetId } from '@/rules/core/ids';

const ID_LENGTH = 20;
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

/** 100 random bits. `crypto.randomUUID` is missing on plain http, where the app must still play. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}

export const newSheetId = () => toSheetId(newId());
