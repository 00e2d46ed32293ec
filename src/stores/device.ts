import { create } from 'zustand';
import type { DeviceMeta } from '@/storage/database';
import { damagedCount } from '@/storage/queries';
import { onOutdated } from '@/storage/writing';
import { useStored } from './reading';

interface DeviceState {
  /** Undefined until the database has answered, and on a first visit. */
  meta: DeviceMeta | undefined;
  isOutdated: boolean;
}

export const useDevice = create<DeviceState>(() => ({ meta: undefined, isOutdated: false }));
onOutdated(() => useDevice.setState({ isOutdated: true }));

export const useDeviceMeta = () => useDevice(({ meta }) => meta);

export const useDamagedCount = () => useStored(damagedCount) ?? 0;

export { OUTDATED, stopWriting } from '@/storage/writing';
export { CONNECTION_LOST, explainFailure } from '@/storage/failure';
