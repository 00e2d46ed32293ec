import { useCallback, useReducer, type ComponentType } from 'react';
import { memberOf } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollDefinition } from '@/rules/core/roll/definition';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { useLatestRolls } from '@/stores/history';
import { Segments } from '@/widgets/forms/Segments';
import { LaggingFields } from '../later';
import { FreeRoll } from './FreeRoll';
import { useGathering } from './gathering';
import { NextSteps, type StepsKit } from './NextSteps';
import { useIsBuilding, type UseRollDraft } from './roll-draft';
import { RollForm, type FormKit } from './RollForm';
import { RollLayout, ROLLS_SHOWN } from './RollLayout';

/** A kind of roll that is not set up with the game's fields. */
interface OtherMode {
  id: string;
  label: string;
  Form: ComponentType<{ id: SheetId; onRolled: () => void }>;
}

/** All that a game adds to its roll's definition, for the screens. */
export interface RollKit<Setup, Mode extends string, Form = never>
  extends FormKit<Setup>, StepsKit<Form> {
  definition: RollDefinition<Setup, Mode, Form>;
  useRollDraft: UseRollDraft<Setup, Mode>;
  otherModes?: readonly OtherMode[];

  /** For a roll that gathers several characters' dice. It takes the builder's place. */
  team?: {
    isIn: (roll: RollRecord, id: SheetId) => boolean;
    Turn: ComponentType<{ id: SheetId; thread: Thread }>;
  };
}

const FREE: OtherMode = { id: 'free', label: 'Free', Form: FreeRoll };

interface RollScreenProps<Setup, Mode extends string, Form> {
  kit: RollKit<Setup, Mode, Form>;
  id: SheetId;
}

function Builder<Setup, Mode extends string, Form>({
  kit,
  id,
}: RollScreenProps<Setup, Mode, Form>) {
  const { definition, useRollDraft } = kit;
  const draft = useRollDraft(id);
  const others = [...(kit.otherModes ?? []), FREE];
  const other = others.find((mode) => mode.id === draft.otherMode);
  const [edits, countEdit] = useReducer((count: number) => count + 1, 0);

  function change(setup: Setup) {
    countEdit();
    draft.change(setup);
  }

  function changeMode(chosen: string) {
    countEdit();
    const mode = memberOf(definition.modes, chosen);
    if (mode) draft.change(draft.suggest(mode, draft.setup));
    else draft.switchTo(chosen);
  }

  // An edit shows at once. The reset after a roll waits for the result to be painted.
  return (
    <LaggingFields scope={edits}>
      <Segments<string>
        label="Kind of roll"
        hideLabel
        options={[...definition.modes, ...others]}
        value={other?.id ?? definition.modeOf(draft.setup)}
        onChange={changeMode}
      />
      {other ? (
        <other.Form id={id} onRolled={() => draft.finishOther(other === FREE ? FREE.id : null)} />
      ) : (
        <RollForm kit={kit} id={id} value={draft.setup} onChange={change} onRolled={draft.finish} />
      )}
    </LaggingFields>
  );
}

/** A character's Roll tab in any game: the latest result with its next steps, and the builder. */
export function RollScreen<Setup, Mode extends string, Form extends { type: string }>({
  kit,
  id,
}: RollScreenProps<Setup, Mode, Form>) {
  const { team } = kit;
  const isBuilding = useIsBuilding(id);
  const threads = useLatestRolls(id, ROLLS_SHOWN);
  const gathering = useGathering((roll) => team?.isIn(roll, id) ?? false);
  const steps = useCallback(
    (roll: RollRecord, thread: Thread) => <NextSteps kit={kit} roll={roll} thread={thread} />,
    [kit],
  );
  if (!threads) return null;

  return (
    <RollLayout
      threads={
        gathering ? [gathering, ...threads.filter((each) => each.id !== gathering.id)] : threads
      }
      isBuilding={isBuilding}
      steps={steps}
    >
      {gathering && team ? <team.Turn id={id} thread={gathering} /> : <Builder kit={kit} id={id} />}
    </RollLayout>
  );
}
