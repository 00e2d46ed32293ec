import type { Charted, Game } from '@/games/game';
import { unique } from '@/rules/core/collections';
import { spreadsOf } from '@/rules/core/dice/luck';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { trackAt } from '@/rules/core/sheet/effect';
import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { listed } from '@/rules/core/words';
import { useLatestThreads, useStatesOf } from '@/stores/history';
import { useParty } from '@/stores/sheets';
import { SpreadChart, StepChart } from '@/widgets/display/charts';
import { formatTime } from '@/widgets/display/dates';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { THREADS_CHARTED, useSessionChoice } from './session-choice';

interface SessionChartProps {
  sheet: Sheet;
  look: Charted;
  /** Oldest first. */
  threads: readonly Thread[];
}

function SessionChart({ sheet, look: { track, name, hue }, threads }: SessionChartProps) {
  const orders = threads.map(({ order }) => order);
  const states = useStatesOf(sheet.id, orders[0] ?? '', orders.at(-1) ?? '');
  if (!states?.length) return null;
  const steps = states.map((state) => ({
    at: orders.filter((order) => order < state.order).length / orders.length,
    value: trackAt(state.sheet, undefined, track).value,
  }));
  const title = sheet.kind === 'table' ? name : `${name}, ${nameOf(sheet)}`;
  const values = unique(steps.map(({ value }) => value));
  if (values.length === 1) return <Hint>{`${title}: ${values.join()} throughout`}</Hint>;
  const limit = Math.max(1, trackAt(sheet, undefined, track).limit ?? 0, ...values);
  return <StepChart name={title} hue={hue} limit={limit} steps={steps} />;
}

function OverSession({ game, host, shown, threads }: ChartsProps & { threads: readonly Thread[] }) {
  const { ofSession, picker } = useSessionChoice(threads);
  const party = useParty(host.log).filter(({ id }) => shown === host.id || id === shown);
  if (!game.charted || !ofSession) return null;
  return (
    <Panel title={`${listed(game.charted.map(({ name }) => name))} over a session`}>
      {picker}
      <Hint>{`Move by move, from ${formatTime(ofSession.at(-1)?.time ?? 0)} to ${formatTime(ofSession[0]?.time ?? 0)}.`}</Hint>
      {game.charted.flatMap((look) =>
        unique([host, ...party])
          .filter(({ tracks }) => look.track in tracks)
          .map((sheet) => (
            <SessionChart
              key={`${look.track} ${sheet.id}`}
              sheet={sheet}
              look={look}
              threads={ofSession.toReversed()}
            />
          )),
      )}
    </Panel>
  );
}

interface ChartsProps {
  game: Game;
  host: Sheet;
  /** The table, or one character at it. */
  shown: SheetId;
}

export function Charts(props: ChartsProps) {
  const { host, shown } = props;
  const threads = useLatestThreads(host.id, THREADS_CHARTED);
  if (!threads) return null;
  const rolls = threads
    .flatMap((thread) => (thread.undone ? [] : thread.rolls))
    .filter(({ actor }) => shown === host.id || actor === shown);
  const spreads = spreadsOf(rolls.flatMap(({ dice }) => dice));
  return (
    <>
      <OverSession {...props} threads={threads} />
      <Panel title="The dice">
        <Hint>
          {spreads.length === 0
            ? 'Nobody has rolled yet.'
            : 'The dashed line is what a fair die expects. A bar ends between the dotted ones about 19 times in 20.'}
        </Hint>
        {spreads.map((spread) => (
          <SpreadChart key={spread.sides} spread={spread} />
        ))}
      </Panel>
    </>
  );
}
