import { useLocation } from 'wouter';
import type { RespondProps } from '@/games/game';
import { Act } from '@/games/shared/acting';
import type { Move } from '@/rules/core/action/move';
import { tryRule } from '@/rules/core/action/refusal';
import { percent } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { takeHit } from '@/rules/lens/attacks';
import { attempts, NO_DEFENCE } from '@/rules/lens/attempts';
import { rollChallenge } from '@/rules/lens/challenge';
import { definition } from '@/rules/lens/definition';
import type { Setup } from '@/rules/lens/plan';
import { DEFENCES } from '@/rules/lens/terms';
import { useDispatch } from '@/stores/dispatch';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { useRollDraft } from './roll/draft';

/** LN-26: one tap meets a foe's attack with a defence Challenge. */
export function Defend({ attempt, target, choose }: RespondProps) {
  const gameState = useGameState();
  const dispatch = useDispatch();
  const [path] = useLocation();
  const { suggest, open, showResult } = useRollDraft(target);
  const isPlayerDevice = useIsPlayerDevice(attempt.log);
  const threat = attempts.dataOf(attempt);
  if (threat.type !== 'threat') return null;

  const setup = {
    ...suggest('defence'),
    target: threat.rating,
    incoming: threat.damage,
    against: attempt.thread,
  };
  const planned = tryRule(() => definition.plan(gameState, target, setup));
  const chance = planned.ok ? percent(planned.value.odds?.chance ?? 0) : null;

  async function play(defence: Setup['defence'] | null, roll: Move) {
    // The GM's Encounter screen shows the roll where it is.
    const staysPut = !isPlayerDevice && path.endsWith('/encounter');
    if ((await dispatch(choose({ ...NO_DEFENCE, defence }), roll)) && !staysPut) showResult();
  }

  return (
    <>
      {planned.ok ? (
        DEFENCES.map((defence) => (
          <Button
            key={defence}
            look={defence === setup.defence ? 'primary' : 'plain'}
            className="grow"
            onClick={() => play(defence, rollChallenge(target, { ...setup, defence }))}
          >
            {capitalise(defence)} <span className="text-xs font-normal">{chance}</span>
          </Button>
        ))
      ) : (
        <p className="basis-full text-xs text-soft">{planned.reason}</p>
      )}
      <div className="flex basis-full gap-1.5 *:grow">
        {planned.ok && (
          <Act
            look="quiet"
            action={choose({ ...NO_DEFENCE, defence: setup.defence })}
            onDone={() => open(setup)}
          >
            Set up the roll
          </Act>
        )}
        <Button
          look="danger"
          onClick={() => play(null, takeHit(target, threat.damage, attempt.thread))}
        >
          Take the hit
        </Button>
      </div>
    </>
  );
}
