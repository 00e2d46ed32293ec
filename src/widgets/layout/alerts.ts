/** Alerts float above everything, and using one must not close what lies under it. */
export const isInAlert = (target: EventTarget | null) =>
  target instanceof Element && !!target.closest('[data-alerts]');
