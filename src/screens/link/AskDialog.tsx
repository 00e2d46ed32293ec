import type { Game, Linking } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { SendHarm } from '@/games/shared/attempt/SendHarm';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { PutAside } from '@/games/shared/link/Prompt';
import { FreeRoll } from '@/games/shared/roll/FreeRoll';
import type { Target } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import { ask, requestsAt } from '@/rules/core/link/requests';
import { nameOf, privateLog } from '@/rules/core/sheet/sheet';
import { capitalise, listed } from '@/rules/core/words';
import type { Link } from '@/stores/links';
import { useGameState, useParty } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { Dialog } from '@/widgets/layout/Dialog';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';

function Unanswered({ link: { table } }: { link: Link }) {
  const gameState = useGameState();
  return requestsAt(gameState, table)
    .filter(({ kind }) => kind === 'roll')
    .map((request) => (
      <ListRow
        key={request.id}
        name={`Waiting for ${nameOf(gameState.sheets.get(request.to))}`}
        detail={capitalise(request.what)}
      >
        <PutAside table={table} request={request} />
      </ListRow>
    ));
}

interface AskProps {
  linking: Linking;
  table: SheetId;

  targets: Target[];
  device: string;
  onDone: () => void;
}

function CallForm({ linking, table, targets, device, onDone }: AskProps) {
  const { judge, hindrance } = linking;
  const calls = linking.calls(useGameState(), table);
  const amount = useBound(0);
  const names = listed(targets.map(({ name }) => name));
  const call = useBound(calls[0] ?? '');
  const secret = useBound<number | null>(null);
  const called = targets.map(({ id: to }) => ({
    kind: 'roll',
    what: call.value,
    amount: amount.value,
    to,
    endsOnRollBy: to,
    from: 'The GM',
    device,
  }));
  const action = ask(
    table,
    `Called on ${names} for ${capitalise(call.value)}`,
    called,
    secret.value,
  );
  return (
    <ActForm action={action} submit="Call for the roll" onDone={onDone}>
      <div className="flex gap-2 *:flex-1">
        <Select label="Roll" options={calls} {...call} />
        {hindrance && <Stepper label={hindrance} min={0} max={6} {...amount} />}
        {judge && (
          <OptionalNumberField
            label="Secret number to beat"
            placeholder="None"
            min={0}
            max={99}
            {...secret}
          />
        )}
      </div>
    </ActForm>
  );
}

const ASKS = [
  { id: 'roll', label: 'Call for a roll' },
  { id: 'harm', label: 'Send damage' },
] as const;

interface AskDialogProps {
  game: Game;
  link: Link;
  onClose: () => void;
}

export function AskDialog({ game, link, onClose }: AskDialogProps) {
  const party = useParty(link.table);
  const kind = useBound<'roll' | 'harm'>('roll');
  const asked = useBound<Target[]>([]);
  const candidates = party.map((sheet) => ({ id: sheet.id, name: nameOf(sheet) }));
  return (
    <Dialog title="Call or send" onClose={onClose}>
      <div className="mb-2.5 space-y-2.5">
        <Segments label="What" hideLabel options={ASKS} {...kind} />
        <TargetChips label="Who" candidates={candidates} everyone={candidates} {...asked} />
      </div>
      {kind.value === 'roll' ? (
        <CallForm
          linking={game.linking}
          table={link.table}
          targets={asked.value}
          device={link.device}
          onDone={onClose}
        />
      ) : (
        <SendHarm
          harms={game.linking.harms}
          source={link.table}
          targets={asked.value}
          submit="Send it"
          onDone={onClose}
        />
      )}
      <Unanswered link={link} />
      <Disclosure summary="A roll hidden from the players">
        <FreeRoll id={privateLog(link.table)} inline onRolled={onClose} />
      </Disclosure>
    </Dialog>
  );
}
