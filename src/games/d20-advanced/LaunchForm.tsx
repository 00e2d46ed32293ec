import { ActForm } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { characters, type Character } from '@/rules/d20-advanced/combatant';
import { launchPlan } from '@/rules/d20-advanced/planning';
import { useBound } from '@/widgets/bind';
import { byName } from '@/widgets/options';
import { PickMany } from '@/widgets/pickers';
import { Hint } from '@/widgets/text';

export function LaunchForm({ pc }: { pc: Character }) {
  const allies = useAllies(characters, pc);
  const covered = useBound(
    allies.slice(0, Math.max(0, pc.abilities.intelligence)).map(({ id }) => id),
  );
  return (
    <ActForm action={launchPlan(pc.id, covered.value)} submit="Launch the plan">
      <Hint>A plan is ready, with a Wits total of {pc.readiedPlan}.</Hint>
      {allies.length > 0 && (
        <PickMany label="It also covers" options={byName(allies)} {...covered} />
      )}
    </ActForm>
  );
}
