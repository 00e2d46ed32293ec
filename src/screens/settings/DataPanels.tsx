import { BackupPanel } from './BackupPanel';
import { ImportPanel } from './ImportPanel';
import { PacksPanel } from './PacksPanel';

export function DataPanels() {
  return (
    <>
      <BackupPanel />
      <ImportPanel />
      <PacksPanel />
    </>
  );
}
