import { useState } from 'react';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { NextSteps } from '@/games/shared/roll/NextSteps';
import { ResultCard } from '@/games/shared/roll/ResultCard';
import { RollForm, type SetupProps } from '@/games/shared/roll/RollForm';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { rangeName } from '@/rules/daggerheart/character/traits';
import { adversaries } from '@/rules/daggerheart/gm/adversary';
import {
  adversaryRoll,
  attackFeatures,
  BLANK_ATTACK,
  planAdversaryRoll,
  type AdversarySetup,
} from '@/rules/daggerheart/gm/adversary-roll';
import { playersAt } from '@/rules/daggerheart/gm/spotlight';
import { useLatestRolls } from '@/stores/history';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, asMember, bind, useBound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { EdgeChips } from '../roll/EdgeChips';
import { ROLL_KIT } from '../roll/kit';
import { formatDamage } from '../wording';

function AttackFields({ id: foeId, ...bound }: SetupProps<AdversarySetup>) {
  const gameState = useGameState();
  const foe = adversaries.get(gameState, foeId);
  const setup = bound.value;
  const field = bind(bound);
  const plan = planAdversaryRoll(gameState, foe, setup);
  const players = playersAt(gameState, plan.table);
  return (
    <>
      {!setup.reaction && attackFeatures(foe).length > 0 && (
        <Select
          label="Attack with (pay for a feature with its button)"
          options={[{ id: null, label: foe.attackName }, ...byName(attackFeatures(foe))]}
          {...field('feature')}
        />
      )}
      {!setup.reaction && (
        <TargetChips
          label={dotted(
            plan.strike.name,
            !plan.feature && rangeName(foe.range),
            formatDamage(plan.strike.formula, plan.strike.type),
          )}
          candidates={players}
          everyone={players}
          detailOf={(id) => String(players.find((player) => player.id === id)?.evasion)}
          value={players.filter(({ id }) => setup.targets.includes(id))}
          onChange={(targets) => field('targets').onChange(targets.map(({ id }) => id))}
        />
      )}
      <EdgeChips
        advantage={field('advantage')}
        disadvantage={field('disadvantage')}
        automatic={plan.edges}
      />
      <div className="grid grid-cols-[2fr_3fr] items-end gap-1.5">
        <OptionalNumberField
          label={setup.reaction ? 'Difficulty' : 'Another Evasion'}
          placeholder="Optional"
          min={0}
          max={99}
          {...field('needs')}
        />
        <div className="flex gap-1.5 *:grow">
          {!setup.reaction && (
            <Chip on={plan.strike.isDirect ?? false} onChange={field('isDirect').onChange}>
              Direct
            </Chip>
          )}
          <Chip {...asChip(field('reaction'))}>Reaction roll</Chip>
        </div>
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
    </>
  );
}

const ATTACK_KIT = { definition: adversaryRoll, Fields: AttackFields };

function AttackForm({ id, onRolled }: { id: SheetId; onRolled: () => void }) {
  return (
    <RollForm kit={ATTACK_KIT} id={id} inline {...useBound(BLANK_ATTACK)} onRolled={onRolled} />
  );
}

export function AdversaryAttack({ id }: { id: SheetId }) {
  const [hasRolled, setRolled] = useState(false);
  const [thread] = useLatestRolls(id, 1) ?? [];
  const isShown = hasRolled && thread;
  return (
    <>
      {isShown ? (
        <ResultCard
          thread={thread}
          steps={(roll) => <NextSteps kit={ROLL_KIT} roll={roll} thread={thread} />}
        />
      ) : (
        <AttackForm id={id} onRolled={() => setRolled(true)} />
      )}
      {thread && (
        <Button look="quiet" className="w-full" onClick={() => setRolled(!isShown)}>
          {isShown ? 'New attack' : 'Back to its last roll'}
        </Button>
      )}
    </>
  );
}
