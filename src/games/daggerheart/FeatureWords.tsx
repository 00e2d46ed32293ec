import type { SheetId } from '@/rules/core/ids';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { played, type InPlay, type Playable } from '@/rules/daggerheart/abilities/played';
import { linesOf, type Line } from '@/rules/daggerheart/abilities/wording/abilities';
import { ListRow } from '@/widgets/layout/ListRow';
import { DiceText } from './DiceText';
import { formatFirstCosts } from './wording';

export function Lines({ lines }: { lines: readonly Line[] }) {
  return lines.map(({ name, text, isByHand }, at) => (
    <p key={at} dir="auto" className="text-sm text-soft">
      {isByHand && <strong className="font-semibold text-amber">By hand: </strong>}
      {name && <strong className="font-semibold text-ink">{name}: </strong>}
      {text}
    </p>
  ));
}

/** What a feature does, with its text if that has been typed or imported. */
export function FeatureWords({ feature, actor }: { feature: InPlay; actor?: SheetId }) {
  const { name, text, abilities = [] } = feature;
  const isPaid = abilities.some(
    ({ cost, successCost, spend }) => formatPrice(cost) !== '' || (successCost ?? spend),
  );
  return (
    <>
      <Lines lines={linesOf(feature)} />
      {text && (
        <div className="border-l-2 border-line pl-2">
          <DiceText name={name} actor={actor} isPaid={isPaid}>
            {text}
          </DiceText>
        </div>
      )}
    </>
  );
}

export function FeatureNotes({ features }: { features: readonly Playable[] }) {
  return features.map((feature) => (
    <div key={feature.id}>
      <ListRow name={feature.name} detail={formatFirstCosts(feature)} />
      <FeatureWords feature={played(feature)} />
    </div>
  ));
}
