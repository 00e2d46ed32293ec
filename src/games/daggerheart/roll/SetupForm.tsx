import { ActForm } from '@/games/shared/acting';
import { BUILDER_CLASS } from '@/games/shared/roll/RollLayout';
import { ThrowBar } from '@/games/shared/roll/ThrowBar';
import type { Action } from '@/rules/core/action/action';
import { attempt } from '@/rules/core/action/refusal';
import { allStillIn } from '@/rules/core/collections';
import { signed, sumOf } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { priceOf } from '@/rules/daggerheart/abilities/costs';
import type { Character } from '@/rules/daggerheart/character/character';
import { spellcastTraits } from '@/rules/daggerheart/character/derived';
import { DUALITY_SIDES } from '@/rules/daggerheart/roll/duality';
import { withHelpReceived } from '@/rules/daggerheart/roll/help';
import { planRoll, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { asMember, bind, type Bound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { FeatureChips } from '../FeatureChips';
import { formatPrice } from '../wording';
import { AimFields } from './AimFields';
import { AGILITY } from './draft';
import { EdgeChips } from './EdgeChips';
import { Extras } from './Extras';
import { Odds } from './Odds';
import { SourcePicker } from './SourcePicker';

/** A draft may name things that have left the sheet, or that a reaction cannot use. */
function usable(pc: Character, setup: Setup): Setup {
  const experiences = allStillIn(pc.experiences, setup.experiences);
  if (!setup.reaction) return { ...setup, experiences };
  const source = setup.source.type === 'trait' ? setup.source : AGILITY;
  const aim = { ...setup.aim, foes: [], difficulties: setup.aim.difficulties.slice(0, 1) };
  return { ...setup, experiences, source, aim, helpers: [] };
}

interface SetupFormProps extends Bound<Setup> {
  pc: Character;
  /** A group's net result. */
  support?: number;
  roll: (setup: Setup) => Action;
  onRolled?: () => void;
}

/** Everything about one duality roll, with its odds. */
export function SetupForm({ pc, value, onChange, support, roll, onRolled }: SetupFormProps) {
  const gameState = useGameState();
  const setup = usable(pc, value);
  const bound = { value: setup, onChange };
  const field = bind(bound);
  const helped = withHelpReceived(gameState, pc, setup);
  const planned = attempt(() => planRoll(gameState, pc, helped, support));
  const plan = planned.ok ? planned.value : null;

  const costs = plan && formatPrice(priceOf([...plan.paid, ...plan.experienceCosts]));
  const casting = spellcastTraits(pc);
  return (
    <ActForm action={roll(setup)} onDone={onRolled} className={BUILDER_CLASS}>
      <SourcePicker pc={pc} {...bound} />
      {pc.experiences.length > 0 && (
        <ChipRow label={`Experiences: 1 Hope each, and ${pc.name} has ${pc.hope.value}`}>
          {pc.experiences.map(({ id, name, bonus }) => (
            <Chip
              key={id}
              detail={signed(bonus)}
              className="grow"
              {...asMember(field('experiences'), id)}
            >
              {name}
            </Chip>
          ))}
        </ChipRow>
      )}
      {plan?.tags.includes('spellcast') && casting.length > 1 && (
        <Segments
          label="Cast with"
          options={casting}
          value={plan.trait}
          onChange={field('castWith').onChange}
        />
      )}
      <div className="flex flex-wrap items-end gap-1.5 empty:hidden">
        <FeatureChips
          offers={plan?.offered.map((feature) => ({ feature })) ?? []}
          {...field('features')}
        />
      </div>
      <EdgeChips
        advantage={field('advantage')}
        disadvantage={field('disadvantage')}
        automatic={plan?.edges}
      />
      <AimFields pc={pc} isAttack={plan?.strike != null} bonus={field('bonus')} {...field('aim')} />
      <Extras pc={pc} {...bound} />
      <ThrowBar
        detail={
          plan
            ? dotted(
                `${plan.hopeSides === DUALITY_SIDES ? '2d12' : 'd20+d12'} ${signed(sumOf(plan.modifiers))}`,
                costs,
              )
            : undefined
        }
      >
        {planned.ok ? (
          <Odds pc={pc} setup={helped} plan={planned.value} />
        ) : (
          <Hint>{planned.reason}</Hint>
        )}
      </ThrowBar>
    </ActForm>
  );
}
