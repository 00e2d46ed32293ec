import { HeartCrack, Tag, Wrench } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import type { Thread } from '@/rules/core/journal/thread';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { rowOf, type Character } from '@/rules/witchgates/character/character';
import { checks, outcomeOf } from '@/rules/witchgates/check/check';
import { trackOfDesign } from '@/rules/witchgates/check/craft';
import {
  applyExpertTool,
  aspectFromSpare,
  bringsTrouble,
  choicesOpen,
  choose,
  expertToolsFor,
  moveNotch,
} from '@/rules/witchgates/check/next-steps';
import { ATTRIBUTES } from '@/rules/witchgates/terms';
import { useDispatch } from '@/stores/dispatch';
import { useDependents } from '@/stores/history';
import { Hint } from '@/widgets/display/text';
import { Segments } from '@/widgets/forms/Segments';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { StepRow } from '@/widgets/rolls/StepRow';
import { HarmForm } from '../HarmForm';

interface StepsProps {
  pc: Character;
  roll: RollRecord;
}

function Choices({ roll }: { roll: RollRecord }) {
  const check = checks.parse(roll);
  const open = choicesOpen(check);
  const { goal } = check.state;
  const isLastBox = goal.type === 'craft' && trackOfDesign(goal.design, check.rulings).boxes === 1;
  return (
    <>
      {open.includes('word') && (
        <AddByName
          label="Add a descriptive word"
          noun="word"
          add={(word) => choose(roll, { type: 'word', word })}
        />
      )}
      {open.includes('drawback') && (
        <>
          <AddByName
            label="Make it with a drawback"
            noun="drawback"
            add={(text) => choose(roll, { type: 'drawback', text })}
          />
          <Act look="primary" className="w-full" action={choose(roll, { type: 'fewer-uses' })}>
            Or with fewer uses{isLastBox && ': it has only one, which it keeps'}
          </Act>
        </>
      )}
      {open.includes('salvage') && (
        <StepRow label="Salvage one esoteric">
          {check.state.spent.map(({ id, name }) => (
            <Act key={id} look="primary" action={choose(roll, { type: 'salvage', id })}>
              Salvage {name}
            </Act>
          ))}
        </StepRow>
      )}
    </>
  );
}

function NotchRow({ roll, thread }: { roll: RollRecord; thread: Thread }) {
  const dispatch = useDispatch();
  const marked = ATTRIBUTES.find((attribute) =>
    thread.changes.some(({ track, by = 0 }) => track === rowOf(attribute) && by > 0),
  );
  if (roll.stage !== 'settled') return null;
  if (!marked) return <Hint>Every notch is marked, so this one is lost.</Hint>;
  return (
    <Segments
      label="Mark the notch under"
      options={ATTRIBUTES}
      value={marked}
      onChange={(row) => dispatch(moveNotch(roll, row))}
    />
  );
}

export function Steps({ pc, roll, thread }: StepsProps & { thread: Thread }) {
  const check = checks.parse(roll);
  const { result, sparesLeft } = outcomeOf(check);

  const isHarmTaken = (useDependents(thread.id) ?? []).length > 0;
  return (
    <>
      <Choices roll={roll} />
      {result === 'miss' && <NotchRow roll={roll} thread={thread} />}
      <StepRow>
        {expertToolsFor(pc, check).map(({ id, name }) => (
          <Act key={id} icon={Wrench} action={applyExpertTool(roll, id)}>
            Make it a hit with {name}
          </Act>
        ))}
        {sparesLeft > 0 && (
          <DialogButton title="Scene aspect from a spare" text="Spend a spare" icon={Tag}>
            {(close) => (
              <AddByName
                label="Aspect"
                noun="aspect"
                autoFocus
                add={(name) => aspectFromSpare(roll, name)}
                onAdded={close}
              />
            )}
          </DialogButton>
        )}
        {bringsTrouble(check) && !isHarmTaken && (
          <DialogButton title="Take harm" look="quiet" icon={HeartCrack}>
            {(close) => <HarmForm id={pc.id} after={roll} onDone={close} />}
          </DialogButton>
        )}
      </StepRow>
    </>
  );
}
