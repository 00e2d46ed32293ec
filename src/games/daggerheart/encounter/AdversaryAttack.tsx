import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { RollForm, type SetupProps } from '@/games/shared/roll/RollForm';
import type { SheetId } from '@/rules/core/ids';
import { signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { ANY } from '@/rules/daggerheart/abilities/amount';
import { rangeName } from '@/rules/daggerheart/character/traits';
import { adversaryRoll } from '@/rules/daggerheart/foes/adversary-attack';
import {
  BLANK_ATTACK,
  planAdversaryRoll,
  type AdversarySetup,
} from '@/rules/daggerheart/foes/adversary-plan';
import { requireActor } from '@/rules/daggerheart/foes/environment';
import { firstChoices } from '@/rules/daggerheart/foes/foe-abilities';
import { playersAt } from '@/rules/daggerheart/gm/spotlight';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { asChip, asMember, bind, orElse, useBound } from '@/widgets/forms/bind';
import { OptionalNumberField } from '@/widgets/forms/ParsedField';
import { ChoiceFields } from '../ChoiceFields';
import { FeatureChips } from '../FeatureChips';
import { EdgeChips } from '../roll/EdgeChips';
import { formatDamage } from '../wording';

function AttackFields({ id: foeId, ...bound }: SetupProps<AdversarySetup>) {
  const gameState = useGameState();
  const foe = requireActor(gameState, foeId);
  const setup = bound.value;
  const field = bind(bound);
  const plan = planAdversaryRoll(gameState, foe, setup);
  const players = playersAt(gameState, plan.table);
  const most = plan.usable?.ability.target?.most ?? ANY;
  return (
    <>
      {plan.usable && (
        <ChoiceFields
          user={foe}
          usable={plan.usable}
          hasTargets={false}
          {...orElse(field('choices'), firstChoices(gameState, foe, plan.usable))}
        />
      )}
      {!setup.reaction && (
        <TargetChips
          label={dotted(
            plan.name,
            rangeName(plan.range),
            plan.strike && formatDamage(plan.strike.formula, plan.strike.type),
          )}
          candidates={players}
          everyone={most >= players.length ? players : []}
          detailOf={(id) => String(players.find((player) => player.id === id)?.evasion)}
          value={players.filter(({ id }) => setup.targets.includes(id))}
          onChange={(targets) =>
            field('targets').onChange(targets.slice(-most).map(({ id }) => id))
          }
        />
      )}
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        <FeatureChips offers={plan.offered} {...orElse(field('extras'), [])} />
      </div>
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
          {!setup.reaction && plan.strike && (
            <Chip
              on={setup.isDirect ?? plan.strike.isDirect ?? false}
              onChange={field('isDirect').onChange}
            >
              Direct
            </Chip>
          )}
          {!plan.usable && <Chip {...asChip(field('reaction'))}>Reaction roll</Chip>}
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

interface AttackProps {
  id: SheetId;
  /** For an ability, or a reaction to someone. */
  start?: Partial<AdversarySetup>;
  onRolled: () => void;
}

/** Its result, and the damage that follows, are among the latest rolls. */
export function AdversaryAttack({ id, start, onRolled }: AttackProps) {
  const setup = useBound({ ...BLANK_ATTACK, ...start });
  return <RollForm kit={ATTACK_KIT} id={id} inline {...setup} onRolled={onRolled} />;
}
