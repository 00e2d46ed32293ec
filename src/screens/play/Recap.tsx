import { Check, Copy, EyeOff, type IconNode } from 'lucide';
import { useState } from 'react';
import { recapMarkdown } from '@/formats/recap';
import type { Game } from '@/games/game';
import { publishedId } from '@/rules/core/attempt/public-foes';
import { stillIn, unique } from '@/rules/core/collections';
import type { Thread } from '@/rules/core/journal/thread';
import { trackAt } from '@/rules/core/sheet/effect';
import { nameOf, textField, type Sheet } from '@/rules/core/sheet/sheet';
import { foesSeen, recapOf } from '@/rules/core/table/recap';
import { scenesAt } from '@/rules/core/table/scenes';
import { useLatestThreads, useStatesOfEach } from '@/stores/history';
import { useIsPlayerDevice } from '@/stores/links';
import { showAlert } from '@/stores/notices';
import { useGameState, useParty } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { StepChart } from '@/widgets/display/charts';
import { formatDate } from '@/widgets/display/dates';
import { Hint } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { THREADS_CHARTED, useSessionChoice } from './session-choice';

interface RecapProps {
  game: Game;
  host: Sheet;
  /** This screen is the GM's own, and may show secrets. */
  isGms: boolean;
}

/** `threads` are one session's, oldest first. */
function useRecap({ game, host }: RecapProps, threads: readonly Thread[]) {
  const party = useParty(host.log);
  const isPlayerDevice = useIsPlayerDevice(host.id);
  const charted = (game.charted ?? []).flatMap((look) =>
    unique([host, ...party])
      .filter(({ tracks }) => look.track in tracks)
      .map((sheet) => ({ look, sheet })),
  );
  const changed = unique(
    threads.flatMap(({ changes }) => changes.flatMap(({ sheet }) => sheet ?? [])),
  );
  const foeIds = isPlayerDevice
    ? [publishedId(host.id)]
    : changed.filter((id) => !stillIn([host, ...party], id));
  // The published list changes just after the move that changed it, so the latest session has no end.
  const states = useStatesOfEach(
    [...charted.map(({ sheet }) => sheet.id), ...foeIds],
    threads[0]?.order ?? '',
    threads.at(-1)?.session === textField(host, 'session') ? '~' : (threads.at(-1)?.order ?? ''),
  );
  if (!states) return null;

  const sheetsAt = (at: number) => (states[at] ?? []).flatMap(({ sheet }) => sheet ?? []);
  const series = charted.map(({ look, sheet }, at) => {
    // One value for each move, so that all the charts share an axis.
    const own = states[at] ?? [];
    const moments = [
      own[0],
      ...threads.map(({ order }) => own.findLast((state) => state.order <= order) ?? own[0]),
    ];
    const values = moments.map((state) => trackAt(state?.sheet, undefined, look.track).value);
    const name = sheet.kind === 'table' ? look.name : `${look.name}, ${nameOf(sheet)}`;
    return {
      name,
      hue: look.hue,
      values,
      limit: Math.max(1, trackAt(sheet, undefined, look.track).limit ?? 0, ...values),
    };
  });
  const foeStates = foeIds.flatMap((_, at) => sheetsAt(charted.length + at));
  const unveiled = foeStates.map((sheet) => ({
    ...sheet,
    fields: { ...sheet.fields, isHidden: false },
  }));
  return {
    allFoes: foesSeen(game.rules, host, unveiled),
    series: series.filter(({ values }) => unique(values).length > 1),
    session: {
      threads,
      party: party.map(({ id }) => id),
      foes: foesSeen(game.rules, host, foeStates),
      isCritical: game.isCritical ?? (() => false),
    },
  };
}

function CopyButton({ icon, text, children }: { icon: IconNode; text: string; children: string }) {
  const [copied, setCopied] = useState('');
  const copy = () =>
    navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => showAlert('The browser would not let Tableside copy that.'),
    );
  return (
    <Button icon={copied === text ? Check : icon} aria-live="polite" onClick={copy}>
      {copied === text ? 'Copied as Markdown' : children}
    </Button>
  );
}

function OneRecap({ threads, ...props }: RecapProps & { threads: readonly Thread[] }) {
  const { host, isGms } = props;
  const scenes = scenesAt(useGameState(), host.id);
  const recap = useRecap(props, threads);
  if (!recap) return null;

  const { series, session, allFoes } = recap;
  const title = `${nameOf(host)}, ${formatDate(threads[0]?.time ?? 0)}`;
  const players = recapOf(session);
  const own = isGms ? recapOf({ ...session, foes: allFoes, secrets: scenes }) : players;

  return (
    <>
      {own.length + series.length === 0 && (
        <Hint>Nothing to tell yet. Scenes, fallen foes, criticals and loot gather here.</Hint>
      )}
      <div className="gap-6 sm:columns-2">
        {own.map(({ title: heading, lines }) => (
          <div key={heading} className="mb-3 break-inside-avoid">
            <h3 className="caption">{heading}</h3>
            <ul className="text-sm">
              {lines.map((line, at) => (
                <li key={at} dir="auto">
                  {line}
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        {series.map(({ values, ...chart }) => (
          <StepChart
            key={chart.name}
            {...chart}
            steps={values.map((value, at) => ({ value, at: at / values.length }))}
          />
        ))}
      </div>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <CopyButton icon={Copy} text={recapMarkdown(title, players, series)}>
          {isGms ? 'Copy for the players' : 'Copy as Markdown'}
        </CopyButton>
        {isGms && (
          <CopyButton icon={EyeOff} text={recapMarkdown(title, own, series)}>
            Copy with secrets
          </CopyButton>
        )}
      </div>
    </>
  );
}

export function Recap(props: RecapProps) {
  const { ofSession, picker } = useSessionChoice(
    useLatestThreads(props.host.id, THREADS_CHARTED) ?? [],
  );
  return (
    <Panel title="Recap">
      {picker}
      {ofSession && (
        <OneRecap key={ofSession[0]?.session} {...props} threads={ofSession.toReversed()} />
      )}
    </Panel>
  );
}
