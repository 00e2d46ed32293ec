import { Act } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { useAllies } from '@/games/shared/allies';
import { removeItem } from '@/rules/core/action/by-hand';
import type { Named } from '@/rules/core/sheet/schema';
import { capitalise } from '@/rules/core/words';
import { characters, type Character } from '@/rules/witchgates/character/character';
import { addFind, FIND_NOUNS, handOver, type Find } from '@/rules/witchgates/character/esoterics';
import { speakLostWord } from '@/rules/witchgates/gm/aspects';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { StepRow } from '@/widgets/rolls/StepRow';

interface FindsProps {
  pc: Character;
  list: Find;
}

function Uses({ pc, list, item, onDone }: FindsProps & { item: Named; onDone: () => void }) {
  const allies = useAllies(characters, pc);
  return (
    <>
      {list === 'lostWords' && (
        <AddByName
          label="Spend it on a related scene aspect"
          noun="aspect"
          add={(name) => speakLostWord(pc.id, item.id, name)}
          onAdded={onDone}
        />
      )}
      <Act
        look="primary"
        className="w-full"
        action={removeItem(pc.id, item.id, 'Spent')}
        onDone={onDone}
      >
        Spend it on a brief effect, or as payment
      </Act>
      <StepRow>
        {allies.map((ally) => (
          <Act key={ally.id} action={handOver(pc.id, list, item.id, ally.id)} onDone={onDone}>
            Give to {ally.name}
          </Act>
        ))}
      </StepRow>
    </>
  );
}

export function Finds({ pc, list }: FindsProps) {
  const noun = FIND_NOUNS[list];
  return (
    <AddPanel
      title={`${capitalise(noun)}s`}
      noun={noun}
      empty={pc[list].length === 0 && 'None. Acquire some, or add one that turned up in play.'}
      form={() => (
        <AddByName
          label={capitalise(noun)}
          noun={noun}
          autoFocus
          add={(name) => addFind(pc.id, list, name)}
        />
      )}
    >
      <div className="flex flex-wrap items-end gap-2.5 empty:hidden">
        {pc[list].map((item) => (
          <DialogButton
            key={item.id}
            title={item.name}
            look="object"
            text={<span>{item.name}</span>}
            className={list === 'esoterics' ? 'jar' : 'scrap'}
          >
            {(close) => <Uses pc={pc} list={list} item={item} onDone={close} />}
          </DialogButton>
        ))}
      </div>
    </AddPanel>
  );
}
