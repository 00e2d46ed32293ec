import { MEGABYTE } from '@/formats/limits';

// Shared by the app and the relay, and stated in docs/linking.md.

export const RELAY_LIMITS = {
  /** In the first protocol, a device sends a new room its whole table at once, so these two are alike. */
  messageBytes: 40 * MEGABYTE,
  roomBytes: 40 * MEGABYTE,
  totalBytes: 400 * MEGABYTE,
  messagesPerSecond: 100,
  /** How far a connection may run ahead of that rate. */
  burst: 1000,
  connectionsPerRoom: 16,
  connections: 500,
};

/** WebSocket close codes. A device that gets one stops trying until it is told to. */
export const REFUSALS = {
  message: {
    code: 1009,
    reason: 'The relay refused a message as too large. Link directly, or start a new table.',
  },
  room: {
    code: 4413,
    reason: 'This table is too large for the relay. Link directly, or start a new table.',
  },
  rate: { code: 4429, reason: 'This device sent too much too fast, and the relay cut it off.' },
  crowded: { code: 4430, reason: 'This table has as many devices as the relay allows.' },
  full: { code: 4503, reason: 'The relay is full. Try again later, or link directly.' },
};
