import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import { shallow } from '@/formats/limits';

const KEY_BYTES = 32;
const NONCE_BYTES = 12;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const newKey = () => toBase64UrlEncoded(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));

export interface Cipher {
  /** All that a relay learns of the key. */
  room: string;
  /** `label` is bound in, so that what was sealed under one cannot be moved to another. */
  seal: (label: string, data: unknown) => Promise<Uint8Array>;
  /** Undefined for anything that was not sealed with this key and label. */
  open: (label: string, sealed: Uint8Array) => Promise<unknown>;
  /** The same, compressed, for a batch of entries. */
  pack: (label: string, data: unknown) => Promise<Uint8Array>;
  unpack: (label: string, sealed: Uint8Array) => Promise<unknown>;
}

type Bytes = Uint8Array<ArrayBuffer>;
type Coding = (bytes: Bytes) => Bytes | Promise<Bytes>;

const through = async (bytes: Bytes, stream: CompressionStream | DecompressionStream) =>
  new Uint8Array(await new Response(new Response(bytes).body?.pipeThrough(stream)).arrayBuffer());

const asIs: Coding = (bytes) => bytes;
const gzip: Coding = (bytes) => through(bytes, new CompressionStream('gzip'));
const gunzip: Coding = (bytes) => through(bytes, new DecompressionStream('gzip'));

export async function cipherFor(key: string): Promise<Cipher> {
  const { subtle } = crypto;
  const secret = await subtle.importKey(
    'raw',
    new Uint8Array(fromBase64UrlEncoded(key)),
    'HKDF',
    false,
    ['deriveBits', 'deriveKey'],
  );
  const purpose = (info: string) => ({
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: encoder.encode(`tableside ${info}`),
  });
  const sealing = await subtle.deriveKey(
    purpose('seal'),
    secret,
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
  const mode = (iv: Uint8Array<ArrayBuffer>, label: string) => ({
    name: 'AES-GCM',
    iv,
    additionalData: encoder.encode(label),
  });

  const sealer =
    (encode: Coding): Cipher['seal'] =>
    async (label, data) => {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const plain = await encode(encoder.encode(JSON.stringify(data)));
      const body = new Uint8Array(await subtle.encrypt(mode(nonce, label), sealing, plain));
      const sealed = new Uint8Array(NONCE_BYTES + body.length);
      sealed.set(nonce);
      sealed.set(body, NONCE_BYTES);
      return sealed;
    };

  const opener =
    (decode: Coding): Cipher['open'] =>
    async (label, sealed) => {
      try {
        const nonce = sealed.slice(0, NONCE_BYTES);
        const plain = await subtle.decrypt(mode(nonce, label), sealing, sealed.slice(NONCE_BYTES));
        return shallow(JSON.parse(decoder.decode(await decode(new Uint8Array(plain)))));
      } catch {
        return undefined;
      }
    };

  return {
    room: toBase64UrlEncoded(new Uint8Array(await subtle.deriveBits(purpose('room'), secret, 144))),
    seal: sealer(asIs),
    open: opener(asIs),
    pack: sealer(gzip),
    unpack: opener(gunzip),
  };
}
