import { sameData } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import type { Character } from '@/rules/daggerheart/character/character';
import { traitOf } from '@/rules/daggerheart/character/derived';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { withSource } from '@/rules/daggerheart/roll/definition';
import type { Setup } from '@/rules/daggerheart/roll/roll-plan';
import { offersOf, type Offer, type Source } from '@/rules/daggerheart/roll/roll-source';
import { Chip } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';

export function SourcePicker({ pc, value: setup, onChange }: Bound<Setup> & { pc: Character }) {
  const chosen = setup.source;
  const isChosen = (source: Source) =>
    sameData(source, chosen) || (source.type === 'unarmed' && chosen.type === 'unarmed');

  const choose = (offer: Omit<Offer, 'name'>) => onChange(withSource(setup, offer));

  return (
    <div role="group" aria-label="Roll with" className="space-y-1.5">
      <div className="grid grid-cols-3 gap-1.5">
        {TRAITS.map((trait) => {
          const source: Source = { type: 'trait', trait };
          return (
            <Chip
              key={trait}
              detail={signed(traitOf(pc, trait).value)}
              className="flex-wrap"
              on={isChosen(source)}
              onChange={() => choose({ source })}
            >
              {capitalise(trait)}
            </Chip>
          );
        })}
      </div>
      {!setup.reaction && (
        <div className="flex flex-wrap gap-1.5 *:grow">
          {offersOf(pc).map((offer) => (
            <Chip
              key={JSON.stringify(offer.source)}
              on={isChosen(offer.source)}
              onChange={() => choose(offer)}
            >
              {offer.name}
            </Chip>
          ))}
        </div>
      )}
      {chosen.type === 'unarmed' && (
        <Select
          label="Trait: Strength or Finesse, unless the GM allows another"
          options={TRAITS}
          value={chosen.trait}
          onChange={(trait) => choose({ source: { type: 'unarmed', trait } })}
        />
      )}
    </div>
  );
}
