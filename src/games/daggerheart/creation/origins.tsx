import { clsx } from 'clsx';
import type { Named } from '@/rules/core/sheet/schema';
import { capitalise, dotted, listed, searchKey } from '@/rules/core/words';
import type { Built, Creation } from '@/rules/daggerheart/catalogue/creation';
import type { Catalogue } from '@/rules/daggerheart/catalogue/records';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { CARD_CLASS, Panel } from '@/widgets/layout/Panel';
import { FeatureNotes } from '../FeatureWords';

export interface StepProps extends Bound<Creation> {
  catalogue: Catalogue;
  built: Built;
}

interface NamePickerProps extends Bound<string> {
  label: string;
  records: readonly Named[];
}

function NamePicker({ label, records, value, onChange }: NamePickerProps) {
  return (
    <ChipRow label={label}>
      {records.map(({ id, name }) => (
        <Chip
          key={id}
          className="grow"
          on={id === searchKey(value)}
          onChange={() => id !== searchKey(value) && onChange(name)}
        >
          {name}
        </Chip>
      ))}
    </ChipRow>
  );
}

export function ClassStep({
  catalogue,
  built: { taken, subclasses, subclass },
  value,
  onChange,
}: StepProps) {
  // What the old class suggested, or allowed, goes with it.
  const unchosen = { traits: null, primary: null, secondary: null, armor: null, cards: null };
  const features = [
    ...taken.features,
    ...(taken.hopeFeature ? [taken.hopeFeature] : []),
    ...(subclass?.foundation ?? []),
  ];
  return (
    <>
      <NamePicker
        label="Class"
        records={catalogue.class}
        value={taken.name}
        onChange={(className) =>
          onChange({ ...value, ...unchosen, className, subclass: null, classItem: null })
        }
      />
      <NamePicker
        label="Subclass"
        records={subclasses}
        value={subclass?.name ?? ''}
        onChange={(name) => onChange({ ...value, subclass: name })}
      />
      <Panel title={dotted(taken.name, listed(taken.domains))}>
        {subclass?.spellcast && <Hint>Casts with {capitalise(subclass.spellcast)}.</Hint>}
        <FeatureNotes features={features} />
        {!taken.hopeFeature && (
          <Hint>
            Tableside has only some of this class’s features. Import a pack that has the rest, or
            add them on the sheet.
          </Hint>
        )}
      </Panel>
    </>
  );
}

export function HeritageStep({ catalogue, built, ...choices }: StepProps) {
  const field = bind(choices);
  const names = (records: readonly Named[]) => [
    null,
    ...records.map(({ name }) => ({ id: name, label: name })),
  ];
  const { ancestry, secondAncestry, community, transformation } = choices.value;
  const sources = [ancestry, secondAncestry, community, transformation];
  return (
    <>
      <NamePicker label="Ancestry" records={catalogue.ancestry} {...field('ancestry')} />
      <NamePicker label="Community" records={catalogue.community} {...field('community')} />
      <Disclosure
        summary="Mixed ancestry, or one that is not listed"
        startsOpen={secondAncestry !== null}
        className={clsx(CARD_CLASS, 'px-3')}
      >
        <Select
          label={`Keep ${ancestry}’s first feature, and take the second from`}
          options={names(catalogue.ancestry)}
          {...field('secondAncestry')}
        />
        <div className="grid grid-cols-2 gap-2">
          <TextField label="Ancestry name" {...field('ancestry')} />
          <TextField label="Community name" {...field('community')} />
        </div>
        {catalogue.transformation.length > 0 && (
          <Select
            label="Transformation"
            options={names(catalogue.transformation)}
            {...field('transformation')}
          />
        )}
      </Disclosure>
      <Panel title={dotted(built.pc.ancestry, community)}>
        <FeatureNotes
          features={built.pc.features.filter(({ source }) => sources.includes(source))}
        />
      </Panel>
    </>
  );
}
