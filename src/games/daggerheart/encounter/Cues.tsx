import { X } from 'lucide';
import { useState } from 'react';
import * as v from 'valibot';
import { Prompt } from '@/games/shared/link/Prompt';
import type { SheetId } from '@/rules/core/ids';
import { rollersOf, type Thread } from '@/rules/core/journal/thread';
import { dotted } from '@/rules/core/words';
import { NO_CHOICES } from '@/rules/daggerheart/abilities/casting';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { describeAbility } from '@/rules/daggerheart/abilities/wording/abilities';
import { actorOf } from '@/rules/daggerheart/foes/environment';
import { invokeFoeAbility } from '@/rules/daggerheart/foes/foe-abilities';
import { cueKey, cuesIn, type Cue } from '@/rules/daggerheart/foes/foe-openings';
import { tables } from '@/rules/daggerheart/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { saveDraft, useDraft } from '@/stores/drafts';
import { useLatestThreads } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { useFreshSince } from '../freshness';
import { FoeAbility, isOneTapFor } from './FoeAbility';

/** Enough for an attack, its damage and one more roll. */
const ROLLS_ANSWERED = 3;
const SHOWN = 2;

const PASSED = v.array(v.string());

const THREADS_READ = 10;

/** Nobody reacts to what happened before they came. */
function sinceFoesChanged(latest: readonly Thread[]) {
  const at = latest.findIndex(
    ({ type, undone }) => !undone && (type === 'scene' || type === 'foe'),
  );
  return at < 0 ? latest : latest.slice(0, at);
}

function Offer({ cue, onOpen, onPass }: { cue: Cue; onOpen: () => void; onPass: () => void }) {
  const dispatch = useDispatch();
  const { foe, usable, text, targets, prompting, move } = cue;
  const { name, key, ability, feature } = usable;
  const instant =
    move ??
    (isOneTapFor(usable, targets) &&
      invokeFoeAbility(foe.id, key, { ...NO_CHOICES, targets }, prompting));
  const words = [
    describeAbility({ ...ability, when: 'use', cost: undefined }, 'gm'),
    feature.reminder,
  ]
    .filter(Boolean)
    .join(' ');

  return (
    <Prompt text={`${foe.name} ${ability.isDue ? 'reacts' : 'can react'}. ${text}`} detail={words}>
      <Button
        look={ability.isDue ? 'primary' : 'plain'}
        onClick={() => (instant ? dispatch(instant) : onOpen())}
      >
        {dotted(name, formatPrice(ability.cost))}
      </Button>
      <IconButton icon={X} label={`Pass, ${name}`} onClick={onPass} />
    </Prompt>
  );
}

/** The reactions whose moment has come. Nothing waits for them. */
export function Cues({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const table = tables.get(gameState, id);
  const since = useFreshSince();
  const threads = sinceFoesChanged(useLatestThreads(id, THREADS_READ) ?? [])
    .filter((thread) => thread.time >= since && rollersOf(thread).length > 0)
    .slice(0, ROLLS_ANSWERED);
  const draftKey = `passed/${table.id}`;
  const passed = useDraft(draftKey, PASSED) ?? [];
  const [active, setActive] = useState<Cue | null>(null);
  const all = cuesIn(gameState, table, threads);
  const cues = all.filter((cue) => !passed.includes(cueKey(cue)));
  const pass = (cue: Cue) =>
    saveDraft(
      draftKey,
      all.map(cueKey).filter((key) => key === cueKey(cue) || passed.includes(key)),
    );
  const foe = active && actorOf(gameState, active.foe.id);

  if (!foe)
    return cues
      .slice(0, SHOWN)
      .map((cue) => (
        <Offer key={cueKey(cue)} cue={cue} onOpen={() => setActive(cue)} onPass={() => pass(cue)} />
      ));
  return (
    <li className="border-t border-accent bg-panel px-3 pb-3">
      <div className="mx-auto max-w-xl space-y-2">
        <div className="-mr-2 flex items-center">
          <h2 className="flex-1">{dotted(foe.name, active.usable.name)}</h2>
          <IconButton
            icon={X}
            label={`Close ${active.usable.name}`}
            onClick={() => setActive(null)}
          />
        </div>
        <FoeAbility {...active} foe={foe} onDone={() => setActive(null)} />
      </div>
    </li>
  );
}
