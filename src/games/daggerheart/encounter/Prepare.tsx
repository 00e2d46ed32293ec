import { Trash2 } from 'lucide-react';
import { Act, ActForm } from '@/games/shared/acting';
import { removeFoe } from '@/rules/core/action/saving';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { explain } from '@/rules/core/sheet/derived';
import { dotted, listed } from '@/rules/core/words';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import {
  BATTLE_POINTS,
  blankPlan,
  budgetOf,
  DAMAGE_BOOST,
  headsIn,
  plans,
  pointsSpent,
  savePlan,
  type PlanValues,
} from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { Counter } from '@/widgets/buttons/Counter';
import { Badge, Hint, Preview } from '@/widgets/display/text';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { Library } from '../library/Library';
import { describeKind } from '../wording';

function Budget({ plan }: { plan: PlanValues }) {
  const budget = budgetOf(plan);
  const spent = pointsSpent(plan);
  const left = budget.value - spent;
  return (
    <Preview note={explain(budget)}>
      {spent} of {budget.value} battle points{' '}
      <Badge hue={left < 0 ? 'text-red' : 'text-green'}>
        {left < 0 ? `${-left} over` : `${left} left`}
      </Badge>
    </Preview>
  );
}

function Lines({ value: plan, onChange }: Bound<PlanValues>) {
  const { lines, environment } = plan;
  const adjust = (changed: PlanValues['lines'][number], by: number) =>
    onChange({
      ...plan,
      lines: lines
        .map((line) => (line === changed ? { ...line, count: line.count + by } : line))
        .filter(({ count }) => count > 0),
    });
  return (
    <>
      {lines.length === 0 && <Hint>Add adversaries from the library.</Hint>}
      {lines.map((line) => {
        const { name, type } = line.foe;
        const detail = dotted(
          describeKind(line.foe),
          plural(BATTLE_POINTS[type], 'point'),
          type === 'minion' && `${headsIn(plan, line)} in all`,
        );
        return (
          <ListRow key={name} name={name} detail={detail}>
            <Counter
              value={line.count}
              down={`Fewer ${name}`}
              up={`More ${name}`}
              onAdjust={(by) => adjust(line, by)}
            />
          </ListRow>
        );
      })}
      {environment && (
        <ListRow name={environment.name} detail={describeKind(environment)}>
          <IconButton
            icon={Trash2}
            label={`Remove ${environment.name}`}
            onClick={() => onChange({ ...plan, environment: null })}
          />
        </ListRow>
      )}
    </>
  );
}

function withPicked(plan: PlanValues, { kind, record }: Listed<Searched>): PlanValues {
  if (kind === 'environment') return { ...plan, environment: record };
  if (kind !== 'adversary') return plan;
  const at = plan.lines.findIndex(({ foe }) => foe.name === record.name);
  const line = { count: (plan.lines[at]?.count ?? 0) + 1, foe: record };
  return { ...plan, lines: at < 0 ? [...plan.lines, line] : plan.lines.with(at, line) };
}

interface PrepareProps {
  table: Table;
  /** Null for a new one. */
  id: SheetId | null;
  onDone: () => void;
}

export function Prepare({ table, id, onDone }: PrepareProps) {
  const gameState = useGameState();
  const key = `plan/${table.id}/${id}`;
  const plan =
    useDraft(key, plans.schema) ?? plans.find(gameState, id) ?? blankPlan(gameState, table);
  const bound = { value: plan, onChange: (next: PlanValues) => saveDraft(key, next) };
  const field = bind(bound);

  function leave() {
    onDone();
    discardDraft(key);
  }

  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 items-start gap-3 p-3 md:grid-cols-2">
      <Panel title="Prepare an encounter" className="top-3 md:sticky">
        <ActForm action={savePlan(table.id, id, plan)} onDone={leave}>
          <TextField label="Encounter name" autoFocus={id === null} {...field('name')} />
          <div className="grid grid-cols-2 gap-2">
            <Stepper label="Players" min={1} max={12} {...field('players')} />
            <Stepper label="Their tier" min={1} max={4} {...field('tier')} />
          </div>
          <Segments
            label="Challenge"
            hideLabel
            options={['easier', 'usual', 'harder'] as const}
            {...field('challenge')}
          />
          <Chip className="w-full" {...asChip(field('isBoosted'))}>
            All deal +{DAMAGE_BOOST} damage
          </Chip>
          <Lines {...bound} />
          <Budget plan={plan} />
          <div className="flex gap-1.5">
            <Button onClick={leave}>Cancel</Button>
            {id !== null && (
              <Act look="danger" action={removeFoe(id)} onDone={leave}>
                Delete
              </Act>
            )}
            <Button type="submit" look="primary" className="flex-1">
              Save encounter
            </Button>
          </div>
        </ActForm>
      </Panel>
      <Panel title="Library">
        <Library
          kinds={['adversary', 'environment']}
          onPick={(picked) => bound.onChange(withPicked(plan, picked))}
        />
      </Panel>
      <p className="sticky bottom-0 -mx-3 -mb-3 border-t border-line bg-page px-3 py-2 text-center text-sm font-semibold md:hidden">
        {pointsSpent(plan)} of {budgetOf(plan).value} points:{' '}
        {listed(plan.lines.map(({ count, foe }) => `${count} × ${foe.name}`)) || 'nobody yet'}
      </p>
    </div>
  );
}
