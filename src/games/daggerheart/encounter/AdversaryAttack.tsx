import { useState } from 'react';
import { ActForm } from '@/games/shared/acting';
import { ResultCard } from '@/games/shared/roll/ResultCard';
import { ThrowBar } from '@/games/shared/roll/ThrowBar';
import { allStillIn, stillIn } from '@/rules/core/collections';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import type { Adversary } from '@/rules/daggerheart/gm/adversary';
import {
  adversaryOdds,
  attackFeatures,
  planAdversaryRoll,
  rollForAdversary,
  type AdversarySetup,
} from '@/rules/daggerheart/gm/adversary-roll';
import { playersAt } from '@/rules/daggerheart/gm/spotlight';
import type { Table } from '@/rules/daggerheart/gm/table';
import { damageRolls } from '@/rules/daggerheart/harm/damage-roll';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asChip, asMember, bind } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { SuccessOdds } from '@/widgets/rolls/OddsBar';
import { EdgeChips } from '../roll/EdgeChips';
import { Steps } from '../roll/Steps';
import { formatDamage } from '../wording';
import { Victim } from './Victim';

const BLANK: AdversarySetup = {
  reaction: false,
  targets: [],
  needs: null,
  advantage: 0,
  disadvantage: 0,
  experiences: [],
  feature: null,
};

interface AttackProps {
  table: Table;
  foe: Adversary;
}

function AttackForm({ table, foe, onRolled }: AttackProps & { onRolled: () => void }) {
  const gameState = useGameState();
  const [chosen, setSetup] = useState(BLANK);
  // An undo can take away what was chosen.
  const setup = {
    ...chosen,
    feature: stillIn(attackFeatures(foe), chosen.feature),
    targets: allStillIn(playersAt(gameState, table), chosen.targets),
    experiences: allStillIn(foe.experiences, chosen.experiences),
  };
  const field = bind({ value: setup, onChange: setSetup });
  const plan = planAdversaryRoll(gameState, foe, setup);

  return (
    <ActForm action={rollForAdversary(foe.id, setup)} onDone={onRolled}>
      {!setup.reaction && attackFeatures(foe).length > 0 && (
        <Select
          label="Attack with (pay for a feature with its button)"
          options={[{ id: null, label: foe.attackName }, ...byName(attackFeatures(foe))]}
          {...field('feature')}
        />
      )}
      {!setup.reaction && (
        <ChipRow
          label={dotted(
            plan.strike.name,
            !plan.feature && capitalise(foe.range),
            formatDamage(plan.strike.formula, plan.strike.type),
          )}
        >
          {playersAt(gameState, table).map(({ id, name, evasion }) => (
            <Chip key={id} detail={evasion} className="grow" {...asMember(field('targets'), id)}>
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      <EdgeChips
        advantage={field('advantage')}
        disadvantage={field('disadvantage')}
        automatic={plan.edges}
      />
      <div className="grid grid-cols-2 items-end gap-1.5">
        <OptionalNumberField
          label={setup.reaction ? 'Difficulty' : 'Another Evasion'}
          placeholder="Optional"
          min={0}
          max={99}
          {...field('needs')}
        />
        <Chip {...asChip(field('reaction'))}>Reaction roll</Chip>
        {foe.experiences.map(({ id, name, bonus }) => (
          <Chip
            key={id}
            detail={`${signed(bonus)} for 1 Fear`}
            className="col-span-2"
            {...asMember(field('experiences'), id)}
          >
            {name}
          </Chip>
        ))}
      </div>
      <ThrowBar inline>
        {plan.targets.length > 0 && <SuccessOdds chance={adversaryOdds(plan).success} />}
      </ThrowBar>
    </ActForm>
  );
}

export function AdversaryAttack({ table, foe }: AttackProps) {
  const [hasRolled, setRolled] = useState(false);
  const [thread] = useLatestRolls(foe.id, 1) ?? [];
  const [record] = thread?.rolls ?? [];
  if (!hasRolled || !thread || !record) {
    return (
      <>
        <AttackForm table={table} foe={foe} onRolled={() => setRolled(true)} />
        {thread && (
          <Button look="quiet" className="w-full" onClick={() => setRolled(true)}>
            Back to its last roll
          </Button>
        )}
      </>
    );
  }
  return (
    <>
      <ResultCard thread={thread} steps={(roll) => <Steps roll={roll} thread={thread} />} />
      {damageRolls.is(record) && <Victim record={record} />}
      <Button look="quiet" className="w-full" onClick={() => setRolled(false)}>
        New attack
      </Button>
    </>
  );
}
