import { Sunrise } from 'lucide';
import type { Move } from '@/rules/core/action/move';
import { useIsPlayerDevice } from '@/stores/links';
import { Act } from '../acting';

export function SessionButton({ begin }: { begin: Move }) {
  if (useIsPlayerDevice(begin.actor)) return null;
  return (
    <Act icon={Sunrise} action={begin}>
      New session
    </Act>
  );
}
