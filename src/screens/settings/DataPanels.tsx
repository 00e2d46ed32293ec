import { BackupPanel } from './BackupPanel';
import { ImportPanel } from './importing/ImportPanel';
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
