import { Heart } from 'lucide';
import { Defences } from '@/games/shared/sheet/Defences';
import { recordOf } from '@/rules/core/collections';
import { plain, times } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { STAT_NAMES } from '@/rules/daggerheart/abilities/wording/terms';
import type { Character } from '@/rules/daggerheart/character/character';
import { statOf, traitOf } from '@/rules/daggerheart/character/derived';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { StatTile } from '@/widgets/buttons/Tile';
import { Glyph } from '@/widgets/display/Glyph';

const SHOWN = ['evasion', 'major', 'severe', 'proficiency'] as const;
const EXPLAINED = ['armor', 'hp', 'stress'] as const;

/** The least damage that reaches a step, and a heart for each HP that it marks. */
function Step({ from, hearts }: { from: number; hearts: number }) {
  return (
    <span className="flex items-center gap-1">
      {plain(from)}
      <span className="flex w-min flex-col -space-y-0.5 text-red">
        {times(hearts, (at) => (
          <Glyph key={at} icon={Heart} className="size-2.5 fill-current" />
        ))}
      </span>
    </span>
  );
}

/** Evasion, the thresholds as one bar of three steps, and Proficiency. */
export function Guard({ pc }: { pc: Character }) {
  const stats = recordOf([...SHOWN, ...EXPLAINED], (stat) => statOf(pc, stat));
  const named = (some: readonly (keyof typeof stats)[]) =>
    Object.fromEntries(some.map((stat) => [STAT_NAMES[stat], stats[stat]]));
  const changedTraits = TRAITS.map(
    (trait) => [capitalise(trait), traitOf(pc, trait)] as const,
  ).filter(([, { sources }]) => sources.length > 1);
  const steps = [
    { name: 'Minor', from: 1 },
    { name: STAT_NAMES.major, from: stats.major.value },
    { name: STAT_NAMES.severe, from: stats.severe.value },
  ];
  return (
    <Defences
      id={pc.id}
      numbers={named(SHOWN)}
      more={{ ...named(EXPLAINED), ...Object.fromEntries(changedTraits) }}
    >
      {(showSources) => (
        <>
          <StatTile
            name={STAT_NAMES.evasion}
            figure={plain(stats.evasion.value)}
            onClick={showSources}
          />
          <div role="group" aria-label="Damage thresholds" className="thresholds">
            {steps.map(({ name, from }, at) => (
              <StatTile
                key={name}
                name={name}
                figure={<Step from={from} hearts={at + 1} />}
                onClick={showSources}
              />
            ))}
          </div>
          <StatTile
            name={STAT_NAMES.proficiency}
            figure={plain(stats.proficiency.value)}
            onClick={showSources}
          />
        </>
      )}
    </Defences>
  );
}
