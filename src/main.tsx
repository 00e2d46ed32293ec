import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchInstall } from '@/pwa/install';
import { afterPaint } from '@/stores/after-paint';
import { stopWriting } from '@/stores/device';
import { settled, watchJournal } from '@/stores/journal';
import { guardDoubleTaps } from '@/widgets/buttons/double-tap';
import { followKeyboard } from '@/widgets/layout/keyboard';
import { startServiceWorker } from './pwa/service-worker';
import { answerLinkedTables } from './screens/answering';
import { App } from './screens/App';
import { isNewcomerAtHome, reopenLastScreen } from './screens/launch';
import { unfoldForPrinting } from './screens/print';
import { watchLinks } from './stores/links';
import './styles.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

function watchDatabase(): void {
  watchJournal();
  watchLinks();
}

answerLinkedTables();
reopenLastScreen();
// Making the database must not compete with a newcomer's first screen, which does not need it.
if (isNewcomerAtHome()) afterPaint(watchDatabase);
else watchDatabase();
createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
// Caching the rest of the app must not compete with showing the first screen.
addEventListener('load', () => setTimeout(() => startServiceWorker(stopWriting)));
watchInstall();
followKeyboard();
guardDoubleTaps(settled);
unfoldForPrinting();
