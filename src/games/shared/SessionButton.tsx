import { Sunrise } from 'lucide-react';
import type { Action } from '@/rules/core/action';
import { Act } from './acting';

export function SessionButton({ begin }: { begin: Action }) {
  return (
    <Act icon={Sunrise} action={begin}>
      New session
    </Act>
  );
}
