/** Undo and late entries refold at most this many entries more than they must. */
export const CHECKPOINT_INTERVAL = 50;
