import { clsx } from 'clsx';
import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { hearRoll } from '@/rules/daggerheart/gm/session';
import type { Table } from '@/rules/daggerheart/gm/table';
import { OUTCOME_NAMES, OUTCOME_TONES } from '@/rules/daggerheart/roll/aim';
import { outcomeOf, type Side } from '@/rules/daggerheart/roll/duality';
import { Hint } from '@/widgets/display/text';
import { Select } from '@/widgets/forms/fields';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { TONES } from '@/widgets/rolls/tones';

const RESULTS: readonly { side: Side; success: boolean }[] = [
  { side: 'hope', success: true },
  { side: 'fear', success: true },
  { side: 'hope', success: false },
  { side: 'fear', success: false },
  { side: 'critical', success: true },
];

/** For rolls that players make on their own phones and call out. */
export function HeardRoll({ table }: { table: Table }) {
  const [guest, setGuest] = useState<string | null>(null);
  const guests = table.guests.map(({ id, name }) => ({ id, label: name }));
  return (
    <Disclosure
      summary="A player called out a roll"
      startsOpen={guests.length > 0}
      className={clsx(CARD_CLASS, 'px-3')}
    >
      <Hint>One tap moves Fear, the countdowns and the spotlight.</Hint>
      {table.tokens > 0 && guests.length > 0 && (
        <Select
          label="Who rolled"
          options={[{ id: null, label: 'Anyone' }, ...guests]}
          value={guest}
          onChange={setGuest}
        />
      )}
      <div className="grid grid-cols-2 gap-1.5">
        {RESULTS.map(({ side, success }) => {
          const outcome = outcomeOf(side, success);
          const { hue, icon } = TONES[OUTCOME_TONES[outcome]];
          return (
            <Act
              key={outcome}
              icon={icon}
              className={clsx(hue, 'last:col-span-2')}
              action={hearRoll(table.id, side, success, guest)}
            >
              {OUTCOME_NAMES[outcome]}
            </Act>
          );
        })}
      </div>
    </Disclosure>
  );
}
