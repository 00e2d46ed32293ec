import { HeartCrack } from 'lucide';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { HarmForm } from '../HarmForm';

export function StepForm({ roll }: { roll: RollRecord }) {
  return (
    <DialogButton title="Take harm" look="quiet" icon={HeartCrack}>
      {(close) => <HarmForm id={roll.actor} after={roll} onDone={close} />}
    </DialogButton>
  );
}
