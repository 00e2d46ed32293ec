import { ChevronsUp } from 'lucide';
import { useState } from 'react';
import { signed } from '@/rules/core/numbers';
import { dotted, listed } from '@/rules/core/words';
import { MAX_LEVEL, type Character } from '@/rules/daggerheart/character/character';
import { tierOf } from '@/rules/daggerheart/character/derived';
import { Button } from '@/widgets/buttons/Button';
import { Facts } from '@/widgets/display/Facts';
import { Dialog } from '@/widgets/layout/Dialog';
import { Panel } from '@/widgets/layout/Panel';
import { LevelUp } from '../lazy';

function Levelling({ pc }: { pc: Character }) {
  const [from, setFrom] = useState<number | null>(null);
  if (pc.level >= MAX_LEVEL) return null;
  return (
    <>
      <Button icon={ChevronsUp} className="mr-2" onClick={() => setFrom(pc.level)}>
        Level up
      </Button>
      {from === pc.level && (
        <Dialog title={`Level ${pc.level + 1}`} isTall onClose={() => setFrom(null)}>
          <LevelUp pc={pc} onDone={() => setFrom(null)} />
        </Dialog>
      )}
    </>
  );
}

export function Story({ pc }: { pc: Character }) {
  const { multiclass } = pc;
  const facts = {
    Experiences: pc.experiences.map(({ name, bonus }) => `${name} ${signed(bonus)}`).join('\n'),
    Class: dotted(pc.className, pc.subclass, listed(pc.domains)),
    'Second class': multiclass
      ? dotted(multiclass.className, multiclass.subclass, multiclass.domain)
      : '',
    Heritage: dotted(pc.ancestry, pc.community, pc.transformation),
    'Resistant to': pc.resistant.join(', '),
    'Immune to': pc.immune.join(', '),
    Scars: pc.scars > 0 ? String(pc.scars) : '',
    Background: pc.background,
    Connections: pc.connections,
  };
  return (
    <Panel
      title={`Level ${pc.level}, tier ${tierOf(pc.level)}`}
      actions={<Levelling pc={pc} />}
      className="pt-1.5"
    >
      <Facts facts={facts} />
    </Panel>
  );
}
