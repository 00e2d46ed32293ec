import { FoeRow } from '@/games/shared/encounter/FoeRow';
import { type FoeKit } from '@/games/shared/encounter/Foes';
import { dotted } from '@/rules/core/words';
import { LIMITS } from '@/rules/daggerheart/figure-limits';
import {
  ENVIRONMENT_TYPES,
  environmentSaving,
  requireActor,
  type Environment,
  type EnvironmentValues,
} from '@/rules/daggerheart/foes/environment';
import { difficultyToResist } from '@/rules/daggerheart/foes/foe-abilities';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useGameState } from '@/stores/sheets';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { describeKind } from '../wording';
import { FoeFeatureFields } from './FoeFeatureFields';
import { abilityDrawers, FoeWords, QuickFeatures } from './FoeFeatures';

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
        <OptionalNumberField label="Difficulty" {...LIMITS.difficulty} {...field('difficulty')} />
      </div>
      <TextArea label="Description and impulses" {...field('text')} />
      <FoeFeatureFields owner={value.name} {...field('features')} />
    </>
  );
}

export const ENVIRONMENT_KIT: FoeKit<EnvironmentValues> = {
  foes: environmentSaving,
  Fields: EnvironmentFields,
};

function EnvironmentRow({ place }: { place: Environment }) {
  const gameState = useGameState();
  const actor = requireActor(gameState, place.id);
  return (
    <FoeRow
      kit={ENVIRONMENT_KIT}
      foe={place}
      out={false}
      canHide={false}
      drawers={[]}
      inner={abilityDrawers(actor)}
      quick={(opened) => <QuickFeatures foe={actor} opened={opened} />}
      brief={dotted('Environment', `Difficulty ${difficultyToResist(gameState, actor)}`)}
      summary={describeKind(place)}
    >
      {(opened) => <FoeWords owner={place} foe={actor} opened={opened} />}
    </FoeRow>
  );
}

export function Environments({ table }: { table: Table }) {
  return environmentSaving.at(useGameState(), table.id).map((place) => (
    <div key={place.id} className="mb-1! border-b border-line pb-1">
      <EnvironmentRow place={place} />
    </div>
  ));
}
