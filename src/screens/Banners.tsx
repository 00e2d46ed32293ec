import { OctagonAlert, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useWakeLock } from '@/pwa/wake-lock';
import { OUTDATED, useDevice } from '@/stores/device';
import { dismissAlert, useNotices } from '@/stores/notices';
import { useWork } from '@/stores/work';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { isInAlert } from '@/widgets/layout/alerts';

function Progress() {
  const work = useWork((state) => state.work);
  useWakeLock(work !== null);
  return (
    work && (
      <label className="pointer-events-auto flex w-full max-w-lg items-center gap-3 rounded-2xl border border-line bg-panel p-3 text-sm font-semibold shadow-xl">
        {work.title}…
        <progress className="h-2 min-w-0 flex-1 accent-accent" value={work.done ?? undefined} />
      </label>
    )
  );
}

function Warning({ text, children }: { text: string; children: ReactNode }) {
  return (
    <div className="pointer-events-auto flex max-w-lg min-w-0 items-center gap-2 rounded-2xl border border-red bg-panel py-0.5 pr-0.5 pl-3 shadow-xl motion-safe:animate-rise">
      <OctagonAlert aria-hidden className="size-5 shrink-0 text-red" />
      <p role="alert" className="min-w-0 py-1 text-sm font-medium">
        {text}
      </p>
      {children}
    </div>
  );
}

/** Refusals, failures and progress, above any dialog. `aria-live` keeps a dialog from hiding them. */
export function Banners() {
  const alert = useNotices((notices) => notices.alert);
  const retry = useNotices((notices) => notices.retry);
  const isOutdated = useDevice((device) => device.isOutdated);

  // It has been read once the user goes on to mend what it is about.
  useEffect(() => {
    const listening = new AbortController();
    const dismiss = ({ target }: Event) => isInAlert(target) || dismissAlert();
    for (const type of ['input', 'click'])
      document.addEventListener(type, dismiss, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <aside
      data-alerts
      aria-label="Messages"
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-0 top-[env(safe-area-inset-top)] z-50 flex flex-col items-center gap-1 p-1 print:hidden"
    >
      <Progress />
      {isOutdated && (
        <Warning text={OUTDATED}>
          <Button className="shrink-0" onClick={() => location.reload()}>
            Reload
          </Button>
        </Warning>
      )}
      {alert !== null && alert !== OUTDATED && (
        <Warning text={alert}>
          {retry && (
            <Button className="shrink-0" onClick={retry}>
              Try again
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={dismissAlert} />
        </Warning>
      )}
    </aside>
  );
}
