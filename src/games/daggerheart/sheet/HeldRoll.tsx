import { openRollsOf } from '@/rules/core/journal/thread';
import type { Character } from '@/rules/daggerheart/character/character';
import { isHeld } from '@/rules/daggerheart/roll/duality-roll';
import { useRules } from '@/stores/dispatch';
import { useOpenThreads } from '@/stores/history';
import { Button } from '@/widgets/buttons/Button';
import { useRollDraft } from '../roll/draft';

/** Away from the result, nothing else would say why a roll's Hope or Fear has not come. */
export function HeldRoll({ pc }: { pc: Character }) {
  const { showResult } = useRollDraft(pc.id);
  const open = (useOpenThreads(useRules().id) ?? []).flatMap(openRollsOf);
  const held = open.find((roll) => roll.actor === pc.id && isHeld(roll));
  if (!held) return null;
  return (
    <Button className="w-full" onClick={showResult}>
      {held.title}: its payout is held for Keep
    </Button>
  );
}
