import type { GmStep } from '@/rules/daggerheart/abilities/ability';
import { statBlocks } from '@/rules/daggerheart/content/bestiary';
import { COUNTDOWN_KINDS } from '@/rules/daggerheart/gm/countdown-kinds';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, bind, orElse, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { LOOP_OPTIONS } from '../../wording';
import { AmountFields, TagsField } from './AmountFields';

function OwnFields({ value: step, onChange }: Bound<GmStep>) {
  const change = <Kind extends GmStep>(value: Kind) => bind({ value, onChange });
  switch (step.does) {
    case 'summon':
      return (
        <>
          <TextField
            label="Adversary"
            className="col-span-full"
            suggestions={statBlocks().map(({ name }) => name)}
            {...change(step)('name')}
          />
          <Chip {...asChip(orElse(change(step)('isSpotlit'), false))}>Spotlit at once</Chip>
          <Chip {...asChip(orElse(change(step)('isReplacing'), false))}>In its place</Chip>
        </>
      );
    case 'countdown':
      return (
        <>
          <Select label="Kind" options={COUNTDOWN_KINDS} {...change(step)('kind')} />
          <Select
            label="At 0 it"
            options={LOOP_OPTIONS}
            {...orElse(change(step)('loop'), 'once')}
          />
          <TagsField {...orElse(change(step)('on'), [])} />
        </>
      );
    case 'spotlight':
      return (
        <>
          <Chip {...asChip(orElse(change(step)('isHalved'), false))}>For half damage</Chip>
          <Chip {...asChip(orElse(change(step)('isOwn'), false))}>Itself, again</Chip>
        </>
      );
    case 'tick':
      return null;
  }
}

export function GmStepFields(step: Bound<GmStep>) {
  return (
    <>
      <OwnFields {...step} />
      <AmountFields {...bind(step)('amount')} />
    </>
  );
}
