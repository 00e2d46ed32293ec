import { Minus, Plus } from 'lucide';
import { IconButton } from './Button';
import { REPEATS } from './double-tap';

interface CounterProps {
  value: number;
  /** The names of its buttons. */
  down: string;
  up: string;
  onAdjust: (by: number) => void;
}

/** A stored number. Unlike a Stepper it knows no limits: the rules refuse, and say why. */
export function Counter({ value, down, up, onAdjust }: CounterProps) {
  return (
    <div className="flex shrink-0 items-center rounded-xl bg-raised">
      <IconButton {...REPEATS} icon={Minus} label={down} onClick={() => onAdjust(-1)} />
      <span className="min-w-5 text-center font-display text-lg">{value}</span>
      <IconButton {...REPEATS} icon={Plus} label={up} onClick={() => onAdjust(1)} />
    </div>
  );
}
