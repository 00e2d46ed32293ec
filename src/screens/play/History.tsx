import { clsx } from 'clsx';
import { EyeOff, Redo2, Undo2 } from 'lucide';
import { useState } from 'react';
import { playPath } from '@/games/shared/paths';
import { RulingsUsed } from '@/games/shared/roll/RulingsUsed';
import { groupBy } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { nameOf } from '@/rules/core/sheet/sheet';
import { redo, undo } from '@/rules/core/undo/undo';
import { lazyComponent } from '@/stores/chunk';
import { useDispatch } from '@/stores/dispatch';
import { useHistory } from '@/stores/history';
import { useIsPlayerDevice, useSayIn } from '@/stores/links';
import { useParty, useUnpaidThreads } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { formatDay } from '@/widgets/display/dates';
import { Badge } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';
import { CARD_CLASS } from '@/widgets/layout/Panel';
import { ThreadSummary } from '@/widgets/rolls/ThreadSummary';
import { CLASH_NOTE } from '@/widgets/rolls/wording';
import type { Place } from './place';
import { hidingFor } from './secrets';

function Row({ thread, isUnpaid }: { thread: Thread; isUnpaid: boolean }) {
  const dispatch = useDispatch();
  const { mayUndo } = useSayIn(thread);
  const button = thread.undone ? (
    <IconButton
      icon={Redo2}
      label={`Redo ${thread.title}`}
      onClick={() => dispatch(redo(thread))}
    />
  ) : (
    <IconButton
      icon={Undo2}
      label={`Undo ${thread.title}`}
      onClick={() => dispatch(undo(thread))}
    />
  );
  return (
    <li className="py-2.5 pr-1 pl-3">
      <ThreadSummary
        thread={thread}
        action={mayUndo && !thread.final && <span className="-my-2.5">{button}</span>}
      />
      <RulingsUsed thread={thread} />
      {isUnpaid && (
        <Badge hue="text-red">
          Spent twice: another device had already spent this, so it stopped at the limit
        </Badge>
      )}
      {thread.clashed && <Badge hue="text-red">{CLASH_NOTE}</Badge>}
    </li>
  );
}

function Timeline({ id, place }: { id: SheetId; place: Place }) {
  const unpaid = useUnpaidThreads();
  const { threads: all = [], showMore } = useHistory(id);
  const hides = hidingFor(place, 'history');
  const threads = all.filter((thread) => !hides?.(thread));
  return (
    <>
      {[...groupBy(threads, ({ time }) => formatDay(time))].map(([day, ofDay]) => (
        <section key={day} aria-label={day}>
          <h2 className="mb-1 caption">{day}</h2>
          <ol className={clsx(CARD_CLASS, 'divide-y divide-line')}>
            {ofDay.map((thread) => (
              <Row key={thread.id} thread={thread} isUnpaid={unpaid.includes(thread.id)} />
            ))}
          </ol>
        </section>
      ))}
      {showMore && (
        <Button className="w-full" onClick={showMore}>
          Show earlier
        </Button>
      )}
    </>
  );
}

const Charts = lazyComponent(async () => (await import('./Charts')).Charts);

const Recap = lazyComponent(async () => (await import('./Recap')).Recap);

const VIEWS = ['log', 'charts', 'recap'] as const;

export function History({ place }: { place: Place }) {
  const { game, host, sheet } = place;
  const isPlayerDevice = useIsPlayerDevice(host.id);
  const view = useBound<(typeof VIEWS)[number]>('log');
  const [shown, setShown] = useState(host.id);
  const party = useParty(host.log);
  const options = [
    { id: host.id, label: 'Everyone' },
    ...party.map((each) => ({ id: each.id, label: nameOf(each) })),
  ];
  return (
    <div className="mx-auto max-w-2xl space-y-3 p-3">
      <div className="flex flex-wrap items-end gap-2 *:flex-1 *:basis-36">
        {host.kind === 'table' && (
          <Select label="Filter by character" options={options} value={shown} onChange={setShown} />
        )}
        <Segments label="View" hideLabel options={VIEWS} {...view} />
      </div>
      {sheet !== host && !isPlayerDevice && (
        <ButtonLink
          href={playPath(host.id, 'history')}
          look="quiet"
          icon={EyeOff}
          className="w-full"
        >
          The GM’s log, with its secrets
        </ButtonLink>
      )}
      {view.value === 'log' && <Timeline key={shown} id={shown} place={place} />}
      {view.value === 'charts' && <Charts game={game} host={host} shown={shown} />}
      {view.value === 'recap' && (
        <Recap
          game={game}
          host={host}
          isGms={host.kind === 'table' && sheet === host && !isPlayerDevice}
        />
      )}
    </div>
  );
}
