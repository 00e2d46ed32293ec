import type { Game } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { FreeRoll } from '@/games/shared/FreeRoll';
import { PutAside } from '@/games/shared/Prompt';
import { ask, requestsAt, type GivenRequest } from '@/rules/core/requests';
import { nameOf, privateLog, sheetsIn, type SheetId } from '@/rules/core/sheet';
import { capitalise, dotted, listed } from '@/rules/core/words';
import type { Link } from '@/stores/links';
import { useSheets } from '@/stores/sheets';
import { useFields } from '@/widgets/bind';
import { Dialog } from '@/widgets/Dialog';
import { Select } from '@/widgets/fields';
import { ListRow } from '@/widgets/ListRow';
import { Disclosure } from '@/widgets/Panel';
import { OptionalNumberField } from '@/widgets/ParsedField';
import { PickMany } from '@/widgets/pickers';
import { Segments } from '@/widgets/Segments';

function Unanswered({ link: { table } }: { link: Link }) {
  const scene = useSheets();
  return requestsAt(scene, table)
    .filter(({ kind }) => kind === 'roll' || kind === 'harm')
    .map((request) => (
      <ListRow
        key={request.id}
        name={`Waiting for ${nameOf(scene.sheets.get(request.to))}`}
        detail={dotted(capitalise(request.what), request.amount?.toString())}
      >
        <PutAside table={table} request={request} />
      </ListRow>
    ));
}

export function AskDialog({
  game: { linking },
  link,
  onClose,
}: {
  game: Game;
  link: Link;
  onClose: () => void;
}) {
  const party = sheetsIn(useSheets().sheets, link.table, 'character');
  const { calls, harms, judge } = linking;
  const [{ kind, to, call, harm, number }, field] = useFields<{
    kind: 'roll' | 'harm';
    to: SheetId[];
    call: string;
    harm: string;
    number: number | null;
  }>({
    kind: 'roll',
    to: [],
    call: calls[0] ?? '',
    harm: harms.kinds[0] ?? '',
    number: null,
  });
  const names = listed(party.filter(({ id }) => to.includes(id)).map(nameOf));
  const requests = (given: GivenRequest) =>
    to.map((id) => ({
      ...given,
      kind,
      to: id,
      endsOnRollBy: kind === 'roll' ? id : null,
      from: 'The GM',
      device: link.device,
    }));
  const action =
    kind === 'roll'
      ? ask(
          link.table,
          `Called on ${names} for ${capitalise(call)}`,
          requests({ what: call }),
          judge ? number : null,
        )
      : ask(
          link.table,
          `Sent ${harms.describe(harm, number)} to ${names}`,
          requests({ what: harm, amount: number }),
        );

  return (
    <Dialog title="Call or send" onClose={onClose}>
      <ActForm
        action={action}
        submit={kind === 'roll' ? 'Call for the roll' : 'Send it'}
        onDone={onClose}
      >
        <Segments
          label="What"
          hideLabel
          options={
            [
              { id: 'roll', label: 'Call for a roll' },
              { id: 'harm', label: 'Send damage' },
            ] as const
          }
          {...field('kind')}
        />
        <PickMany
          label="Who"
          options={party.map((sheet) => ({ id: sheet.id, label: nameOf(sheet) }))}
          {...field('to')}
        />
        <div className="flex gap-2 *:flex-1">
          {kind === 'roll' ? (
            <Select label="Roll" options={calls} {...field('call')} />
          ) : (
            <Select label="Kind" options={harms.kinds} {...field('harm')} />
          )}
          {kind === 'roll' && judge && (
            <OptionalNumberField
              label="Secret number to beat"
              placeholder="None"
              min={0}
              max={99}
              {...field('number')}
            />
          )}
          {kind === 'harm' && harms.amount && (
            <OptionalNumberField label={harms.amount} min={0} max={999} {...field('number')} />
          )}
        </div>
      </ActForm>
      <Unanswered link={link} />
      <Disclosure summary="A roll hidden from the players">
        <FreeRoll id={privateLog(link.table)} inline onRolled={onClose} />
      </Disclosure>
    </Dialog>
  );
}
