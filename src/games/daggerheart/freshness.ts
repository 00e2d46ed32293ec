import { useState } from 'react';

/** What happened longer ago than this, before the screen was opened, has had its moment. */
const STALE_AFTER = 120_000;

/** The earliest time of anything that a reaction is still offered to. */
export const useFreshSince = () => useState(() => Date.now() - STALE_AFTER)[0];
