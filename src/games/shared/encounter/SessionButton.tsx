import { Sunrise } from 'lucide-react';
import type { Action } from '@/rules/core/action/action';
import { useIsGuest } from '@/stores/links';
import { Act } from '../acting';

export function SessionButton({ begin }: { begin: Action }) {
  if (useIsGuest(begin.actor)) return null;
  return (
    <Act icon={Sunrise} action={begin}>
      New session
    </Act>
  );
}
