import type { Sheet } from '@/rules/core/sheet/sheet';
import { ruled, rulingsAt, setRuling } from '@/rules/core/table/rulings';
import { lazyComponent } from '@/stores/chunk';
import { useDispatch, useRules } from '@/stores/dispatch';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Hint } from '@/widgets/display/text';
import { Select } from '@/widgets/forms/fields';
import { Panel } from '@/widgets/layout/Panel';
import { About, DevicePanel } from './panels';

const DataPanels = lazyComponent(async () => (await import('./DataPanels')).DataPanels);

function Rulings({ host }: { host: Sheet }) {
  const dispatch = useDispatch();
  const { rulings } = useRules();
  const isPlayerDevice = useIsPlayerDevice(host.id);
  const chosen = rulingsAt(useGameState(), host.id);
  return (
    <Panel title="Rulings">
      <Hint>
        Points on which tables differ. The defaults are Tableside’s, not official answers. A change
        holds for {host.kind === 'table' ? 'this table' : 'this character'} from the next roll on.
        {isPlayerDevice && ' The GM sets them.'}
      </Hint>
      {rulings.map((ruling) => (
        <fieldset key={ruling.id} disabled={isPlayerDevice} className="min-w-0 space-y-1">
          <Select
            label={ruling.title}
            options={ruling.options.map(({ id, label }, at) => ({
              id,
              label: at === 0 ? `${label} (default)` : label,
            }))}
            value={ruled(ruling, chosen)}

            onChange={(option) => dispatch(setRuling(host.id, ruling, option))}
          />
          <p className="text-xs text-soft">{ruling.note}</p>
        </fieldset>
      ))}
    </Panel>
  );
}

export function PlaySettings({ host }: { host: Sheet }) {
  return (
    <div className="mx-auto max-w-2xl space-y-3 p-3">
      <DevicePanel />
      <Rulings host={host} />
      <DataPanels />
      <About />
    </div>
  );
}
