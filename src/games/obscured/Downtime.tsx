import { Dices, Moon } from 'lucide';
import { Act, ActForm } from '@/games/shared/acting';
import { NumberButton } from '@/games/shared/NumberButton';
import { adjustTrack } from '@/rules/core/action/by-hand';
import { hunters, type Hunter } from '@/rules/obscured/creature';
import { adjustFatigue } from '@/rules/obscured/harm';
import { hasRolledHp, hpDice, levelUp, rest, rollHp, spendDowntime } from '@/rules/obscured/hunter';
import { fixedHp } from '@/rules/obscured/numbers';
import { ATTRIBUTES, FATIGUE_CAUSES, type Attribute } from '@/rules/obscured/terms';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { PickMany } from '@/widgets/forms/pickers';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { StepRow } from '@/widgets/rolls/StepRow';
import { useRollDraft } from './roll/draft';

export function Recovery({ hunter }: { hunter: Hunter }) {
  const { id, boon, statuses } = hunter;
  return (
    <Panel title="Rest and Fatigue" className="print:hidden">
      <StepRow>
        <Act icon={Moon} action={rest(id, false)}>
          Rest
        </Act>
        <Act action={rest(id, true)}>Rest, armed</Act>
        <DialogButton title="Gain Fatigue" text="Strain">
          {(close) =>
            FATIGUE_CAUSES.map(({ points, name }) => (
              <Act key={name} className="w-full" action={adjustFatigue(id, points)} onDone={close}>
                +{points}: {name}
              </Act>
            ))
          }
        </DialogButton>
      </StepRow>
      <StepRow label="Downtime: pick one">
        <Act action={spendDowntime(id, 'relax')}>Relax</Act>
        <Act action={spendDowntime(id, 'train')}>Train</Act>
        <Act action={spendDowntime(id, { recover: null })}>Recover</Act>
        {statuses.map(({ name }) => (
          <Act key={name} action={spendDowntime(id, { recover: name })}>
            Recover, and end {name}
          </Act>
        ))}
      </StepRow>
      <Hint>
        {boon === null
          ? 'Relaxing earns edge on one core check, and training on one attack. Recovering clears Fatigue.'
          : `You hold edge on one ${boon === 'relax' ? 'core check' : 'attack'}. The roll builder offers it.`}
      </Hint>
    </Panel>
  );
}

function LevelForm({ hunter, onDone }: { hunter: Hunter; onDone: () => void }) {
  const raised = useBound<Attribute[]>([]);
  return (
    <ActForm
      action={levelUp(hunter.id, hunter.level + 1, raised.value)}
      submit={`Reach level ${hunter.level + 1}`}
      onDone={onDone}
    >
      <PickMany label="If this level raises two attributes" options={ATTRIBUTES} {...raised} />
      <Hint>
        XP returns to 0. You gain {fixedHp(hunter.level + 1)} HP and your Durability modifier, and
        can then roll instead.
      </Hint>
    </ActForm>
  );
}

export function Levelling({ hunter }: { hunter: Hunter }) {
  const { id, level, xp, xpTarget } = hunter;
  const { showResult } = useRollDraft(id);
  return (
    <Panel title={`Level ${level}`}>
      <ListRow name={xpTarget === null ? `${xp.value} XP` : `${xp.value} of ${xpTarget} XP`}>
        <NumberButton
          label="Add XP"
          isNeeded
          act={(amount) => adjustTrack(hunters, id, 'xp', amount)}
        />
        <DialogButton
          title="Level up"
          look={xp.value >= (xpTarget ?? Infinity) ? 'primary' : 'plain'}
        >
          {(close) => <LevelForm hunter={hunter} onDone={close} />}
        </DialogButton>
      </ListRow>
      {!hasRolledHp(hunter) && (
        <Act look="quiet" icon={Dices} className="w-full" action={rollHp(id)} onDone={showResult}>
          Roll {hpDice(level).length}d8 for this level’s HP, in place of {fixedHp(level)}
        </Act>
      )}
    </Panel>
  );
}
