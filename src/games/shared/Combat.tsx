import { StepForward, Swords } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addGuest, setInitiative, type Combat } from '@/rules/core/combat';
import type { Placed } from '@/rules/core/define-sheet';
import { plain } from '@/rules/core/numbers';
import type { SheetId } from '@/rules/core/sheet';
import type { Turn, Turns } from '@/rules/core/turns';
import { capitalise } from '@/rules/core/words';
import { useIsGuest } from '@/stores/links';
import { useSheets } from '@/stores/sheets';
import { Button } from '@/widgets/Button';
import { Hint } from '@/widgets/Panel';
import { Act, RemoveItem } from './acting';
import { AddByName } from './AddByName';
import { AddPanel } from './AddPanel';
import { Glance } from './Glance';
import { GmOnly } from './GmOnly';
import { NumberForm } from './NumberStep';

interface CombatProps {
  turns: Turns;
  combat: Combat;
}

/** The round, whose turn it is, and the way on. */
export function CombatBar({ turns, combat, children }: CombatProps & { children?: ReactNode }) {
  const scene = useSheets();
  const { id, round, turn, encounter } = combat;
  const acting = turns.order(scene, combat).find((each) => each.id === turn?.id);
  const isSolo = scene.sheets.get(id)?.kind !== 'table';
  const soloStep = turn ? 'End my turn' : 'Start my turn';

  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <p className="min-w-0 flex-1 basis-24 font-display text-lg leading-tight">
        {encounter === null ? 'No combat is on' : `Round ${round}`}{' '}
        {acting && <bdi className="text-accent">{acting.name}</bdi>}
      </p>
      <GmOnly table={id}>
        {encounter === null ? (
          <>
            {' '}
            {children}
            <Act look="primary" icon={Swords} action={turns.start(id)}>
              Start combat
            </Act>
          </>
        ) : (
          <>
            <Act look="quiet" action={turns.end(id)}>
              End combat
            </Act>
            <Act look="primary" icon={StepForward} action={turns.nextTurn(id)}>
              {isSolo ? soloStep : turn ? 'Next turn' : 'First turn'}
            </Act>{' '}
          </>
        )}
      </GmOnly>{' '}
    </div>
  );
}

interface TurnOrderProps extends CombatProps {
  /** The game's word for initiative. */
  word: string;
  /** How someone on this device stands. */
  children: (id: SheetId) => ReactNode;
}

function TurnRow({ turns, combat, word, turn, children }: TurnOrderProps & { turn: Turn }) {
  const [isEditing, setEditing] = useState(false);
  const { id, name, initiative, isOut } = turn;
  const kind = useSheets().sheets.get(id)?.kind;
  const isOn = combat.encounter !== null;

  return (
    <li
      aria-current={combat.turn?.id === id}
      className="-mx-1.5 flex flex-wrap items-center gap-2 rounded-xl border border-transparent px-1.5 py-1 aria-[current=true]:border-accent"
    >
      {isOn && (
        <Button
          aria-label={`${capitalise(word)} of ${name}: ${initiative ?? 'none yet'}`}
          aria-expanded={isEditing}
          className="w-11 shrink-0 px-0!"
          onClick={() => setEditing(!isEditing)}
        >
          <span className="font-display text-lg">
            {initiative === null ? '?' : plain(initiative)}
          </span>
        </Button>
      )}
      <Glance pc={turn} isLinked={kind === 'character'} detail={isOut ? 'out' : undefined}>
        {kind && children(id)}
      </Glance>
      {!kind && <RemoveItem sheet={combat.id} item={turn} />}
      {kind && isOn && initiative === null && (
        <Act aria-label={`Roll ${word} for ${name}`} action={turns.join(id)}>
          Roll
        </Act>
      )}
      {isEditing && (
        <NumberForm
          label={capitalise(word)}
          act={(value) => setInitiative(combat.id, id, value, `${word} ${plain(value)}`)}
          onDone={() => setEditing(false)}
        />
      )}
    </li>
  );
}

export function TurnOrder(props: TurnOrderProps) {
  const order = props.turns.order(useSheets(), props.combat);
  const isGuest = useIsGuest(props.combat.id);
  return (
    <GuestsPanel
      title={`${capitalise(props.word)} order`}
      table={props.combat}
      isEmpty={order.length === 0}
    >
      <ol>
        {order.map((turn) => (
          <TurnRow key={turn.id} turn={turn} {...props} />
        ))}
      </ol>
      {isGuest && <Hint>The GM’s foes act in between, and are not shown.</Hint>}
    </GuestsPanel>
  );
}

interface GuestsPanelProps {
  title: string;
  table: Placed;
  isEmpty: boolean;
  children: ReactNode;
}

/** A list of the party, to which players who keep their own sheets can be added by name. */
export function GuestsPanel({ title, table, isEmpty, children }: GuestsPanelProps) {
  return (
    <AddPanel
      title={title}
      noun="player"
      empty={isEmpty && 'Add the players by name, or type their sheets in under Sheet.'}
      form={() => (
        <AddByName
          label="A character on a player’s own phone"
          noun="player"
          autoFocus
          add={(name) => addGuest(table, name)}
        />
      )}
    >
      {children}
    </AddPanel>
  );
}
