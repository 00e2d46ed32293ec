import { create } from 'zustand';
import type { DeviceMeta } from '@/storage/database';
import { onOutdated } from '@/storage/outdated';

interface DeviceState {
  /** Undefined until the database has answered, and on a first visit. */
  meta: DeviceMeta | undefined;
  isOutdated: boolean;
}

export const useDevice = create<DeviceState>(() => ({ meta: undefined, isOutdated: false }));
onOutdated(() => useDevice.setState({ isOutdated: true }));

export const useDeviceMeta = () => useDevice(({ meta }) => meta);

export { OUTDATED, stopWriting } from '@/storage/outdated';
export { CONNECTION_LOST, explainFailure } from '@/storage/failure';
