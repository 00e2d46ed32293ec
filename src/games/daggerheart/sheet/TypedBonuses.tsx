import { Act } from '@/games/shared/acting';
import type { Character } from '@/rules/daggerheart/character/character';
import { settleTypedBonus, typedBonusesOf } from '@/rules/daggerheart/character/typed-bonuses';
import { Prose } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';

export function TypedBonuses({ pc }: { pc: Character }) {
  const bonuses = typedBonusesOf(pc);
  if (bonuses.length === 0) return null;
  return (
    <Panel title="Counted twice?">
      {bonuses.map(({ key, text }) => (
        <div key={key} role="group" aria-label={text} className="space-y-1.5">
          <Prose>{text}</Prose>
          <div className="flex gap-1.5 *:grow">
            <Act look="primary" action={settleTypedBonus(pc.id, key, false)}>
              Remove what was typed
            </Act>
            <Act action={settleTypedBonus(pc.id, key, true)}>Keep it</Act>
          </div>
        </div>
      ))}
    </Panel>
  );
}
