import { OctagonAlert, X } from 'lucide-react';
import { useEffect } from 'react';
import { dismissAlert, useNotices } from '@/stores/notices';
import { IconButton } from '@/widgets/Button';

/** Refusals and failures, above any dialog. `aria-live` keeps a dialog from hiding them. */
export function Alerts() {
  const alert = useNotices((notices) => notices.alert);

  // It has been read once the user goes on to mend what it is about.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['input', 'click']) {
      document.addEventListener(type, dismissAlert, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <div
      data-alerts
      aria-live="assertive"
      className="pointer-events-none fixed inset-x-0 top-[env(safe-area-inset-top)] z-50 flex justify-center p-1"
    >
      {alert !== null && (
        <div className="pointer-events-auto flex max-w-lg min-w-0 items-center gap-2 rounded-2xl border border-red bg-panel pl-3 shadow-xl motion-safe:animate-rise">
          <OctagonAlert aria-hidden className="size-5 shrink-0 text-red" />
          <p role="alert" className="min-w-0 py-1 text-sm font-medium">
            {alert}
          </p>
          <IconButton icon={X} label="Dismiss" onClick={dismissAlert} />
        </div>
      )}
    </div>
  );
}
