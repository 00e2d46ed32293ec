import { useLiveQuery } from 'dexie-react-hooks';
import { create } from 'zustand';
import { db } from '@/storage/database';
import { onOutdated } from '@/storage/writing';

/** Undefined until the database has answered, and on a first visit. */
export const useDeviceMeta = () => useLiveQuery(() => db.meta.get('ledger'), []);

export const useDamagedCount = () => useLiveQuery(() => db.damaged.count(), []) ?? 0;

export const useHealth = create(() => ({ isOutdated: false }));

onOutdated(() => useHealth.setState({ isOutdated: true }));

export { OUTDATED, stopWriting } from '@/storage/writing';
