import type { SheetId } from '@/rules/core/ids';
import { useBound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { RollForm } from './RollForm';
import type { RollKit } from './RollScreen';

interface InlineRollProps<Setup, Mode extends string, Form> {
  kit: RollKit<Setup, Mode, Form>;
  id: SheetId;
  /** A mode to suggest a setup for, or the setup itself. */
  start: { mode: Mode } | { setup: Setup };
  hasModes?: boolean;
  onRolled: () => void;
}

/** A roll that is set up in a panel, such as a foe's on its card. */
export function InlineRoll<Setup, Mode extends string, Form>({
  kit,
  id,
  start,
  hasModes,
  onRolled,
}: InlineRollProps<Setup, Mode, Form>) {
  const { definition, useRollDraft } = kit;
  const { suggest, finish } = useRollDraft(id);
  const setup = useBound('setup' in start ? start.setup : suggest(start.mode));
  function done(rolled: Setup) {
    finish(rolled);
    onRolled();
  }
  return (
    <>
      {hasModes && (
        <Segments
          label="Kind of roll"
          hideLabel
          options={definition.modes}
          value={definition.modeOf(setup.value)}
          onChange={(mode) => setup.onChange(suggest(mode))}
        />
      )}
      <RollForm kit={kit} id={id} inline {...setup} onRolled={done} />
    </>
  );
}
