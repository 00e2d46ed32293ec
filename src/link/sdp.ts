import { fromBase64UrlEncoded, fromHexString, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import type { Endpoint } from './codes';

// A whole description is too long for a QR code that scans well, and nearly all of it is always the same.

const MAX_CANDIDATES = 4;

export function endpointIn(sdp: string): Endpoint {
  const field = (name: string) => new RegExp(`^a=${name}(\\S+)`, 'm').exec(sdp)?.[1] ?? '';
  const found = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+ \d+) typ host/gim)].flatMap(
    ([, address]) => address ?? [],
  );
  if (found.length === 0)
    refuse(
      'This device is on no network. Join the table’s Wi-Fi or hotspot; it needs no internet.',
    );
  // IPv4 first: it is shorter, and every hotspot has it.
  const candidates = unique(found).sort(
    (a, b) => Number(a.includes(':')) - Number(b.includes(':')),
  );
  const fingerprint = fromHexString(field('fingerprint:sha-256 ').replaceAll(':', ''));
  return [
    field('ice-ufrag:'),
    field('ice-pwd:'),
    toBase64UrlEncoded(fingerprint),
    candidates.slice(0, MAX_CANDIDATES),
  ];
}

export function descriptionOf(
  type: 'offer' | 'answer',
  [user, password, fingerprint, candidates]: Endpoint,
): RTCSessionDescriptionInit {
  const lines = [
    ...['v=0', 'o=- 1 2 IN IP4 127.0.0.1', 's=-', 't=0 0', 'a=group:BUNDLE 0'],
    ...[
      'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
      'c=IN IP4 0.0.0.0',
      'a=mid:0',
      'a=sctp-port:5000',
    ],
    ...candidates.map(
      (address, at) => `a=candidate:${at + 1} 1 udp ${2_000_000_000 - at} ${address} typ host`,
    ),
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${toHexString(fromBase64UrlEncoded(fingerprint))
      .toUpperCase()
      .replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
  ];
  return { type, sdp: `${lines.join('\r\n')}\r\n` };
}
