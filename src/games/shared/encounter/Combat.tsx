import { useState, type ReactNode } from 'react';
import type { SheetId } from '@/rules/core/ids';
import { plain } from '@/rules/core/numbers';
import { addGuest, setInitiative, type Combat } from '@/rules/core/table/combat';
import type { Turn, Turns } from '@/rules/core/table/turns';
import { capitalise } from '@/rules/core/words';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Hint } from '@/widgets/display/text';
import { Act, RemoveItem } from '../acting';
import { NumberForm } from '../NumberButton';
import { Glance } from './Glance';
import { GuestsPanel } from './GuestsPanel';
import { RoundBar } from './RoundBar';

interface CombatProps {
  turns: Turns;
  combat: Combat;
}

export function CombatBar({ turns, combat, children }: CombatProps & { children?: ReactNode }) {
  const gameState = useGameState();
  const { id, turn } = combat;
  const isSolo = gameState.sheets.get(id)?.kind !== 'table';
  const [first, later] = isSolo ? ['Start my turn', 'End my turn'] : ['First turn', 'Next turn'];
  return (
    <RoundBar
      combat={combat}
      noun="combat"
      acting={turns.order(gameState, combat).find((each) => each.id === turn?.id)?.name}
      start={{ action: turns.start(id) }}
      next={{ action: turns.nextTurn(id), label: turn ? later : first }}
      end={turns.end(id)}
    >
      {children}
    </RoundBar>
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
  const kind = useGameState().sheets.get(id)?.kind;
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
  const order = props.turns.order(useGameState(), props.combat);
  const isPlayerDevice = useIsPlayerDevice(props.combat.id);
  return (
    <GuestsPanel
      title={`${capitalise(props.word)} order`}
      add={(name) => addGuest(props.combat.id, name)}
      isEmpty={order.length === 0}
    >
      <ol>
        {order.map((turn) => (
          <TurnRow key={turn.id} turn={turn} {...props} />
        ))}
      </ol>
      {isPlayerDevice && <Hint>The GM’s foes act in between, and are not shown.</Hint>}
    </GuestsPanel>
  );
}
