import { Trash2 } from 'lucide';
import { ActForm } from '@/games/shared/acting';
import { NAME_HINT, SceneButtons, useSceneDraft } from '@/games/shared/encounter/ScenesPanel';
import { ListFields } from '@/games/shared/sheet/ListPanel';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { explain } from '@/rules/core/sheet/derived';
import { capitalise, dotted, listed } from '@/rules/core/words';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { giftName, type Loot } from '@/rules/daggerheart/gm/giving';
import {
  BATTLE_POINTS,
  blankPlan,
  budgetOf,
  DAMAGE_BOOST,
  headsIn,
  plannedCountdowns,
  pointsSpent,
  scenes,
  type PlanValues,
} from '@/rules/daggerheart/gm/preparation';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { Counter } from '@/widgets/buttons/Counter';
import { Badge, Hint, Preview } from '@/widgets/display/text';
import { asChip, bind, useBound, type Bound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { describeKind } from '../wording';
import { CountdownFields } from './Countdowns';
import { FoeLibrary } from './FoeLibrary';
import { GoldPicker, LootPicker } from './LootPicker';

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
      {lines.length === 0 && (
        <Hint>Add adversaries, an environment and loot from the library.</Hint>
      )}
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

function BudgetFields(plan: Bound<PlanValues>) {
  const field = bind(plan);
  const { players, tier, challenge } = plan.value;
  return (
    <Disclosure summary={dotted(plural(players, 'player'), `Tier ${tier}`, capitalise(challenge))}>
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
    </Disclosure>
  );
}

function LootList({ value: loot, onChange }: Bound<Loot[]>) {
  return loot.map((each, at) => (
    <ListRow key={at} name={giftName(each)} detail="Loot">
      <IconButton
        icon={Trash2}
        label={`Remove ${giftName(each)}`}
        onClick={() => onChange(loot.toSpliced(at, 1))}
      />
    </ListRow>
  ));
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
  const { bound, leave } = useSceneDraft(scenes, table.id, id, blankPlan(gameState, table), onDone);
  const plan = bound.value;
  const field = bind(bound);
  const shelf = useBound<'adversaries' | 'loot' | 'gold'>('adversaries');
  const addLoot = (loot: Loot) => field('loot').onChange([...plan.loot, loot]);

  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 items-start gap-3 p-3 md:grid-cols-2">
      <Panel title="Prepare a scene">
        <ActForm action={scenes.save(table.id, id, plan)} onDone={leave}>
          <TextField
            label="Scene name"
            placeholder={NAME_HINT}
            autoFocus={id === null}
            {...field('name')}
          />
          <Lines {...bound} />
          <Budget plan={plan} />
          <BudgetFields {...bound} />
          <LootList {...field('loot')} />
          <ListFields
            noun="countdown"
            list={plannedCountdowns}
            detail={({ start }) => `from ${start}`}
            {...field('countdowns')}
          >
            {(countdown) => (
              <div className="flex flex-wrap gap-2">
                <CountdownFields field={countdown} />
              </div>
            )}
          </ListFields>
          <TextArea label="Secret notes" {...field('notes')} />
          <SceneButtons id={id} onLeave={leave} />
        </ActForm>
      </Panel>
      <Panel
        title="Library"
        className="top-3 md:sticky md:max-h-[calc(100dvh-8rem)] md:overflow-y-auto"
      >
        <Segments
          label="Shelf"
          hideLabel
          options={['adversaries', 'loot', 'gold'] as const}
          {...shelf}
        />
        {shelf.value === 'adversaries' && (
          <FoeLibrary table={table} onPick={(picked) => bound.onChange(withPicked(plan, picked))} />
        )}
        {shelf.value === 'loot' && <LootPicker onPick={addLoot} />}
        {shelf.value === 'gold' && <GoldPicker verb="Add" onPick={addLoot} />}
      </Panel>
      <p className="sticky bottom-0 -mx-3 -mb-3 border-t border-line bg-page px-3 py-2 text-center text-sm font-semibold md:hidden">
        {pointsSpent(plan)} of {budgetOf(plan).value} points:{' '}
        {listed(plan.lines.map(({ count, foe }) => `${count} × ${foe.name}`)) || 'nobody yet'}
      </p>
    </div>
  );
}
