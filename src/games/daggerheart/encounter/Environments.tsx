import { clsx } from 'clsx';
import { FoeCard, type FoeKit } from '@/games/shared/encounter/Foes';
import { dotted } from '@/rules/core/words';
import {
  ENVIRONMENT_TYPES,
  environmentSaving,
  type Environment,
  type EnvironmentValues,
} from '@/rules/daggerheart/gm/environment';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { describeKind } from '../wording';
import { CostlyFeatures, FoeFeatureFields, FoeWords } from './FoeFeatures';

export function EnvironmentFields<Values extends EnvironmentValues>({
  value,
  onChange,
}: Bound<Values>) {
  const field = bind<EnvironmentValues>({
    value,
    onChange: (next) => onChange({ ...value, ...next }),
  });
  return (
    <>
      <TextField label="Name" autoFocus {...field('name')} />
      <div className="grid grid-cols-3 gap-2">
        <Select label="Tier" options={[1, 2, 3, 4]} {...field('tier')} />
        <Select label="Type" options={ENVIRONMENT_TYPES} {...field('type')} />
        <OptionalNumberField label="Difficulty" min={1} max={99} {...field('difficulty')} />
      </div>
      <TextArea label="Description and impulses" {...field('text')} />
      <FoeFeatureFields {...field('features')} />
    </>
  );
}

export const ENVIRONMENT_KIT: FoeKit<EnvironmentValues> = {
  foes: environmentSaving,
  Fields: EnvironmentFields,
};

function EnvironmentCard({ place }: { place: Environment }) {
  return (
    <FoeCard
      kit={ENVIRONMENT_KIT}
      foe={place}
      out={false}
      canHide={false}
      drawers={[]}
      summary={dotted(
        place.difficulty !== null && `Difficulty ${place.difficulty}`,
        describeKind(place),
      )}
    >
      <Disclosure
        summary={
          <span className="font-normal text-soft">
            {place.features.map(({ name }) => name).join(', ') || 'Description'}
          </span>
        }
      >
        <FoeWords owner={place} actor={place.id} />
      </Disclosure>
      <div className="flex flex-wrap gap-1.5">
        <CostlyFeatures owner={place} />
      </div>
    </FoeCard>
  );
}

export function Environments({ table }: { table: Table }) {
  return environmentSaving.at(useGameState(), table.id).map((place) => (
    <div key={place.id} className={clsx(CARD_CLASS, 'p-3')}>
      <EnvironmentCard place={place} />
    </div>
  ));
}
