import type { Linking, RespondProps } from '@/games/game';
import { ActForm } from '@/games/shared/acting';
import { memberOf, stillIn, stillInOrFirst, unique } from '@/rules/core/collections';
import { plural } from '@/rules/core/numbers';
import { attempts, sendHarm } from '@/rules/witchgates/attempts';
import { harmOf, shieldsAgainst, type Blow } from '@/rules/witchgates/character/harm';
import { holderOf, isWorking } from '@/rules/witchgates/character/merits';
import { HARM_TYPES, HARMFUL_TROUBLES, TROUBLES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { useFields } from '@/widgets/forms/bind';
import { HarmChips, MeritChips } from './HarmForm';

export const HARMS: Linking['harms'] = {
  kinds: HARMFUL_TROUBLES,
  amount: null,
  types: unique(['bludgeoning', ...HARM_TYPES]),
  send: (source, targets, { kind, type }) =>
    sendHarm(
      source,
      targets,
      memberOf(TROUBLES, kind) ?? 'medium',
      memberOf(HARM_TYPES, type) ?? 'bludgeoning',
    ),
};

/** WG-17: the player picks the merit that takes it. */
export function MeetHarm({ attempt, target, choose }: RespondProps) {
  const gameState = useGameState();
  const working = holderOf(gameState, target).merits.filter(isWorking);
  const [picked, field] = useFields<Omit<Blow, 'trouble' | 'type'>>({
    merit: '',
    diverted: false,
    burns: false,
    shield: null,
  });
  const harm = attempts.dataOf(attempt);
  if (harm.type !== 'harm') return null;

  const shields = shieldsAgainst(working, harm.harm);
  const choice = {
    ...picked,
    merit: stillInOrFirst(working, picked.merit) ?? '',
    shield: stillIn(shields, picked.shield),
  };
  const { marks } = harmOf(gameState, target, {
    ...choice,
    trouble: harm.trouble,
    type: harm.harm,
  });
  return (
    <ActForm action={choose(choice)} className="flex w-full flex-wrap gap-1.5 *:grow">
      <MeritChips merits={working} value={choice.merit} onChange={field('merit').onChange} />
      <div className="flex basis-full flex-wrap gap-1.5 *:grow">
        <HarmChips
          shields={shields}
          diverted={field('diverted')}
          burns={field('burns')}
          shield={field('shield')}
        />
        <Button
          type="submit"
          look="primary"
          aria-label="Apply harm"
          aria-description={plural(marks, 'mark')}
        >
          <span>
            Apply harm{' '}
            <span className="block text-xs font-normal">
              ({plural(marks, choice.burns ? 'burn' : 'mark')})
            </span>
          </span>
        </Button>
      </div>
    </ActForm>
  );
}
