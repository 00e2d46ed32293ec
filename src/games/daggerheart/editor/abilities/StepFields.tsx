import { createContext, createElement, use, type ComponentType } from 'react';
import { keysOf } from '@/rules/core/collections';
import { capitalise } from '@/rules/core/words';
import {
  TRACKS,
  whomOf,
  type Branches,
  type Grant,
  type Step,
  type StepTrack,
} from '@/rules/daggerheart/abilities/ability';
import type { Voice } from '@/rules/daggerheart/abilities/wording/abilities';
import { describeSteps, TRACK_NAMES } from '@/rules/daggerheart/abilities/wording/steps';
import {
  chance,
  clear,
  condition,
  damage,
  dice,
  end,
  gain,
  grant,
  hold,
  lift,
  lose,
  mark,
  reaction,
  remind,
  setTokens,
  them,
  tokens,
  vault,
  when,
} from '@/rules/daggerheart/abilities/write';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { countdown, spotlight, summon, tickDown } from '@/rules/daggerheart/content/bestiary/write';
import { isGmStep } from '@/rules/daggerheart/foes/gm-steps';
import { bind, orElse, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { RowsEditor } from '@/widgets/forms/RowsEditor';
import { AmountFields, TagsField } from './AmountFields';
import { DamageStepFields } from './DamageStepFields';
import { GmStepFields } from './GmStepFields';
import { VoiceContext } from './voice';

// One row for each step of an ability.

const NEW_STEPS: Record<Step['does'], [label: string, step: Step]> = {
  damage: ['Deal damage', damage(dice('1d8'), 'physical')],
  mark: ['Mark', mark('stress')],
  clear: ['Clear', clear('hp')],
  gain: ['Gain', gain('hope')],
  lose: ['Lose', lose('hope')],
  condition: ['Give a condition', them(condition('Vulnerable'))],
  lift: ['End a condition', lift('Vulnerable')],
  grant: ['Start a lasting effect', grant('', 'temporary')],
  end: ['End a lasting effect', end()],
  tokens: ['Add tokens', tokens(1)],
  'set-tokens': ['Set its tokens', setTokens(0)],
  hold: ['Roll dice to hold', hold(dice('1d4'))],
  reaction: ['The target makes a reaction roll', reaction(12, [])],
  chance: ['Roll for a chance', chance(dice('1d6'), 6, [])],
  if: ['Only if…', when([], [])],
  vault: ['Vault this card', vault],
  remind: ['A reminder', remind('')],
  summon: ['Summon', summon('')],
  countdown: ['Start its countdown', countdown(4)],
  tick: ['Tick its countdown', tickDown()],
  spotlight: ['Spotlight allies', spotlight(2)],
};

const kindsFor = (voice: Voice) =>
  keysOf(NEW_STEPS)
    .filter((id) =>
      voice === 'gm' ? id !== 'vault' && id !== 'hold' : !isGmStep(NEW_STEPS[id][1]),
    )
    .map((id) => ({ id, label: NEW_STEPS[id][0] }));

const WHOM_OPTIONS = [
  { id: 'self', label: 'You' },
  { id: 'target', label: 'The target' },
  { id: 'allies', label: 'Your allies' },
  { id: 'party', label: 'The whole party' },
] as const;

/** A lasting effect has rules of its own, whose fields are in turn made of these. */
export const GrantFieldsContext = createContext<ComponentType<Bound<Grant>> | null>(null);

function BranchFields({
  names: [passed, failed],
  ...branches
}: Bound<Branches> & { names: [string, string] }) {
  const field = bind(branches);
  return (
    <>
      <StepFields title={passed} {...field('success')} />
      <StepFields title={failed} {...field('failure')} />
    </>
  );
}

function OwnFields({ value: step, onChange }: Bound<Step>) {
  const GrantFields = use(GrantFieldsContext);
  const voice = use(VoiceContext);
  const change = <Kind extends Step>(value: Kind) => bind({ value, onChange });
  switch (step.does) {
    case 'damage':
      return <DamageStepFields value={step} onChange={onChange} />;
    case 'mark':
    case 'clear':
    case 'gain':
    case 'lose':
      return (
        <>
          <Select<StepTrack>
            label="Track"
            className="col-span-2"
            options={TRACKS[step.does].map((id) => ({
              id,
              label: id === 'gold' ? 'Handfuls of gold' : TRACK_NAMES[id],
            }))}
            {...change(step)('track')}
          />
          <AmountFields {...change(step)('amount')} />
        </>
      );
    case 'condition':
    case 'lift':
      return (
        <TextField
          label="Condition"
          suggestions={CONDITIONS.map(({ name }) => name)}
          {...change(step)('name')}
        />
      );
    case 'tokens':
    case 'set-tokens':
    case 'hold':
      return <AmountFields {...change(step)('amount')} />;
    case 'grant':
      return GrantFields && createElement(GrantFields, change(step)('grant'));
    case 'end':
      return (
        <TextField label="Its name" placeholder="This one" {...orElse(change(step)('name'), '')} />
      );
    case 'reaction':
      return (
        <>
          <OptionalNumberField
            label="Difficulty"
            placeholder={voice === 'gm' ? 'Its own' : 'Your total'}
            min={1}
            max={99}
            {...change(step)('difficulty')}
          />
          <Select
            label="A character rolls"
            options={TRAITS}
            {...orElse(change(step)('trait'), 'agility')}
          />
        </>
      );
    case 'chance':
      return (
        <>
          <AmountFields {...change(step)('amount')} />
          <NumberField label="Any die at least" min={1} max={20} {...change(step)('atLeast')} />
        </>
      );
    case 'if':
      return <TagsField {...change(step)('on')} />;
    case 'remind':
      return <TextField label="Reminder" className="col-span-2" {...change(step)('text')} />;
    case 'summon':
    case 'countdown':
    case 'tick':
    case 'spotlight':
      return <GmStepFields value={step} onChange={onChange} />;
    case 'vault':
      return null;
  }
}

const AIMED: readonly Step['does'][] = [
  'mark',
  'clear',
  'gain',
  'lose',
  'condition',
  'lift',
  'grant',
  'end',
  'if',
];

function OneStep(bound: Bound<Step>) {
  const { value: step, onChange } = bound;
  return (
    <>
      <Select
        label="Step"
        className="col-span-2"
        options={kindsFor(use(VoiceContext))}
        value={step.does}
        onChange={(does) => onChange(NEW_STEPS[does][1])}
      />
      {AIMED.includes(step.does) && (
        <Select
          label="On"
          className="col-span-2"
          options={WHOM_OPTIONS}
          value={whomOf(step)}
          onChange={(to) => onChange({ ...step, to })}
        />
      )}
      <OwnFields {...bound} />
      {'success' in step && (
        <BranchFields
          names={step.does === 'reaction' ? ['If it passes', 'If it fails'] : ['Then', 'Otherwise']}
          value={step}
          onChange={(branches) => onChange({ ...step, ...branches })}
        />
      )}
    </>
  );
}

export function StepFields({ title, ...steps }: Bound<Step[]> & { title: string }) {
  return (
    <fieldset className="col-span-full min-w-0">
      <legend className="mb-1 caption">{title}</legend>
      <RowsEditor
        noun="step"
        blank={() => NEW_STEPS.damage[1]}
        summary={(step) => capitalise(describeSteps([step]))}
        {...steps}
      >
        {(step) => <OneStep {...step} />}
      </RowsEditor>
    </fieldset>
  );
}
