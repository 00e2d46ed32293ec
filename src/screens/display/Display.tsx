import { clsx } from 'clsx';
import { Maximize, X } from 'lucide';
import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { Displayed, Game, Gauge } from '@/games/game';
import { listingOf } from '@/games/registry';
import { SheetAvatar } from '@/games/shared/SheetAvatar';
import { useWakeLock } from '@/pwa/wake-lock';
import type { SheetState } from '@/rules/core/action/action';
import type { FoeView } from '@/rules/core/attempt/public-foes';
import { groupBy } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { clamp, plain } from '@/rules/core/numbers';
import { nameOf, type Sheet } from '@/rules/core/sheet/sheet';
import { publicRollIn, publicSheets } from '@/rules/core/table/public-view';
import { sceneOn } from '@/rules/core/table/scenes';
import { stemOf } from '@/rules/core/words';
import { InGame } from '@/screens/InGame';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import { IconLink } from '@/widgets/buttons/ButtonLink';
import { Boxes, meterProps } from '@/widgets/display/Track';
import { TONES } from '@/widgets/rolls/tones';

// A page for a TV. Its sizes are in em, from a type size that follows the screen's width.

const ROLLS_SEARCHED = 8;

function Meter({ look, track, owner, size }: Gauge & { owner?: string; size: string }) {
  return (
    <div {...meterProps(look, track, owner)} className={clsx('min-w-0', look.hue)}>
      <p className="leading-tight font-semibold">
        <bdi>{look.name}</bdi>{' '}
        <span className="text-ink">
          {track.value}
          {track.limit !== null && <span className="text-soft">/{track.limit}</span>}
        </span>
      </p>
      <Boxes look={look} track={track} size={size} />
    </div>
  );
}

function Tags({ names }: { names: readonly string[] }) {
  return names.map((name) => (
    <span
      key={name}
      className="rounded-[0.3em] tinted px-[0.35em] font-sans text-[0.8em] font-semibold text-amber"
    >
      {name}
    </span>
  ));
}

const NAME_CLASS =
  'flex flex-wrap items-baseline gap-x-[0.4em] font-display text-[1.2em] leading-tight';

interface PartProps {
  title: string;
  /** How many times its room it would take at full size. */
  fullness?: number;
  children: ReactNode;
}

const SMALLEST = 0.7;
const FOES_AT_FULL_SIZE = 8;
const PARTY_AT_FULL_SIZE = 4.5;

function Part({ title, fullness = 1, children }: PartProps) {
  return (
    <section aria-label={title} className="card min-h-0 space-y-[0.5em] overflow-hidden p-[0.7em]">
      <h2 className="font-sans text-[0.75em] font-semibold tracking-widest text-soft uppercase">
        {title}
      </h2>
      <div
        className="space-y-[0.3em]"
        style={{ fontSize: `${clamp(1 / fullness, SMALLEST, 1)}em` }}
      >
        {children}
      </div>
    </section>
  );
}

function Foes({ foes }: { foes: readonly FoeView[] }) {
  // Alike ones share a line, so that a horde fits.
  const groups = groupBy(foes, ({ name, isDown, conditions }) =>
    [stemOf(name), isDown, ...conditions].join(),
  );
  const lines = [...groups.values()].toSorted(([a], [b]) => Number(a?.isDown) - Number(b?.isDown));
  return (
    <Part title="Foes" fullness={lines.length / FOES_AT_FULL_SIZE}>
      {foes.length === 0 && <p className="text-soft">None in sight.</p>}
      {lines.map(
        ([foe, ...others]) =>
          foe && (
            <p key={foe.id} className={NAME_CLASS}>
              <bdi className={clsx(foe.isDown && 'text-soft line-through')}>
                {others.length > 0 ? `${stemOf(foe.name)} × ${others.length + 1}` : foe.name}
              </bdi>
              <Tags names={foe.isDown ? [] : foe.conditions} />
            </p>
          ),
      )}
    </Part>
  );
}

