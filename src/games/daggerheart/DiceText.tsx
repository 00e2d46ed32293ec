import type { Named } from '@/rules/core/schema';
import type { SheetId } from '@/rules/core/sheet';
import { rollWrittenDice } from '@/rules/daggerheart/damage-roll';
import type { Mechanics } from '@/rules/daggerheart/feature';
import { piecesOf } from '@/rules/daggerheart/feature-text';
import { useDispatch } from '@/stores/dispatch';
import { ListRow } from '@/widgets/ListRow';
import { Prose } from '@/widgets/Panel';
import { describePerk } from './perk-wording';
import { formatCosts } from './wording';

interface DiceTextProps {
  /** Who rolls. With nobody, the dice are only text. */
  actor?: SheetId;
  name: string;
  onRolled?: () => void;
  children: string;
}

/** A feature's words, in which any dice can be tapped to roll them. */
export function DiceText({ actor, name, onRolled, children }: DiceTextProps) {
  const dispatch = useDispatch();
  if (actor === undefined || children === '') return <Prose>{children}</Prose>;
  return (
    <p dir="auto" className="text-sm whitespace-pre-line text-soft">
      {piecesOf(children).map(({ text, dice }, at) =>
        dice ? (
          <button
            key={at}
            type="button"
            aria-label={`Roll ${text}, ${name}`}
            // A full-size target that does not push the lines apart.
            className="-my-3 min-h-11 min-w-11"
            onClick={async () =>
              (await dispatch(rollWrittenDice(actor, name, dice))) && onRolled?.()
            }
          >
            <span className="rounded-md tinted px-1.5 py-0.5 font-semibold text-accent">
              {text}
            </span>
          </button>
        ) : (
          text
        ),
      )}
    </p>
  );
}

/** What a feature does: in full if its text is here, and otherwise in short. */
export function FeatureWords({
  feature,
  ...rolling
}: { feature: Mechanics & Named } & Pick<DiceTextProps, 'actor' | 'onRolled'>) {
  const { name, text, reminder, perks } = feature;
  const figures = reminder === '' ? perks.map(describePerk).join('\n') : '';
  return (
    <>
      <DiceText name={name} {...rolling}>
        {text || reminder}
      </DiceText>
      {figures && <p className="text-xs whitespace-pre-line text-accent">{figures}</p>}
    </>
  );
}

export function FeatureNotes({ features }: { features: readonly (Mechanics & Named)[] }) {
  return features.map((feature) => (
    <div key={feature.id}>
      <ListRow name={feature.name} detail={formatCosts(feature)} />
      <FeatureWords feature={feature} />
    </div>
  ));
}
