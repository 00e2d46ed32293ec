import { Table2 } from 'lucide';
import { useEffect } from 'react';
import { askToPersist, useInstall } from '@/pwa/install';
import { plural } from '@/rules/core/numbers';
import { exportRolls, useDamagedCount } from '@/stores/backup';
import { useDeviceMeta } from '@/stores/device';
import { Button } from '@/widgets/buttons/Button';
import { formatMoment } from '@/widgets/display/dates';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { InstallNote } from '../InstallNote';
import { BackUpButton, RepairButton } from '../rescue';

function Persistence() {
  const isPersistent = useInstall((state) => state.isPersistent);
  useEffect(() => void askToPersist(), []);
  if (isPersistent === null) return null;
  return (
    <Hint>
      {isPersistent
        ? 'Persistent storage is granted: the browser will not clear your characters by itself.'
        : 'Persistent storage is not granted, so the browser may clear it when space runs low. Installing the app usually grants it.'}
    </Hint>
  );
}

export function BackupPanel() {
  const meta = useDeviceMeta();
  const damaged = useDamagedCount();
  return (
    <Panel title="Backup">
      <p className="text-sm">
        {meta?.backedUp
          ? `Last backup: ${formatMoment(meta.backedUp)}. `
          : 'No backup has been made here. '}
        {!!meta?.unsaved && (
          <strong className="text-amber">Some of this is not backed up yet.</strong>
        )}
      </p>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <BackUpButton look="primary" />
        <Button icon={Table2} onClick={exportRolls}>
          Export rolls as CSV
        </Button>
        <RepairButton />
      </div>
      <Hint>
        One file holds every game. To move one character or one table, choose Export in its menu.
      </Hint>
      {damaged > 0 && (
        <Hint>
          {plural(damaged, 'damaged entry is', 'damaged entries are')} kept aside, and included in
          backups.
        </Hint>
      )}
      <Persistence />
      <InstallNote />
    </Panel>
  );
}
