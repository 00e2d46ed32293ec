import { Sunrise } from 'lucide-react';
import type { Action } from '@/rules/core/action';
import { useDispatch } from '@/stores/dispatch';
import { Button } from '@/widgets/Button';

export function SessionButton({ begin }: { begin: Action }) {
  const dispatch = useDispatch();
  return (
    <Button icon={Sunrise} onClick={() => dispatch(begin)}>
      New session
    </Button>
  );
}
