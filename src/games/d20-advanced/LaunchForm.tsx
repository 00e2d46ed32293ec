import { ActForm } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { characters, type Character } from '@/rules/d20-advanced/combatant';
import { alliesCovered, launchPlan } from '@/rules/d20-advanced/planning';
import { Hint } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { byName } from '@/widgets/forms/options';
import { PickMany } from '@/widgets/forms/pickers';

export function LaunchForm({ pc }: { pc: Character }) {
  const allies = useAllies(characters, pc);
  const covered = useBound(allies.slice(0, alliesCovered(pc)).map(({ id }) => id));
  return (
    <ActForm action={launchPlan(pc.id, covered.value)} submit="Launch the plan">
      <Hint>A plan is ready, with a Wits total of {pc.readiedPlan}.</Hint>
      {allies.length > 0 && (
        <PickMany label="It also covers" options={byName(allies)} {...covered} />
      )}
    </ActForm>
  );
}
