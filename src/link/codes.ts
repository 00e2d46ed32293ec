import { fromBase64UrlEncoded, toBase64UrlEncoded } from 'lib0/buffer';
import * as v from 'valibot';
import { refuse } from '@/rules/core/action/refusal';
import { toSheetId } from '@/rules/core/ids';

// What travels in a QR code, or as pasted text.

const PREFIX = 'tableside1:';
const MAX_LENGTH = 2000;

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const token = matching(/^[\w+/-]{1,100}$/);

/** The least of a WebRTC description from which the other end can rebuild it. */
const endpointSchema = v.tuple([
  token,
  token,
  matching(/^[\w-]{43}$/),
  v.pipe(v.array(matching(/^[\w.:-]{1,100} \d{1,5}$/)), v.maxLength(8)),
]);
export type Endpoint = v.InferOutput<typeof endpointSchema>;

export const relayAddressSchema = matching(/^wss?:\/\/[^\s?#@]{1,300}$/);

const invitationSchema = v.object({
  table: v.pipe(token, v.transform(toSheetId)),
  game: token,
  key: matching(/^[\w-]{43}$/),
  via: v.union([relayAddressSchema, endpointSchema]),
});
export type Invitation = v.InferOutput<typeof invitationSchema>;

/** The room shows that the player has this table's key. */
const replySchema = v.object({ room: token, answer: endpointSchema });
export type Reply = v.InferOutput<typeof replySchema>;

export const toCode = (data: Invitation | Reply) =>
  PREFIX + toBase64UrlEncoded(new TextEncoder().encode(JSON.stringify(data)));

function dataIn(typed: string): unknown {
  const text = typed.replace(/\s/g, '');
  if (/^tableside(?!1:)\d+:/.test(text))
    refuse('That code is from a newer Tableside. Update the app, and scan it again.');
  if (!text.startsWith(PREFIX) || text.length > MAX_LENGTH) refuse('That is not a Tableside code.');
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64UrlEncoded(text.slice(PREFIX.length))));
  } catch {
    return null;
  }
}

const CUT_OFF = 'That code is cut off or damaged. Copy the whole of it.';

export function readInvitation(text: string): Invitation {
  const data = dataIn(text);
  if (v.is(replySchema, data))
    refuse('That is a player’s reply. Scan the code on the GM’s screen.');
  const invitation = v.safeParse(invitationSchema, data);
  return invitation.success ? invitation.output : refuse(CUT_OFF);
}

export function readReply(text: string): Reply {
  const data = dataIn(text);
  if (v.is(invitationSchema, data))
    refuse('That is an invitation. Scan the reply on the player’s screen.');
  return v.is(replySchema, data) ? data : refuse(CUT_OFF);
}
