import { Page } from '../Page';
import { DataPanels } from './DataPanels';
import { About, DevicePanel } from './panels';

export function DeviceSettings() {
  return (
    <Page title="Settings">
      <div className="mx-auto max-w-2xl space-y-3 p-3">
        <DevicePanel />
        <DataPanels />
        <About />
      </div>
    </Page>
  );
}
