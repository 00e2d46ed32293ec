import type { SetupProps } from '@/games/shared/roll/RollForm';
import { tryRule } from '@/rules/core/action/refusal';
import { signed } from '@/rules/core/numbers';
import { isRolledAgainstFoes } from '@/rules/daggerheart/abilities/casting';
import { characters } from '@/rules/daggerheart/character/character';
import { spellcastTraits } from '@/rules/daggerheart/character/derived';
import { planRoll, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { rolledAbility } from '@/rules/daggerheart/roll/roll-source';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asMember, bind } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { ChoiceFields } from '../ChoiceFields';
import { FeatureChips } from '../FeatureChips';
import { AimFields, FoeChips } from './AimFields';
import { EdgeChips } from './EdgeChips';
import { Extras } from './Extras';
import { SourcePicker } from './SourcePicker';

export function Fields({ id, ...bound }: SetupProps<Setup>) {
  const gameState = useGameState();
  const pc = characters.get(gameState, id);
  const field = bind(bound);
  const planned = tryRule(() => planRoll(gameState, pc, bound.value));
  const plan = planned.ok ? planned.value : null;
  const { source } = bound.value;
  const rolled = source.type === 'feature' && tryRule(() => rolledAbility(pc, source));
  const usable = rolled && rolled.ok ? rolled.value : null;
  const isAttack = usable ? isRolledAgainstFoes(usable) : plan?.strike != null;
  const casting = spellcastTraits(pc);
  return (
    <>
      <SourcePicker pc={pc} {...bound} />
      {pc.log !== pc.id && (isAttack || bound.value.aim.foes.length > 0) && (
        <FoeChips pc={pc} most={usable?.ability.target?.most} {...field('aim')} />
      )}
      {usable && <ChoiceFields user={pc} usable={usable} {...field('choices')} />}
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
        <FeatureChips offers={plan?.offered ?? []} {...field('features')} />
      </div>
      <EdgeChips
        advantage={field('advantage')}
        disadvantage={field('disadvantage')}
        automatic={plan?.edges}
      />
      <AimFields isAttack={isAttack} bonus={field('bonus')} {...field('aim')} />
      <Extras pc={pc} {...bound} />
    </>
  );
}
