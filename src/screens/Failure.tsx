import { Component, type ReactNode } from 'react';
import { CONNECTION_LOST, explainFailure } from '@/stores/device';
import { changeSettings } from '@/stores/settings';
import { Button } from '@/widgets/buttons/Button';
import { BackUpButton, ReloadButton, RepairButton } from './rescue';

function restart() {
  // Reopening the screen that failed would fail again.
  changeSettings({ lastPath: '/' });
  location.assign(import.meta.env.BASE_URL);
}

export function Failure({ title, reason }: { title: string; reason: string }) {
  return (
    <main className="mx-auto max-w-lg space-y-3 p-6">
      <h1 className="text-2xl">{title}</h1>
      <p role="alert">{reason}</p>
      <p className="text-soft">Nothing that was saved has been changed.</p>
      <div className="flex flex-wrap gap-2">
        {reason === CONNECTION_LOST && <ReloadButton />}
        <Button look={reason === CONNECTION_LOST ? undefined : 'primary'} onClick={restart}>
          Restart Tableside
        </Button>
        <BackUpButton />
        <RepairButton />
      </div>
    </main>
  );
}

interface State {
  reason: string | null;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { reason: null };

  static getDerivedStateFromError(error: unknown): State {
    return { reason: explainFailure(error) };
  }

  override render() {
    const { reason } = this.state;
    return reason === null ? (
      this.props.children
    ) : (
      <Failure title="This screen failed" reason={reason} />
    );
  }
}
