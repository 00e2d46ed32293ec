import { clsx } from 'clsx';
import { Diamond, X } from 'lucide';
import { useAllies } from '@/games/shared/allies';
import type { SheetId } from '@/rules/core/ids';
import { plural, times } from '@/rules/core/numbers';
import { rulingsAt } from '@/rules/core/table/rulings';
import type { Design } from '@/rules/witchgates/character/benefits';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { CRAFT_ESOTERICS, trackOfDesign } from '@/rules/witchgates/check/craft';
import type { GoalOf } from '@/rules/witchgates/check/goal';
import { useGameState } from '@/stores/sheets';
import { Glyph } from '@/widgets/display/Glyph';
import { bind, type Bound } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { PickMany } from '@/widgets/forms/pickers';
import { DesignFields } from '../DesignFields';

const ELSEWHERE = 'elsewhere';

export function CraftFields({ pc, ...craft }: Bound<GoalOf<'craft'>> & { pc: Character }) {
  const field = bind(craft);
  const design = bind(field('design'));
  const { recipient, absentRecipient } = craft.value;
  const recipients = [
    { id: null, label: pc.name },
    ...byName(useAllies(characters, pc)),
    { id: ELSEWHERE, label: 'Someone whose sheet is not here' },
  ] as const;

  function changeRecipient(id: SheetId | typeof ELSEWHERE | null) {
    const isAbsent = id === ELSEWHERE;
    craft.onChange({
      ...craft.value,
      recipient: isAbsent ? null : id,
      absentRecipient: isAbsent ? '' : null,
    });
  }

  return (
    <>
      <PickMany
        label={`Spend ${CRAFT_ESOTERICS} esoterics`}
        options={byName(pc.esoterics)}
        {...field('esoterics')}
      />
      <DesignFields priced {...field('design')} />
      <div className="flex flex-wrap gap-2 *:grow *:basis-2/5">
        <TextField label="Call it" {...design('name')} />
        <Select
          label="For"
          options={recipients}
          value={absentRecipient === null ? recipient : ELSEWHERE}
          onChange={changeRecipient}
        />
        {absentRecipient !== null && (
          <TextField
            label="Their name"
            value={absentRecipient}
            onChange={field('absentRecipient').onChange}
          />
        )}
        <TextField label="What it does, and when" {...design('text')} />
      </div>
    </>
  );
}

/** The track that the merit would have, with the boxes that its benefits took struck out. */
export function CraftedTrack({ pc, design }: { pc: Character; design: Design }) {
  const { base, boxes: left } = trackOfDesign(design, rulingsAt(useGameState(), pc.id));
  return (
    <p
      aria-live="polite"
      className={clsx('flex items-center gap-1', left < 1 ? 'text-red' : 'text-teal')}
    >
      {times(base, (at) =>
        at < left ? (
          <Glyph key={at} icon={Diamond} className="size-6" />
        ) : (
          <Glyph key={at} icon={X} className="size-6 p-1 text-soft" />
        ),
      )}
      <span className="ml-1 font-display text-lg">
        {left < 1 ? 'No box left' : plural(left, 'use')}
      </span>
    </p>
  );
}
