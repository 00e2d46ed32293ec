import { use } from 'react';
import { memberOf } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import {
  GM_TRIGGERS,
  RENEWALS,
  TRIGGERS,
  type Ability,
  type AbilityOption,
  type Targeting,
  type Trigger,
} from '@/rules/daggerheart/abilities/ability';
import { ANY } from '@/rules/daggerheart/abilities/amount';
import { GM_MOMENTS, MOMENTS, type Voice } from '@/rules/daggerheart/abilities/wording/abilities';
import { MAX_SLOTS } from '@/rules/daggerheart/character/character';
import { RANGES, ROLLED_TRAITS } from '@/rules/daggerheart/character/traits';
import { ATTACK } from '@/rules/daggerheart/content/bestiary/write';
import { isPartOfARoll } from '@/rules/daggerheart/foes/foe-abilities';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, orElse, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { RowsEditor } from '@/widgets/forms/RowsEditor';
import { TagsField } from './AmountFields';
import { ModifierFields } from './ModifierFields';
import { StepFields } from './StepFields';
import { VoiceContext } from './voice';

const PLAYERS_ONLY: readonly Trigger[] = ['attacked', 'ally-rolled', 'ally-taking', ...RENEWALS];

const triggersFor = (voice: Voice) =>
  TRIGGERS.filter((id) => !memberOf(voice === 'gm' ? PLAYERS_ONLY : GM_TRIGGERS, id)).map((id) => ({
    id,
    label: (voice === 'gm' ? GM_MOMENTS : MOMENTS)[id] || 'At will',
  }));

const COSTS = { player: ['hope', 'stress', 'armor', 'tokens'], gm: ['fear', 'stress'] } as const;
const SPENDABLE = {
  player: ['hope', 'stress', 'tokens'],
  gm: ['fear', 'stress', 'group'],
} as const;

const WHO_OPTIONS = [
  { id: null, label: 'Nobody' },
  { id: 'foe', label: 'Foes' },
  { id: 'ally', label: 'Allies' },
  { id: 'friend', label: 'You or allies' },
  { id: 'any', label: 'Anyone' },
] as const;

const NO_MOMENT: readonly Trigger[] = ['use', 'dying', 'acts', ...RENEWALS];

function CostFields(ability: Bound<Ability>) {
  const field = bind(ability);
  const cost = bind(orElse(field('cost'), {}));
  const { limit, spend, when } = ability.value;
  const voice = use(VoiceContext);
  return (
    <>
      {COSTS[voice].map((resource) => (
        <NumberField
          key={resource}
          label={`Cost in ${resource === 'tokens' ? resource : capitalise(resource)}`}
          min={0}
          max={MAX_SLOTS}
          {...orElse(cost(resource), 0)}
        />
      ))}
      <Select
        label="Limited per"
        options={[{ id: null, label: 'No limit' }, ...RENEWALS, 'ever']}
        value={limit?.per ?? null}
        onChange={(per) => field('limit').onChange(per ? { ...limit, per } : undefined)}
      />
      {limit && (
        <NumberField
          label="Uses"
          min={1}
          max={99}
          value={limit.count ?? 1}
          onChange={(count) => field('limit').onChange({ ...limit, count })}
        />
      )}
      {when === 'use' && (
        <Select
          label="Spend any number of"
          className="col-span-2"
          options={[null, ...SPENDABLE[voice]]}
          value={spend?.of ?? null}
          onChange={(of) => field('spend').onChange(of ? { ...spend, of } : undefined)}
        />
      )}
    </>
  );
}

function TargetFields({ value: target, onChange }: Bound<Targeting | undefined>) {
  const field = target && bind({ value: target, onChange });
  return (
    <>
      <Select
        label="Targets"
        className="col-span-2"
        options={WHO_OPTIONS}
        value={target?.who ?? null}
        onChange={(who) => onChange(who ? { most: 1, ...target, who } : undefined)}
      />
      {field && <NumberField label="At most" min={1} max={ANY} {...field('most')} />}
      {field && (
        <Select
          label="Range"
          options={[null, ...RANGES]}
          value={target.range ?? null}
          onChange={(range) => field('range').onChange(range ?? undefined)}
        />
      )}
    </>
  );
}

function RollFields({ value: roll, onChange }: Bound<Ability['roll']>) {
  if (use(VoiceContext) === 'gm')
    return (
      <Chip on={!!roll} onChange={(on) => onChange(on ? ATTACK : undefined)}>
        An attack roll
      </Chip>
    );

  return (
    <>
      <Select
        label="Roll"
        className="col-start-1"
        options={[null, 'weapon', ...ROLLED_TRAITS]}
        value={roll?.trait ?? null}
        onChange={(trait) => onChange(trait ? { ...roll, trait } : undefined)}
      />
      {roll && (
        <OptionalNumberField
          label="Difficulty"
          placeholder="The target’s"
          min={1}
          max={99}
          value={roll.difficulty ?? null}
          onChange={(difficulty) => onChange({ ...roll, difficulty })}
        />
      )}
    </>
  );
}

function OptionFields(options: Bound<AbilityOption[]>) {
  return (
    <RowsEditor<AbilityOption>
      noun="option"
      blank={() => ({ name: '', steps: [] })}
      summary={({ name }) => name}
      {...options}
    >
      {(option) => (
        <>
          <TextField label="Option name" className="col-span-2" {...bind(option)('name')} />
          <StepFields title="If it is chosen" {...bind(option)('steps')} />
        </>
      )}
    </RowsEditor>
  );
}

/** What only an ability that is used at will can have goes when it gets a moment. */
const movedTo = (ability: Ability, when: Trigger): Ability =>
  when === 'use'
    ? { ...ability, when, on: undefined, isAutomatic: undefined }
    : {
        ...ability,
        when,
        isAutomatic: !!memberOf(RENEWALS, when),
        target: undefined,
        roll: undefined,
        spend: undefined,
        options: undefined,
        failure: undefined,
      };

export function AbilityFields(ability: Bound<Ability>) {
  const field = bind(ability);
  const { when, roll } = ability.value;
  const voice = use(VoiceContext);
  // An adversary's reaction is a move of its own, as an action is.
  const isOwnMove = when === 'use' || (voice === 'gm' && !isPartOfARoll(when));
  return (
    <>
      <TextField label="Ability name" placeholder="The feature’s" {...orElse(field('name'), '')} />
      <Select
        label="Used"
        options={triggersFor(voice)}
        value={when}
        onChange={(next) => ability.onChange(movedTo(ability.value, next))}
      />
      {!NO_MOMENT.includes(when) && <TagsField {...orElse(field('on'), [])} />}
      {!NO_MOMENT.includes(when) && (
        <Chip className="col-span-2" {...asChip(orElse(field('isAutomatic'), false))}>
          Without asking
        </Chip>
      )}
      <CostFields {...ability} />
      {isOwnMove && <TargetFields {...field('target')} />}
      {isOwnMove && <RollFields {...field('roll')} />}
      <StepFields title={roll ? 'On a success' : 'Steps'} {...orElse(field('steps'), [])} />
      {roll && <StepFields title="On a failure" {...orElse(field('failure'), [])} />}
      {(roll ?? !NO_MOMENT.includes(when)) && (
        <ModifierFields noun="modifier" {...orElse(field('modifiers'), [])} />
      )}
      {isOwnMove && <OptionFields {...orElse(field('options'), [])} />}
    </>
  );
}
