import { keysOf } from '@/rules/core/collections';
import {
  MODIFIER_KINDS,
  modifierOf,
  WHENS,
  type Modifier,
  type ModifierKind,
  type Moment,
} from '@/rules/daggerheart/abilities/modifier';
import { momentOf } from '@/rules/daggerheart/abilities/short-form';
import {
  describeModifier,
  modifierName,
  takesAmount,
} from '@/rules/daggerheart/abilities/wording/modifiers';
import { STATE_NAMES } from '@/rules/daggerheart/abilities/wording/terms';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { RowsEditor } from '@/widgets/forms/RowsEditor';
import { AmountFields, TagsField } from './AmountFields';

const MOMENT_NAMES: Record<Moment, string> = {
  sheet: 'A number on the sheet',
  roll: 'A roll, before the throw',
  result: 'A roll, after the throw',
  dealing: 'Damage you deal',
  taking: 'Damage you take',
  use: 'You, when you use it',
  other: 'Rests and the rest',
};

/** Only a roll or a blow has anything that can be true of it, or is a moment at which to offer something. */
const OCCASIONS: readonly Moment[] = ['roll', 'result', 'dealing', 'taking'];

interface ModifierProps {
  /** It is one of a feature's short fields, which have no ability to say when it is used. */
  isShort?: boolean;
}

function OneModifier({ isShort = false, ...modifier }: Bound<Modifier> & ModifierProps) {
  const { value, onChange } = modifier;
  const field = bind(modifier);
  const moment = momentOf(value);
  const isOccasion = OCCASIONS.includes(moment);
  const moments = keysOf(MOMENT_NAMES).filter((each) => isShort || each !== 'use');
  const states = WHENS.filter((when) => when !== 'chosen' || (isShort && isOccasion));
  const moveTo = (next: Moment) =>
    onChange(
      modifierOf(MODIFIER_KINDS[next][0], {
        when: isShort && next === 'result' ? 'chosen' : 'always',
      }),
    );

  return (
    <>
      <Select
        label="It affects"
        className="col-span-2"
        options={moments.map((id) => ({ id, label: MOMENT_NAMES[id] }))}
        value={moment}
        onChange={moveTo}
      />
      <Select<ModifierKind>
        label="How"
        className="col-span-2"
        options={MODIFIER_KINDS[moment].map((id) => ({ id, label: modifierName(id) }))}
        value={value.does}
        onChange={(does) => onChange({ ...value, does, die: null })}
      />
      {takesAmount(value) && (
        <AmountFields value={value} onChange={(amount) => onChange({ ...value, ...amount })} />
      )}
      {moment !== 'use' && (
        <Select
          label="When"
          className="col-span-2"
          options={states.map((id) => ({ id, label: STATE_NAMES[id] }))}
          {...field('when')}
        />
      )}
      {(isOccasion || value.does === 'resist' || value.does === 'immune') && (
        <TagsField {...field('on')} />
      )}
    </>
  );
}

export function ModifierFields({
  noun = 'effect',
  isShort,
  ...modifiers
}: Bound<Modifier[]> & ModifierProps & { noun?: string }) {
  return (
    <RowsEditor
      noun={noun}
      blank={() => modifierOf('evasion')}
      summary={describeModifier}
      {...modifiers}
    >
      {(modifier) => <OneModifier isShort={isShort} {...modifier} />}
    </RowsEditor>
  );
}
