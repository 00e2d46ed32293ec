import { use } from 'react';
import { unique } from '@/rules/core/collections';
import { capitalise, dotted } from '@/rules/core/words';
import {
  DURATION_NAMES,
  DURATIONS,
  ENDINGS,
  type Ability,
  type Grant,
  type Rules,
} from '@/rules/daggerheart/abilities/ability';
import {
  describeAbility,
  describeRoll,
  type Voice,
} from '@/rules/daggerheart/abilities/wording/abilities';
import { ENDING_NAMES } from '@/rules/daggerheart/abilities/wording/steps';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { bind, orElse, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { PickMany } from '@/widgets/forms/pickers';
import { RowsEditor } from '@/widgets/forms/RowsEditor';
import { AbilityFields } from './AbilityFields';
import { ModifierFields } from './ModifierFields';
import { GrantFieldsContext } from './StepFields';
import { VoiceContext } from './voice';

const summaryOf = (ability: Ability, voice: Voice) =>
  dotted(
    ability.name,
    voice === 'player' && ability.roll && describeRoll(ability.roll),
    describeAbility(ability, voice),
  );

function PassivesAndAbilities(rules: Bound<Rules>) {
  const voice = use(VoiceContext);
  const field = bind(rules);
  return (
    <>
      <RowsEditor<Ability>
        noun="ability"
        blank={() => ({ when: 'use' })}
        summary={(ability) => summaryOf(ability, voice)}
        {...orElse(field('abilities'), [])}
      >
        {(ability) => <AbilityFields {...ability} />}
      </RowsEditor>
      <ModifierFields noun="passive" {...orElse(field('passives'), [])} />
    </>
  );
}

function GrantFields({ value: grant, onChange }: Bound<Grant>) {
  const field = bind({ value: grant, onChange });
  const conditions = unique([
    ...CONDITIONS.map(({ name }) => name),
    grant.name,
    ...(grant.conditions ?? []),
  ]).filter(Boolean);
  return (
    <>
      <TextField label="Effect name" {...field('name')} />
      <Select
        label="Lasts"
        options={DURATIONS.map((id) => ({ id, label: DURATION_NAMES[id] }))}
        {...field('duration')}
      />
      <div className="col-span-full space-y-2">
        <PickMany
          label="Or until"
          options={ENDINGS.map((id) => ({ id, label: capitalise(ENDING_NAMES[id]) }))}
          {...orElse(field('ends'), [])}
        />
        <PickMany label="Its holder is" options={conditions} {...orElse(field('conditions'), [])} />
      </div>
      <PassivesAndAbilities value={grant} onChange={(rules) => onChange({ ...grant, ...rules })} />
    </>
  );
}

/** The same data that the built-in content is written in. */
export function RulesFields(rules: Bound<Rules>) {
  return (
    <GrantFieldsContext value={GrantFields}>
      <PassivesAndAbilities {...rules} />
      <TextField
        label="Reminder, for what only the story settles"
        {...orElse(bind(rules)('reminder'), '')}
      />
    </GrantFieldsContext>
  );
}
