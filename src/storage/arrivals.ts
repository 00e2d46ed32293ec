import type { Written } from './append';
import { listeners } from './listeners';

const received = listeners<Written>();

/** Call it once another device's entries are safely stored. */
export const announceReceived = received.tell;

export const onReceived = received.add;
