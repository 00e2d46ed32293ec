import { X } from 'lucide-react';
import { useState } from 'react';
import * as v from 'valibot';
import { Prompt } from '@/games/shared/link/Prompt';
import { dotted } from '@/rules/core/words';
import { NO_CHOICES } from '@/rules/daggerheart/abilities/casting';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { describeAbility } from '@/rules/daggerheart/abilities/wording/abilities';
import { actorOf } from '@/rules/daggerheart/foes/environment';
import { invokeFoeAbility } from '@/rules/daggerheart/foes/foe-abilities';
import { cueKey, cuesIn, type Cue } from '@/rules/daggerheart/foes/foe-openings';
import type { Table } from '@/rules/daggerheart/gm/table';
import { useDispatch } from '@/stores/dispatch';
import { saveDraft, useDraft } from '@/stores/drafts';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { FoeAbility, isOneTapFor } from './FoeAbility';

/** Enough for an attack, its damage and one more roll. */
const ROLLS_ANSWERED = 3;
/** What happened longer ago than this, before the screen was opened, has had its moment. */
const STALE_AFTER = 120_000;
const SHOWN = 2;

const PASSED = v.array(v.string());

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
export function Cues({ table }: { table: Table }) {
  const gameState = useGameState();
  const [since] = useState(() => Date.now() - STALE_AFTER);
  const threads = (useLatestRolls(table.id, ROLLS_ANSWERED) ?? []).filter(
    ({ time }) => time >= since,
  );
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

  return (
    <ul
      aria-label="Reactions"
      aria-live="polite"
      className="sticky bottom-0 z-10 max-h-[70dvh] overflow-y-auto rounded-2xl bg-panel shadow-xl empty:hidden"
    >
      {foe ? (
        <li className="space-y-2 rounded-2xl border border-accent p-3 pt-0">
          <div className="-mr-2 flex items-center">
            <h3 className="flex-1">{dotted(foe.name, active.usable.name)}</h3>
            <IconButton
              icon={X}
              label={`Close ${active.usable.name}`}
              onClick={() => setActive(null)}
            />
          </div>
          <FoeAbility {...active} foe={foe} onDone={() => setActive(null)} />
        </li>
      ) : (
        cues
          .slice(0, SHOWN)
          .map((cue) => (
            <Offer
              key={cueKey(cue)}
              cue={cue}
              onOpen={() => setActive(cue)}
              onPass={() => pass(cue)}
            />
          ))
      )}
    </ul>
  );
}
