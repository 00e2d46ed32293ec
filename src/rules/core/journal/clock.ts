// Stamps order the moves that devices make while they are apart, so they must keep pace with time
// even after a wrong clock has pushed them far ahead of it. Each device adds a lead to its own clock.

export interface Clock {
  highestStamp: number;
  clockLead?: number;
}

/** Never behind an entry already seen, even if the clock has been set back. */
export const stampAfter = ({ highestStamp, clockLead = 0 }: Clock, now: number) =>
  Math.max(highestStamp + 1, now + clockLead);

/** The lead that keeps up with a stamp that has just been seen. */
export const leadAfter = ({ clockLead = 0 }: Clock, stamp: number, now: number) =>
  Math.max(clockLead, stamp - now);

/** Beyond any date that a device can be set to, and well short of the largest stamp that can be stored. */
const FAR_FUTURE = 1000 * 365 * 24 * 60 * 60 * 1000;

export const isFarFuture = (stamp: number, now: number) => stamp > now + FAR_FUTURE;
