import { RefreshCw } from 'lucide';
import { useOffline } from '@/pwa/service-worker';
import { changeSettings, useSettings } from '@/stores/settings';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { Segments } from '@/widgets/forms/Segments';
import { Panel } from '@/widgets/layout/Panel';

const DICE = [
  { id: 'digital', label: 'The app rolls' },
  { id: 'real', label: 'I type real dice' },
] as const;

export function DevicePanel() {
  const { dice, theme, staysAwake } = useSettings();
  const { isReady, update } = useOffline();
  return (
    <Panel title="This device">
      <Segments
        label="Dice"
        options={DICE}
        value={dice}
        onChange={(next) => changeSettings({ dice: next })}
      />
      <Segments
        label="Theme"
        options={['system', 'dark', 'light'] as const}
        value={theme}
        onChange={(next) => changeSettings({ theme: next })}
      />
      <Chip
        className="w-full"
        on={staysAwake}
        onChange={(on) => changeSettings({ staysAwake: on })}
      >
        Keep the screen awake in play
      </Chip>
      <Hint>
        {isReady
          ? 'Ready to play offline.'
          : 'Not stored for offline play yet. That needs https, and a moment online.'}
      </Hint>
      {update && (
        <Button icon={RefreshCw} onClick={update}>
          Update to the new version
        </Button>
      )}
    </Panel>
  );
}

function Out({ href, children }: { href: string; children: string }) {
  return (
    <a href={href} target="_blank" rel="noreferrer" className="text-ink underline">
      {children}
    </a>
  );
}

export function About() {
  return (
    <Panel title="Credits">
      <Hint>
        Tableside is Daggerheart Compatible. It uses mechanics, names and figures from the{' '}
        <Out href="https://www.daggerheart.com">Daggerheart System Reference Document</Out> by
        Darrington Press, © Critical Role, LLC, under the{' '}
        <Out href="https://darringtonpress.com/license/">
          Darrington Press Community Gaming License
        </Out>
        . We changed that material: it is reworded and turned into code.
      </Hint>
      <Hint>
        Witchgates, The Lens, Obscured and d20 Advanced belong to their makers. Tableside holds
        their names and figures, and none of their text.
      </Hint>
      <Hint>
        Tableside is not affiliated with, or endorsed by, the makers of any game that it knows.
        Version {import.meta.env.VERSION}.
      </Hint>
    </Panel>
  );
}
