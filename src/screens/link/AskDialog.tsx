import type { Game, Linking } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { PutAside } from '@/games/shared/link/Prompt';
import { FreeRoll } from '@/games/shared/roll/FreeRoll';
import type { SheetId } from '@/rules/core/ids';
import { ask, requestsAt, type GivenRequest } from '@/rules/core/link/requests';
import { nameOf, privateLog } from '@/rules/core/sheet/sheet';
import { capitalise, dotted, listed } from '@/rules/core/words';
import type { Link } from '@/stores/links';
import { useGameState, useParty } from '@/stores/sheets';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Segments } from '@/widgets/forms/Segments';
import { Dialog } from '@/widgets/layout/Dialog';
import { Disclosure } from '@/widgets/layout/Disclosure';
import { ListRow } from '@/widgets/layout/ListRow';

function Unanswered({ link: { table } }: { link: Link }) {
  const gameState = useGameState();
  return requestsAt(gameState, table)
    .filter(({ kind }) => kind === 'roll' || kind === 'harm')
    .map((request) => (
      <ListRow
        key={request.id}
        name={`Waiting for ${nameOf(gameState.sheets.get(request.to))}`}
        detail={dotted(capitalise(request.what), request.amount?.toString())}
      >
        <PutAside table={table} request={request} />
      </ListRow>
    ));
}

interface AskProps {
  linking: Linking;
  table: SheetId;
  /** Those who are asked, in words, and a request for each. */
  names: string;
  requests: (given: GivenRequest) => GivenRequest[];
  onDone: () => void;
}

function CallForm({ linking: { calls, judge }, table, names, requests, onDone }: AskProps) {
  const call = useBound(calls[0] ?? '');
  const secret = useBound<number | null>(null);
  const called = requests({ kind: 'roll', what: call.value }).map((each) => ({
    ...each,
    endsOnRollBy: each.to,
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

function SendForm({ linking: { harms }, table, names, requests, onDone }: AskProps) {
  const kind = useBound(harms.kinds[0] ?? '');
  const amount = useBound<number | null>(null);
  const sent = requests({ kind: 'harm', what: kind.value, amount: amount.value });
  const action = ask(table, `Sent ${harms.describe(kind.value, amount.value)} to ${names}`, sent);
  return (
    <ActForm action={action} submit="Send it" onDone={onDone}>
      <div className="flex gap-2 *:flex-1">
        <Select label="Kind" options={harms.kinds} {...kind} />
        {harms.amount && <OptionalNumberField label={harms.amount} min={0} max={999} {...amount} />}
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
  const asked = useBound<SheetId[]>([]);
  const AskForm = kind.value === 'roll' ? CallForm : SendForm;
  return (
    <Dialog title="Call or send" onClose={onClose}>
      <div className="mb-2.5 space-y-2.5">
        <Segments label="What" hideLabel options={ASKS} {...kind} />
        <PickMany
          label="Who"
          options={party.map((sheet) => ({ id: sheet.id, label: nameOf(sheet) }))}
          {...asked}
        />
      </div>
      <AskForm
        linking={game.linking}
        table={link.table}
        names={listed(party.filter(({ id }) => asked.value.includes(id)).map(nameOf))}
        requests={(given) =>
          asked.value.map((to) => ({ ...given, to, from: 'The GM', device: link.device }))
        }
        onDone={onClose}
      />
      <Unanswered link={link} />
      <Disclosure summary="A roll hidden from the players">
        <FreeRoll id={privateLog(link.table)} inline onRolled={onClose} />
      </Disclosure>
    </Dialog>
  );
}
