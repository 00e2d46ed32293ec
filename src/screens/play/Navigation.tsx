import { clsx } from 'clsx';
import { Dices, History, ScrollText, Settings, Swords } from 'lucide';
import { memo } from 'react';
import { Link } from 'wouter';
import { playPath, TABS } from '@/games/shared/paths';
import { useOffline } from '@/pwa/service-worker';
import type { SheetId } from '@/rules/core/ids';
import { capitalise } from '@/rules/core/words';
import { useDevice } from '@/stores/device';
import { Glyph } from '@/widgets/display/Glyph';

const ICONS = {
  sheet: ScrollText,
  roll: Dices,
  encounter: Swords,
  history: History,
  settings: Settings,
};

/** About a scene's worth of entries. In play, the reminder waits for that many. */
const BACKUP_DUE = 50;

/** Under the thumb on a phone, and a rail on a tablet. */
export const Navigation = memo(function Navigation({
  id,
  tab: current,
}: {
  id: SheetId;
  tab: string;
}) {
  const isBackupDue = useDevice(({ meta }) => (meta?.unsaved ?? 0) >= BACKUP_DUE);
  const hasUpdate = useOffline(({ update }) => update !== null);
  const news = hasUpdate ? 'A new version is ready' : isBackupDue ? 'A backup is due' : undefined;
  return (
    <nav
      aria-label="Play"
      className="flex border-line bg-panel max-lg:border-t lg:w-[5rem] lg:flex-col lg:justify-center lg:gap-3 lg:border-r"
    >
      {TABS.map((tab) => (
        <Link
          key={tab}
          href={playPath(id, tab)}
          aria-description={tab === 'settings' ? news : undefined}
          aria-current={tab === current ? 'page' : undefined}
          className={clsx(
            'flex min-h-14 flex-col items-center justify-center gap-0.5 text-[min(0.75rem,3.8vw)] font-semibold -outline-offset-2 max-lg:flex-1 short:min-h-11 short:gap-0',
            tab === current ? 'text-accent' : 'text-soft',
          )}
        >
          <span
            className={clsx(
              'relative rounded-full px-4 py-1 short:py-0.5',
              tab === current && 'tinted',
            )}
          >
            <Glyph icon={ICONS[tab]} className="size-5" />
            {tab === 'settings' && news && (
              <span className="absolute top-0 right-3 size-2 rounded-full bg-amber" />
            )}
          </span>
          {capitalise(tab)}
        </Link>
      ))}
    </nav>
  );
});
