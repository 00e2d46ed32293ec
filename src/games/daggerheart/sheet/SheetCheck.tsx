import { Act } from '@/games/shared/acting';
import { adviceFor, answerAdvice } from '@/rules/daggerheart/character/advice';
import type { Character } from '@/rules/daggerheart/character/character';
import { Prose } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';

export function SheetCheck({ pc }: { pc: Character }) {
  const advice = adviceFor(pc);
  if (advice.length === 0) return null;
  return (
    <Panel title="Check this sheet">
      {advice.map(({ key, text, answers: [yes, no] }) => (
        <div key={key} role="group" aria-label={text} className="space-y-1.5">
          <Prose>{text}</Prose>
          <div className="flex gap-1.5 *:grow">
            <Act look="primary" action={answerAdvice(pc.id, key, true)}>
              {yes}
            </Act>
            <Act action={answerAdvice(pc.id, key, false)}>{no}</Act>
          </div>
        </div>
      ))}
    </Panel>
  );
}
