import type { ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { useIsPlayerDevice } from '@/stores/links';

/** What only the GM's device can do, since only it has the foes and the secrets. */
export function GmOnly({ table, children }: { table: SheetId; children: ReactNode }) {
  return useIsPlayerDevice(table) ? null : children;
}
