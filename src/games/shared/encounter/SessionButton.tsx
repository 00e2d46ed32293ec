import { Sunrise } from 'lucide-react';
import type { Action } from '@/rules/core/action/action';
import { useIsPlayerDevice } from '@/stores/links';
import { Act } from '../acting';

export function SessionButton({ begin }: { begin: Action }) {
  if (useIsPlayerDevice(begin.actor)) return null;
  return (
    <Act icon={Sunrise} action={begin}>
      New session
    </Act>
  );
}