function LastRoll({ shown, table }: { shown: SheetState; table: SheetId }) {
  const last = useLatestRolls(table, ROLLS_SEARCHED)
    ?.map((thread) => publicRollIn(shown, thread))
    .find(Boolean);
  const roll = last?.roll;
  return (
    <Part title="Last roll">
      {last ? (
        <p className="leading-tight">{last.title}</p>
      ) : (
        <p className="text-soft">Nobody has rolled yet.</p>
      )}
      {roll && (
        <p
          key={roll.id}
          className={clsx(
            'font-display text-[1.5em] leading-tight motion-safe:animate-rise',
            TONES[roll.tone].hue,
          )}
        >
          {roll.total !== null && (
            <span className="block text-[2.4em] leading-none">{plain(roll.total)}</span>
          )}{' '}
          {roll.verdict}
        </p>
      )}
      {last?.lines.map((line, at) => (
        <p key={at} className="font-display text-[1.1em] leading-tight">
          {line}
        </p>
      ))}
    </Part>
  );
}

function Member({ id, name, gauges, conditions }: Displayed['party'][number]) {
  const sheet = useGameState().sheets.get(id);
  return (
    <div className="flex items-center gap-[0.6em]">
      {sheet && <SheetAvatar sheet={sheet} className="size-[2em] text-[1.5em]" />}
      <div className="min-w-0 flex-1">
        <p className={NAME_CLASS}>
          <bdi>{name}</bdi> <Tags names={conditions} />
        </p>
        <div className="grid auto-cols-fr grid-flow-col gap-[0.7em] text-[0.9em]">
          {gauges.map((gauge, at) => (
            <Meter key={at} {...gauge} owner={name} size="size-[0.9em]" />
          ))}
        </div>
      </div>
    </div>
  );
}

function Board({ game, table }: { game: Game; table: Sheet }) {
  const gameState = useGameState();
  const shown = publicSheets(gameState, table.id);
  const { gauges, party } = game.displayed(shown, table.id);
  useWakeLock(true);

  return (
    <main className="flex min-h-dvh flex-col gap-[0.6em] p-[0.8em] text-[clamp(1rem,min(2vw,3.4vh),5rem)] lg:h-dvh">
      <title>{`${nameOf(table)} · Display`}</title>
      <header className="flex flex-wrap items-center gap-x-[1em]">
        <h1 className="min-w-0 flex-1 basis-[9em] text-[1.6em] leading-tight">
          <bdi>{sceneOn(shown, table.id)?.name ?? nameOf(table)}</bdi>
        </h1>
        <p className="font-display text-[1.1em] text-accent">
          {game.linking.turnLine?.(shown, table.id, [])?.text}
        </p>
        <div className="ml-auto flex">
          {document.fullscreenEnabled && (
            <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />
          )}
          <IconLink href="/" icon={X} label="Leave the display" />
        </div>
      </header>
      <div className="flex flex-wrap items-end gap-x-[2em] gap-y-[0.4em] text-[1.2em] empty:hidden">
        {gauges.map((gauge, at) => (
          <Meter key={at} {...gauge} size={at === 0 ? 'size-[1.6em]' : 'size-[1em]'} />
        ))}
      </div>
      <div className="grid min-h-0 flex-1 gap-[0.6em] lg:grid-cols-[9fr_7fr_6fr]">
        <Part title="The party" fullness={party.length / PARTY_AT_FULL_SIZE}>
          {party.length === 0 && <p className="text-soft">Nobody has joined yet.</p>}
          {party.map((member) => (
            <Member key={member.id} {...member} />
          ))}
        </Part>
        <Foes foes={game.rules.foes.at(gameState, table.id)} />
        <LastRoll shown={shown} table={table.id} />
      </div>
    </main>
  );
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function Display({ id }: { id: SheetId }) {
  const table = useGameState().sheets.get(id);
  const listing = listingOf(table?.game);
  if (table?.kind !== 'table' || !listing) return <Redirect to="/" replace />;
  return <InGame listing={listing}>{(game) => <Board game={game} table={table} />}</InGame>;
}
