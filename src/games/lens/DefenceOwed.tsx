import { useLocation } from 'wouter';
import type { RespondProps } from '@/games/game';
import { Act } from '@/games/shared/acting';
import { Prompt } from '@/games/shared/link/Prompt';
import type { Attempt } from '@/rules/core/attempt/attempt';
import { formatFormula } from '@/rules/core/dice/notation';
import type { Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { sufferDamage } from '@/rules/lens/attacks';
import { attempts } from '@/rules/lens/attempts';
import { damageOwedBy } from '@/rules/lens/next-steps';
import { useDependents, useLatestRolls } from '@/stores/history';
import { Defend } from './Defend';

function DamageOwed({ attempt, defence }: { attempt: Attempt; defence: Thread }) {
  const dealt = useDependents(defence.id);
  const record = defence.rolls[0];
  const formula = record && damageOwedBy(record);
  if (!formula || dealt?.length !== 0) return null;
  return (
    <Prompt text={`${defence.who}: the defence failed`} detail={dotted(attempt.who, attempt.title)}>
      <Act look="danger" action={sufferDamage(record)}>
        Take its {formatFormula(formula)}
      </Act>
    </Prompt>
  );
}

/** LN-26: a foe's attack is over only when it is fended off, or its damage is rolled. */
export function DefenceOwed(props: RespondProps) {
  const { attempt, target } = props;
  const [path] = useLocation();
  const responses = useDependents(attempt.thread);
  const [latest] = useLatestRolls(target, 1) ?? [];
  if (!responses || attempts.dataOf(attempt).type !== 'threat') return null;

  const response = responses.find(({ actor }) => actor === target);
  // The roll screen has the same buttons, on the builder or the latest result.
  if (path.endsWith('/roll') && (!response || response.id === latest?.id)) return null;
  if (response) return <DamageOwed attempt={attempt} defence={response} />;
  const name = attempt.targets.find(({ id }) => id === target)?.name ?? '';
  return (
    <Prompt text={`${name}: ${attempt.said}`} detail={dotted(attempt.who, attempt.title)} isWide>
      <Defend {...props} />
    </Prompt>
  );
}
