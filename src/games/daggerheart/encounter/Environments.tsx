import { FoeCard, type FoeKit } from '@/games/shared/Foes';
import { dotted } from '@/rules/core/words';
import {
  ENVIRONMENT_TYPES,
  scenes,
  type Environment,
  type EnvironmentValues,
} from '@/rules/daggerheart/environment';
import { bind, type Bound } from '@/widgets/bind';
import { Select, TextArea, TextField } from '@/widgets/fields';
import { OptionalNumberField } from '@/widgets/ParsedField';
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
  foes: scenes,
  Fields: EnvironmentFields,
};

export function EnvironmentCard({ place }: { place: Environment }) {
  return (
    <FoeCard
      kit={ENVIRONMENT_KIT}
      foe={place}
      out={false}
      drawers={[]}
      summary={dotted(
        place.difficulty !== null && `Difficulty ${place.difficulty}`,
        describeKind(place),
      )}
    >
      <FoeWords owner={place} actor={place.id} />
      <div className="flex flex-wrap gap-1.5">
        <CostlyFeatures owner={place} />
      </div>
    </FoeCard>
  );
}
