import { OctagonAlert, X } from 'lucide';
import { useEffect, type ReactNode } from 'react';
import { useWakeLock } from '@/pwa/wake-lock';
import { CONNECTION_LOST, OUTDATED, useDevice } from '@/stores/device';
import { dismissAlert, useNotices } from '@/stores/notices';
import { useOffers, type Offer } from '@/stores/offers';
import { useWork } from '@/stores/work';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Glyph } from '@/widgets/display/Glyph';
import { isInAlert } from '@/widgets/layout/alerts';
import { ReloadButton } from './rescue';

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
      <Glyph icon={OctagonAlert} className="size-5 shrink-0 text-red" />
      <p role="alert" className="min-w-0 py-1 text-sm font-medium">
        {text}
      </p>
      {children}
    </div>
  );
}

function Offered({ text, label, accept, decline }: Offer) {
  return (
    <div className="pointer-events-auto flex max-w-lg min-w-0 items-center gap-2 rounded-2xl border border-accent bg-panel py-1 pr-0.5 pl-3 shadow-xl">
      <p className="min-w-0 text-sm font-medium">{text}</p>
      <Button look="primary" className="shrink-0" onClick={accept}>
        {label}
      </Button>
      <IconButton icon={X} label="Discard" onClick={decline} />
    </div>
  );
}

/** Refusals, failures and progress, above any dialog. `aria-live` keeps a dialog from hiding them. */
export function Banners() {
  const alert = useNotices((notices) => notices.alert);
  const retry = useNotices((notices) => notices.retry);
  const offers = useOffers();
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
      className="pointer-events-none fixed inset-x-0 top-[max(var(--seen-top,0px),env(safe-area-inset-top))] z-50 flex flex-col items-center gap-1 p-1 print:hidden"
    >
      <Progress />
      {Object.entries(offers).map(([topic, offer]) => offer && <Offered key={topic} {...offer} />)}
      {isOutdated && (
        <Warning text={OUTDATED}>
          <ReloadButton />
        </Warning>
      )}
      {alert !== null && alert !== OUTDATED && (
        <Warning text={alert}>
          <div className="flex shrink-0 flex-col gap-1 empty:hidden">
            {alert.includes(CONNECTION_LOST) && <ReloadButton />}
            {retry && <Button onClick={retry}>Try again</Button>}
          </div>
          <IconButton icon={X} label="Dismiss" onClick={dismissAlert} />
        </Warning>
      )}
    </aside>
  );
}
