import { X } from 'lucide';
import { useState, type ComponentType } from 'react';
import type { RespondProps } from '@/games/game';
import { Act } from '@/games/shared/acting';
import { Offers, Respond, useOffers, type AnswerProps } from '@/games/shared/attempt/Respond';
import { Prompt } from '@/games/shared/link/Prompt';
import {
  answerOf,
  isFresh,
  unanswered,
  type Attempt,
  type Target,
} from '@/rules/core/attempt/attempt';
import { needOf } from '@/rules/core/attempt/awaiting';
import { sceneAt } from '@/rules/core/attempt/scene';
import type { SheetId, ThreadId } from '@/rules/core/ids';
import { hostSheet, sheetsIn } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { useIsLeftToUser } from '@/stores/answering';
import { useRules } from '@/stores/dispatch';
import {
  useAwaitedThreads,
  useLatestAimedAt,
  useLatestConcerning,
  useThread,
} from '@/stores/history';
import { isPlayedOn, useLink } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import type { Place } from './place';

// What other creatures' attempts ask of this device, or have just done to its characters.

const originOf = ({ who, title }: Attempt) => dotted(who, title);

/** The attack that an effect follows can be interrupted from the same prompt. */
function OffersOn({ id, target }: { id: ThreadId; target: Target }) {
  const thread = useThread(id);
  return thread?.attempts?.map((attempt) => (
    <Offers key={attempt.id} thread={thread} attempt={attempt} target={target} />
  ));
}

function Question(props: AnswerProps) {
  const { thread, attempt, target } = props;
  const { resolver, answer } = useRules().answers;
  const need = needOf(
    useGameState(),
    resolver,
    attempt,
    target.id,
    answerOf(thread.answers ?? [], attempt, target.id),
  );
  const isLeftToUs = useIsLeftToUser(thread, need === 'dice');
  if (need === 'sheet' || (need !== 'choice' && !isLeftToUs)) return null;
  return (
    <Prompt text={`${target.name}: ${attempt.said}`} detail={originOf(attempt)} isWide>
      {need === 'choice' ? (
        <Respond {...props} />
      ) : (
        <Act look="primary" className="grow" action={answer(attempt)}>
          {need === 'dice' ? `Roll for ${target.name}` : 'Resolve it'}
        </Act>
      )}
      {thread.dependsOn.map((id) => (
        <OffersOn key={id} id={id} target={target} />
      ))}
    </Prompt>
  );
}

function Landed({ isLinked, ...props }: AnswerProps & { isLinked: boolean }) {
  const { thread, attempt, target } = props;
  const [isRead, setRead] = useState(false);
  const offers = useOffers(props);
  const answer = answerOf(thread.answers ?? [], attempt, target.id);
  const isNews = isLinked && answer?.by !== 'choice';
  if (isRead || !answer || !isFresh(answer, attempt) || (!isNews && offers.length === 0))
    return null;
  return (
    <Prompt
      text={`${target.name}: ${answer.verdict.text}`}
      detail={`${originOf(attempt)}: ${attempt.said}`}
    >
      <Offers {...props} />
      <IconButton icon={X} label="Got it" onClick={() => setRead(true)} />
    </Prompt>
  );
}

/** It stays until they make a move of their own, or the fight ends. */
function LatestOn({ id, scene, isLinked }: { id: SheetId; scene: string; isLinked: boolean }) {
  const thread = useLatestConcerning(id, hostSheet(useGameState().sheets, id)?.id ?? id);
  const attempt = thread?.attempts?.find((each) => each.source !== id && each.scene === scene);
  const target = attempt?.targets.find((each) => each.id === id);
  return (
    thread &&
    attempt &&
    target && (
      <Landed
        key={`${attempt.id} ${attempt.said}`}
        thread={thread}
        attempt={attempt}
        target={target}
        isLinked={isLinked}
      />
    )
  );
}

interface OwingProps {
  id: SheetId;
  host: SheetId;
  scene: string;
  Form: ComponentType<RespondProps>;
}

function Owing({ id, host, scene, Form }: OwingProps) {
  const { choose } = useRules().answers;
  const threads = useLatestAimedAt(id, host, scene) ?? [];
  return threads.flatMap(({ attempts = [], answers = [] }) =>
    attempts
      .filter((attempt) => answerOf(answers, attempt, id)?.by === 'choice')
      .map((attempt) => (
        <Form
          key={attempt.id}
          attempt={attempt}
          target={id}
          choose={(choice) => choose(attempt, id, choice, false)}
        />
      )),
  );
}

export function Questions({ place: { game, sheet, host }, tab }: { place: Place; tab: string }) {
  const gameState = useGameState();
  const link = useLink(host.id);
  const scene = sceneAt(gameState, host.id);
  const isOwned = (id: SheetId) => isPlayedOn(link, gameState.sheets.get(id));
  const open = (useAwaitedThreads(scene) ?? []).toReversed().flatMap((thread) =>
    (thread.attempts ?? []).flatMap((attempt) =>
      unanswered(attempt, thread.answers ?? [])
        .filter(({ id }) => isOwned(id))
        .map((target) => ({ thread, attempt, target })),
    ),
  );
  const { FollowThrough, Reactions, FoeReactions } = game.linking;
  const party = sheetsIn(gameState.sheets, host.id, 'character');
  const isPlayers = link?.role === 'player';
  const watched = isPlayers ? party : tab === 'encounter' ? [] : [sheet];
  return (
    <>
      {open.map((each) => (
        <Question key={`${each.attempt.id} ${each.target.id}`} {...each} />
      ))}
      {Reactions &&
        party.filter(({ id }) => isOwned(id)).map(({ id }) => <Reactions key={id} id={id} />)}
      {FoeReactions && !isPlayers && tab === 'encounter' && <FoeReactions id={host.id} />}
      {FollowThrough &&
        party
          .filter(({ id }) => isOwned(id))
          .map(({ id }) => (
            <Owing key={id} id={id} host={host.id} scene={scene} Form={FollowThrough} />
          ))}
      {watched
        .filter(({ id }) => isOwned(id) && !open.some(({ target }) => target.id === id))
        .map(({ id }) => (
          <LatestOn key={id} id={id} scene={scene} isLinked={isPlayers} />
        ))}
    </>
  );
}
