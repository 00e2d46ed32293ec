// DH-33

export const COUNTDOWN_KINDS = ['standard', 'progress', 'consequence', 'long-term'] as const;

export type CountdownKind = (typeof COUNTDOWN_KINDS)[number];

export const LOOPS = ['once', 'same', 'rising', 'falling'] as const;

export type Loop = (typeof LOOPS)[number];
