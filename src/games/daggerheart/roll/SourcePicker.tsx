import { sameData } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { callsOf, formatCall } from '@/rules/daggerheart/abilities/feature-text';
import { featuresOf } from '@/rules/daggerheart/abilities/in-play';
import type { Character } from '@/rules/daggerheart/character/character';
import { traitOf } from '@/rules/daggerheart/character/derived';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import type { Setup } from '@/rules/daggerheart/roll/roll-plan';
import { unarmedTrait, type Source } from '@/rules/daggerheart/roll/roll-source';
import { Chip } from '@/widgets/buttons/Chip';
import type { Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';

interface Offer {
  name: string;
  source: Source;
  difficulty?: number | null;
}

function offersOf(pc: Character): Offer[] {
  const weapons = pc.weapons
    .filter(({ equipped }) => equipped)
    .map(({ id, name }): Offer => ({ name, source: { type: 'weapon', id } }));
  const features = featuresOf(pc).flatMap((feature) =>
    callsOf(feature).map((call, index, calls): Offer => ({
      name: call.name ?? (calls.length > 1 ? `${feature.name}: ${formatCall(call)}` : feature.name),
      source: { type: 'feature', id: feature.id, call: index },
      difficulty: call.difficulty,
    })),
  );
  return [
    ...weapons,
    { name: 'Unarmed', source: { type: 'unarmed', trait: unarmedTrait(pc) } },
    ...features,
  ];
}

export function SourcePicker({ pc, value: setup, onChange }: Bound<Setup> & { pc: Character }) {
  const chosen = setup.source;
  const isChosen = (source: Source) =>
    sameData(source, chosen) || (source.type === 'unarmed' && chosen.type === 'unarmed');

  function choose({ source, difficulty }: Omit<Offer, 'name'>) {
    // A feature's own Difficulty comes and goes with it.
    const kept = chosen.type === 'feature' ? [] : setup.aim.difficulties.slice(0, 1);
    const foes = source.type === 'trait' ? [] : setup.aim.foes;
    onChange({
      ...setup,
      source,
      aim: { ...setup.aim, foes, difficulties: difficulty ? [difficulty] : kept },
    });
  }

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
