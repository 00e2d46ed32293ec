import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { keysOf } from '@/rules/core/collections';
import { SCALES } from '@/rules/daggerheart/abilities/amount';
import {
  MODIFIER_KINDS,
  modifierOf,
  TAGS,
  WHENS,
  type Modifier,
  type ModifierKind,
  type Moment,
  type Tag,
} from '@/rules/daggerheart/abilities/modifier';
import { Button } from '@/widgets/buttons/Button';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { dieOptions } from '@/widgets/forms/options';
import { NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { describeModifier, modifierOptions, takesAmount, takesDie } from '../modifier-wording';

const MOMENTS: Record<Moment, string> = {
  sheet: 'A number on the sheet',
  roll: 'A roll, before the throw',
  result: 'A roll, after the throw',
  dealing: 'Damage you deal',
  taking: 'Damage you take',
  use: 'You, when you use it',
  other: 'Rests and the rest',
};

const momentOf = ({ does }: Modifier) =>
  keysOf(MODIFIER_KINDS).find((moment) => MODIFIER_KINDS[moment].some((kind) => kind === does)) ??
  'sheet';

const TAKEN_TAGS: Tag[] = ['minor', 'severe', 'armor-marked'];
const BLOW_TAGS: Tag[] = ['physical', 'magic', ...TAKEN_TAGS];
const LANDED_TAGS: Tag[] = ['with-fear', 'failed', 'hope-die-1'];
const ROLL_TAGS = TAGS.filter((tag) => !TAKEN_TAGS.includes(tag) && !LANDED_TAGS.includes(tag));

const TAGS_AT: Partial<Record<Moment, readonly Tag[]>> = {
  roll: ROLL_TAGS,
  result: [...LANDED_TAGS, ...ROLL_TAGS],
  dealing: [...ROLL_TAGS, 'with-fear'],
  taking: BLOW_TAGS,
};

/** Only a roll or a blow is a moment at which to offer something. */
const whensAt = (moment: Moment) => WHENS.filter((when) => when !== 'chosen' || TAGS_AT[moment]);

function OneModifier(modifier: Bound<Modifier>) {
  const field = bind(modifier);
  const moment = momentOf(modifier.value);
  const tags = TAGS_AT[moment];
  const moveTo = (next: Moment) =>
    modifier.onChange(
      modifierOf(MODIFIER_KINDS[next][0], { when: next === 'result' ? 'chosen' : 'always' }),
    );
  return (
    <div className="grid grid-cols-2 gap-2">
      <Select
        label="It affects"
        className="col-span-2"
        options={keysOf(MOMENTS).map((id) => ({ id, label: MOMENTS[id] }))}
        value={moment}
        onChange={moveTo}
      />
      <Select<ModifierKind>
        label="How"
        className="col-span-2"
        options={modifierOptions(MODIFIER_KINDS[moment])}
        value={modifier.value.does}
        onChange={(does) => modifier.onChange({ ...modifier.value, does, die: null })}
      />
      {takesAmount(modifier.value) && (
        <NumberField
          label={modifier.value.die ? 'Number of dice' : 'Amount'}
          min={-20}
          max={20}
          {...field('amount')}
        />
      )}
      {takesAmount(modifier.value) && (
        <Select label="Times" options={modifierOptions(SCALES)} {...field('per')} />
      )}
      {takesDie(modifier.value) && (
        <Select
          label="Die"
          options={[null, ...dieOptions([4, 6, 8, 10, 12, 20] as const)]}
          {...field('die')}
        />
      )}
      {modifier.value.die !== null && (
        <NumberField label="Plus" min={-20} max={20} {...field('plus')} />
      )}
      {moment !== 'use' && (
        <Select
          label="When"
          className="col-span-2"
          options={modifierOptions(whensAt(moment))}
          {...field('when')}
        />
      )}
      {tags && (
        <div className="col-span-2">
          <PickMany
            label="Only if all of these are true"
            options={modifierOptions(tags)}
            {...field('on')}
          />
        </div>
      )}
    </div>
  );
}

export function ModifierFields({ value: modifiers, onChange }: Bound<Modifier[]>) {
  const [added, setAdded] = useState(-1);
  function add() {
    setAdded(modifiers.length);
    onChange([...modifiers, modifierOf('evasion')]);
  }
  return (
    <div className="space-y-2">
      {modifiers.map((modifier, at) => (
        <Disclosure
          key={at}
          summary={describeModifier(modifier)}
          startsOpen={at === added}
          className="rounded-xl border border-line px-3"
        >
          <OneModifier value={modifier} onChange={(next) => onChange(modifiers.with(at, next))} />
          <Button look="danger" icon={Trash2} onClick={() => onChange(modifiers.toSpliced(at, 1))}>
            Remove this effect
          </Button>
        </Disclosure>
      ))}
      <Button icon={Plus} onClick={add}>
        Add an effect
      </Button>
    </div>
  );
}
