import { Act } from '@/games/shared/acting';
import { ListFields } from '@/games/shared/sheet/ListPanel';
import type { SheetId } from '@/rules/core/ids';
import { capitalise, dotted } from '@/rules/core/words';
import { MAX_SLOTS } from '@/rules/daggerheart/character/character';
import {
  foeFeatureList,
  type Adversary,
  type AdversaryValues,
  type FoeFeature,
} from '@/rules/daggerheart/gm/adversary';
import type { Environment } from '@/rules/daggerheart/gm/environment';
import { playFoeFeature } from '@/rules/daggerheart/gm/gm-moves';
import { MAX_FEAR } from '@/rules/daggerheart/gm/table';
import { Prose } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { Select, TextArea } from '@/widgets/forms/fields';
import { NumberField } from '@/widgets/forms/ParsedField';
import { DiceText } from '../DiceText';

const costOf = ({ fearCost, stressCost }: FoeFeature) =>
  dotted(fearCost > 0 && `${fearCost} Fear`, stressCost > 0 && `${stressCost} Stress`);

interface FoeWordsProps {
  owner: Pick<AdversaryValues, 'text' | 'features'>;
  /** Who rolls the dice in them. */
  actor?: SheetId;
}

export function FoeWords({ owner: { text, features }, actor }: FoeWordsProps) {
  return (
    <>
      <Prose>{text}</Prose>
      {features.map(({ id, name, kind, text: words }) => (
        <div key={id}>
          <p className="text-sm font-semibold">
            <bdi>{name}</bdi> <span className="caption">{capitalise(kind)}</span>
          </p>
          <DiceText actor={actor} name={name}>
            {words}
          </DiceText>
        </div>
      ))}
    </>
  );
}

/** One tap pays for each.  If it attacks, its roll is then under Attack. */
export function CostlyFeatures({ owner }: { owner: Adversary | Environment }) {
  return owner.features.filter(costOf).map((feature) => (
    <Act
      key={feature.id}
      className="grow text-violet"
      action={playFoeFeature(owner.id, feature.id)}
    >
      <span>
        {feature.name} <span className="text-xs font-medium text-soft">{costOf(feature)}</span>
      </span>
    </Act>
  ));
}

export function FoeFeatureFields(features: Bound<FoeFeature[]>) {
  return (
    <ListFields noun="feature" list={foeFeatureList} detail={costOf} {...features}>
      {(field) => (
        <>
          <TextArea label="Text" {...field('text')} />
          <div className="grid grid-cols-3 gap-2">
            <Select label="Kind" options={['passive', 'action', 'reaction']} {...field('kind')} />
            <NumberField label="Fear cost" min={0} max={MAX_FEAR} {...field('fearCost')} />
            <NumberField label="Stress cost" min={0} max={MAX_SLOTS} {...field('stressCost')} />
          </div>
        </>
      )}
    </ListFields>
  );
}
