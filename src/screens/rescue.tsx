import { HardDriveDownload, Wrench } from 'lucide';
import { useState, type ComponentProps } from 'react';
import { NOT_LOADED } from '@/stores/chunk';
import { showAlert } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';

// These are on the first screen and the error screen, so their code loads only when they are tapped.

const load = () => import('@/stores/backup').catch(() => showAlert(NOT_LOADED));

export const backUp = async () => (await load())?.backUpEverything();

export const eraseBinned = async () => (await load())?.eraseBin();

export function BackUpButton({ look }: Pick<ComponentProps<typeof Button>, 'look'>) {
  return (
    <Button look={look} icon={HardDriveDownload} onClick={backUp}>
      Back up everything
    </Button>
  );
}

export function ReloadButton() {
  return (
    <Button look="primary" className="shrink-0" onClick={() => location.reload()}>
      Reload
    </Button>
  );
}

export function RepairButton() {
  const [found, setFound] = useState<string | null>();
  return (
    <>
      <Button icon={Wrench} onClick={async () => setFound(await (await load())?.checkAndRepair())}>
        Check and repair
      </Button>
      <p aria-live="polite" className="w-full text-sm empty:hidden">
        {found}
      </p>
    </>
  );
}

export function DamageNote({ children }: { children: string }) {
  return (
    <div className="flex flex-wrap gap-2 rounded-2xl border border-red p-3">
      <p role="alert" className="w-full text-sm">
        {children} Nothing has been thrown away. A repair rebuilds it from the journal, and
        importing a backup mends what that cannot.
      </p>
      <BackUpButton />
      <RepairButton />
    </div>
  );
}
