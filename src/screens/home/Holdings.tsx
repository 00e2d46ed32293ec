import { HardDriveDownload } from 'lucide';
import { useDeviceMeta } from '@/stores/device';
import { useNotices } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';
import { dispatchIn } from '../dispatch-in';
import { LastAction } from '../LastAction';
import { backUp } from '../rescue';

// What the first screen shows once there is something on this device. A first visit does not load it.

export { Bin } from './Bin';
export { Roster } from './Roster';

export function BackupReminder() {
  if (!useDeviceMeta()?.unsaved) return null;
  return (
    <p className="flex flex-wrap items-center gap-x-2 text-sm text-soft">
      Some of this is not backed up yet.
      <Button look="quiet" icon={HardDriveDownload} className="text-accent!" onClick={backUp}>
        Back up now
      </Button>
    </p>
  );
}

/** Deleting and moving happen here, so Undo must be here too. */
export function LastChange() {
  const last = useNotices((notices) => notices.last);
  if (!last || !['delete', 'restore', 'duplicate', 'seat'].includes(last.type)) return null;
  return (
    <footer>
      <LastAction
        standing={last.undone ? undefined : last}
        undone={last.undone ? last : undefined}
        dispatch={(action) => dispatchIn(last.game, () => action)}
      />
    </footer>
  );
}
