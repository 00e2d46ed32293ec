import { useState } from 'react';
import { addAdversary, adversaries, adversariesAt } from '@/rules/daggerheart/adversary';
import type { Table } from '@/rules/daggerheart/table';
import { useSheets } from '@/stores/sheets';
import { AddButton } from '@/widgets/AddButton';
import { Hint, Panel } from '@/widgets/Panel';
import { AdversaryCard } from './AdversaryCard';
import { AdversaryForm } from './AdversaryForm';

export function Adversaries({ table }: { table: Table }) {
  const [isAdding, setAdding] = useState(false);
  const foes = adversariesAt(useSheets(), table.id);
  return (
    <Panel
      title="Adversaries"
      actions={<AddButton noun="adversary" isOpen={isAdding} onChange={setAdding} />}
    >
      {isAdding && (
        <AdversaryForm
          initial={adversaries.values({})}
          save={(values) => addAdversary(table.id, values)}
          onSaved={() => setAdding(false)}
        />
      )}
      {foes.length === 0 && !isAdding && <Hint>Nothing threatens the party yet.</Hint>}
      <div className="divide-y divide-line *:py-2.5 *:first:pt-0 *:last:pb-0">
        {foes.map((foe) => (
          <AdversaryCard key={foe.id} table={table} foe={foe} />
        ))}
      </div>
    </Panel>
  );
}
