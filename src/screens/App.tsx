import { useEffect } from 'react';
import { Redirect, Route, Router, Switch, useLocation } from 'wouter';
import { askToPersist } from '@/pwa/install';
import { toSheetId } from '@/rules/core/ids';
import { componentIn, lazyComponent } from '@/stores/chunk';
import { dismissAlert, useNotices } from '@/stores/notices';
import { changeSettings, useSettings } from '@/stores/settings';
import { useSheetsStore } from '@/stores/sheets';
import { Banners } from './Banners';
import { ErrorBoundary, Failure } from './Failure';
import { Home } from './home/Home';
import { BASE, isNewcomerAtHome, play } from './launch';

const Play = componentIn(play);
const NewCharacter = lazyComponent(async () => (await import('./NewCharacter')).NewCharacter);
const DeviceSettings = lazyComponent(
  async () => (await import('./settings/DeviceSettings')).DeviceSettings,
);

const Join = lazyComponent(async () => (await import('./link/Join')).Join);

const Display = lazyComponent(async () => (await import('./display/Display')).Display);

const UndoDialog = lazyComponent(async () => (await import('./UndoDialog')).UndoDialog);

function Screens() {
  const [path] = useLocation();
  const theme = useSettings((settings) => settings.theme);
  const isLoaded = useSheetsStore((state) => state.isLoaded);
  const hasSheets = useSheetsStore((state) => state.sheets.size > 0);
  const failure = useSheetsStore((state) => state.failure);

  useEffect(() => {
    // A display is a second window, and must not change where the app reopens.
    if (!path.startsWith('/display/')) changeSettings({ lastPath: path });
    dismissAlert();
  }, [path]);

  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  // Asked only once there is something to lose, since Firefox puts the question to the user.
  useEffect(() => void (hasSheets && askToPersist()), [hasSheets]);

  if (failure !== null)
    return <Failure title="Your characters could not be opened" reason={failure} />;
  if (!isLoaded && !isNewcomerAtHome()) return null;
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/settings" component={DeviceSettings} />
      <Route path="/join" component={Join} />
      <Route path="/new/:game">{({ game }) => <NewCharacter gameId={game} />}</Route>
      <Route path="/display/:id">{({ id }) => <Display id={toSheetId(id)} />}</Route>
      <Route path="/play/:id/:tab">{({ id, tab }) => <Play id={toSheetId(id)} tab={tab} />}</Route>
      <Redirect to="/" replace />
    </Switch>
  );
}

export function App() {
  const question = useNotices((notices) => notices.question);
  return (
    <Router base={BASE}>
      <ErrorBoundary>
        <Screens />
        {question && <UndoDialog {...question} />}
      </ErrorBoundary>
      <Banners />
    </Router>
  );
}
