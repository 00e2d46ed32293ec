import { signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import type { Character } from '@/rules/daggerheart/character';
import { tierOf } from '@/rules/daggerheart/derived';
import { Facts } from '@/widgets/Facts';
import { Panel } from '@/widgets/Panel';

export function Story({ pc }: { pc: Character }) {
  const facts = {
    Experiences: pc.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join('\n'),
    Class: dotted(pc.className, pc.subclass, `Tier ${tierOf(pc.level)}`),
    Heritage: dotted(pc.ancestry, pc.community, pc.transformation),
    'Resistant to': pc.resistant.join(', '),
    'Immune to': pc.immune.join(', '),
    Scars: pc.scars > 0 ? String(pc.scars) : '',
    Background: pc.background,
    Connections: pc.connections,
  };
  return (
    <Panel title="Story">
      <Facts facts={facts} />
    </Panel>
  );
}
