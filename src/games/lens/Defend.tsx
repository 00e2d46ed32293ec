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
import { characters } from '@/rules/lens/character';
import { definition } from '@/rules/lens/definition';
import { abilityIn, type Setup } from '@/rules/lens/plan';
import { defending } from '@/rules/lens/suggestions';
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
  const { open, showResult } = useRollDraft(target);
  const isPlayerDevice = useIsPlayerDevice(attempt.log);
  const threat = attempts.dataOf(attempt);
  if (threat.type !== 'threat') return null;

  const pc = characters.get(gameState, target);
  const options = DEFENCES.map((defence) => {
    const setup = {
      ...defending(gameState, pc, defence, threat.rating),
      incoming: threat.damage,
      against: attempt.thread,
    };
    return { setup, planned: tryRule(() => definition.plan(gameState, target, setup)) };
  });
  const possible = options.flatMap(({ setup, planned }) =>
    planned.ok ? { setup, cost: planned.value.cost, chance: planned.value.odds?.chance ?? 0 } : [],
  );
  const [best] = possible.toSorted((a, b) => b.chance - a.chance);
  const [refusal] = options.flatMap(({ planned }) => (planned.ok ? [] : planned.reason));

  async function play(defence: Setup['defence'] | null, roll: Move) {
    // The GM's Encounter screen shows the roll where it is.
    const staysPut = !isPlayerDevice && path.endsWith('/encounter');
    if ((await dispatch(choose({ ...NO_DEFENCE, defence }), roll)) && !staysPut) showResult();
  }

  return (
    <>
      {possible.map(({ setup, cost, chance }) => (
        <Button
          key={setup.defence}
          look={setup === best?.setup ? 'primary' : 'plain'}
          className="flex-1 px-1!"
          onClick={() => play(setup.defence, rollChallenge(target, setup))}
        >
          <span>
            {capitalise(setup.defence)} {percent(chance)}{' '}
            <span className="block text-xs font-normal">{abilityIn(pc, setup).name}</span>{' '}
            <span className="block text-xs font-normal">{cost}</span>
          </span>
        </Button>
      ))}
      {!best && <p className="basis-full text-xs text-soft">{refusal}</p>}
      <div className="flex basis-full gap-1.5 *:grow">
        {best && (
          <Act
            look="quiet"
            action={choose({ ...NO_DEFENCE, defence: best.setup.defence })}
            onDone={() => open(best.setup)}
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
