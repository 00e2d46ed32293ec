import { clsx } from 'clsx';
import { Dices } from 'lucide';
import type { ReactNode } from 'react';
import { changeSettings, useSettings } from '@/stores/settings';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';

interface ThrowBarProps {
  /** What the roll is, and what it costs. */
  detail?: string;
  label?: string;
  /** In a panel, not at the foot of a screen. */
  inline?: boolean;
  /** The odds. */
  children?: ReactNode;
}

/** Submits the form around it. */
export function ThrowBar({ detail, label = 'Roll dice', inline, children }: ThrowBarProps) {
  const isReal = useSettings((settings) => settings.dice === 'real');
  return (
    <div
      className={clsx(
        'space-y-2 short:space-y-1',
        !inline &&
          'sticky bottom-0 -mx-3 mt-auto border-t border-line bg-page px-3 py-2 short:py-1',
      )}
    >
      {children}
      <div className="flex gap-2">
        <Chip
          on={isReal}
          onChange={(on) => changeSettings({ dice: on ? 'real' : 'digital' })}
          className="shrink-0"
        >
          Real dice
        </Chip>
        <Button
          type="submit"
          look="primary"
          icon={Dices}
          aria-label={label}
          aria-description={detail}
          data-throw
          className="min-h-12 flex-1 flex-wrap gap-y-0! short:min-h-11"
        >
          <span className="shrink-0 text-base">{label}</span>
          {detail && <span className="min-w-0 text-xs font-medium">({detail})</span>}
        </Button>
      </div>
    </div>
  );
}
