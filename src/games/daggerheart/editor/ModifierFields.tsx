import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { keysOf } from '@/rules/core/collections';
import {
  PERK_KINDS,
  perkOf,
  SCALES,
  TAGS,
  WHENS,
  type Moment,
  type Perk,
  type PerkKind,
  type Tag,
} from '@/rules/daggerheart/abilities/modifier';
import { Button } from '@/widgets/buttons/Button';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { dieOptions } from '@/widgets/forms/options';
import { NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { describePerk, perkOptions, takesAmount, takesDie } from '../modifier-wording';

const MOMENTS: Record<Moment, string> = {
  sheet: 'A number on the sheet',
  roll: 'A roll, before the throw',
  result: 'A roll, after the throw',
  dealing: 'Damage you deal',
  taking: 'Damage you take',
  use: 'You, when you use it',
  other: 'Rests and the rest',
};

const momentOf = ({ does }: Perk) =>
  keysOf(PERK_KINDS).find((moment) => PERK_KINDS[moment].some((kind) => kind === does)) ?? 'sheet';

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

function OnePerk(perk: Bound<Perk>) {
  const field = bind(perk);
  const moment = momentOf(perk.value);
  const tags = TAGS_AT[moment];
  const moveTo = (next: Moment) =>
    perk.onChange(perkOf(PERK_KINDS[next][0], { when: next === 'result' ? 'chosen' : 'always' }));
  return (
    <div className="grid grid-cols-2 gap-2">
      <Select
        label="It affects"
        className="col-span-2"
        options={keysOf(MOMENTS).map((id) => ({ id, label: MOMENTS[id] }))}
        value={moment}
        onChange={moveTo}
      />
      <Select<PerkKind>
        label="How"
        className="col-span-2"
        options={perkOptions(PERK_KINDS[moment])}
        value={perk.value.does}
        onChange={(does) => perk.onChange({ ...perk.value, does, die: null })}
      />
      {takesAmount(perk.value) && (
        <NumberField
          label={perk.value.die ? 'Number of dice' : 'Amount'}
          min={-20}
          max={20}
          {...field('amount')}
        />
      )}
      {takesAmount(perk.value) && (
        <Select label="Times" options={perkOptions(SCALES)} {...field('per')} />
      )}
      {takesDie(perk.value) && (
        <Select
          label="Die"
          options={[null, ...dieOptions([4, 6, 8, 10, 12, 20] as const)]}
          {...field('die')}
        />
      )}
      {perk.value.die !== null && (
        <NumberField label="Plus" min={-20} max={20} {...field('plus')} />
      )}
      {moment !== 'use' && (
        <Select
          label="When"
          className="col-span-2"
          options={perkOptions(whensAt(moment))}
          {...field('when')}
        />
      )}
      {tags && (
        <div className="col-span-2">
          <PickMany
            label="Only if all of these are true"
            options={perkOptions(tags)}
            {...field('on')}
          />
        </div>
      )}
    </div>
  );
}

export function PerkFields({ value: perks, onChange }: Bound<Perk[]>) {
  const [added, setAdded] = useState(-1);
  function add() {
    setAdded(perks.length);
    onChange([...perks, perkOf('evasion')]);
  }
  return (
    <div className="space-y-2">
      {perks.map((perk, at) => (
        <Disclosure
          key={at}
          summary={describePerk(perk)}
          startsOpen={at === added}
          className="rounded-xl border border-line px-3"
        >
          <OnePerk value={perk} onChange={(next) => onChange(perks.with(at, next))} />
          <Button look="danger" icon={Trash2} onClick={() => onChange(perks.toSpliced(at, 1))}>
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
