import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { watchInstall } from '@/pwa/install';
import { stopWriting } from '@/stores/device';
import { settled } from '@/stores/queue';
import { guardDoubleTaps } from '@/widgets/buttons/double-tap';
import { followKeyboard } from '@/widgets/layout/keyboard';
import { startServiceWorker } from './pwa/service-worker';
import { App } from './screens/App';
import { launch } from './screens/launch';
import { unfoldForPrinting } from './screens/print';
import './styles.css';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

launch();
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
