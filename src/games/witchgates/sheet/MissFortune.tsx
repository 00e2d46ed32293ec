import { HandHelping, Moon } from 'lucide';
import { Act, ActForm, ActTrack } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { capitalise } from '@/rules/core/words';
import { characters, rowOf, type Character } from '@/rules/witchgates/character/character';
import { isWorking } from '@/rules/witchgates/character/merits';
import {
  flashBack,
  fullestRows,
  lendNotch,
  notchesOf,
  totalNotches,
  type FlashbackCost,
} from '@/rules/witchgates/character/miss-fortune';
import { ATTRIBUTES, type Attribute } from '@/rules/witchgates/terms';
import { useIsRemote } from '@/stores/links';
import { Hint } from '@/widgets/display/text';
import type { TrackLook } from '@/widgets/display/Track';
import { useBound, useFields } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { Panel } from '@/widgets/layout/Panel';
import { StepRow } from '@/widgets/rolls/StepRow';
import { Tallies } from '../look/Tallies';

export const notchLook = (attribute: Attribute): TrackLook => ({
  name: `${capitalise(attribute)} miss-fortune`,
  icon: Moon,
  hue: 'text-violet',
  counts: 'points',
  Drawing: Tallies,
});

const rowsWithNotches = (pc: Character) =>
  ATTRIBUTES.filter((attribute) => notchesOf(pc, attribute).value > 0);

function LendForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const isRemote = useIsRemote(pc.log);
  const linked = useAllies(characters, pc).filter(({ id }) => isRemote(id));
  const [{ ally, row }, field] = useFields({
    ally: linked[0]?.id ?? '',
    row: fullestRows(pc, 1)[0] ?? ATTRIBUTES[0],
  });
  return (
    <ActForm action={lendNotch(pc.id, row, ally)} submit="Give them a die" onDone={onDone}>
      <Hint>For an ally on another phone. One on this device takes it in their roll builder.</Hint>
      {linked.length > 0 ? (
        <Select label="Ally" options={byName(linked)} {...field('ally')} />
      ) : (
        <TextField label="Ally" {...field('ally')} />
      )}
      <Segments label="Erase a notch under" options={ATTRIBUTES} {...field('row')} />
    </ActForm>
  );
}

export function MissFortune({ pc }: { pc: Character }) {
  return (
    <Panel title="Miss-fortune" className="print:hidden">
      {ATTRIBUTES.map((attribute) => (
        <ActTrack
          key={attribute}
          look={notchLook(attribute)}
          track={notchesOf(pc, attribute)}
          adjust={(by) => adjustTrack(characters, pc.id, rowOf(attribute), by)}
        />
      ))}
      <DialogButton title="Help an ally" icon={HandHelping} className="w-full">
        {(close) => <LendForm pc={pc} onDone={close} />}
      </DialogButton>
    </Panel>
  );
}

export function FlashbackForm({ pc, onDone }: { pc: Character; onDone: () => void }) {
  const what = useBound('');
  const paying = (cost: FlashbackCost) => ({ action: flashBack(pc.id, what.value, cost), onDone });
  return (
    <>
      <TextField label="What you did earlier" {...what} />
      <Hint>
        It must fit what is already known. The GM says whether it took effort, or a check.
      </Hint>
      <Act look="primary" className="w-full" {...paying('free')}>
        Simple, and free
      </Act>
      <StepRow
        label={
          totalNotches(pc) > 0 ? 'Or erase a miss-fortune' : 'You have no miss-fortune to erase'
        }
      >
        {rowsWithNotches(pc).map((notch) => (
          <Act key={notch} {...paying({ notch })}>
            {capitalise(notch)}
          </Act>
        ))}
      </StepRow>
      <StepRow label="Or mark a stress on a merit">
        {pc.merits.filter(isWorking).map(({ id, name }) => (
          <Act key={id} {...paying({ merit: id })}>
            {name}
          </Act>
        ))}
      </StepRow>
    </>
  );
}
