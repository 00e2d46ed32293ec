import { PawPrint } from 'lucide';
import { ActTrack } from '@/games/shared/acting';
import { plural, signed } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { adjustTokens } from '@/rules/daggerheart/abilities/feature-state';
import type { Character } from '@/rules/daggerheart/character/character';
import { companionFeatureOf, trainingAllowed } from '@/rules/daggerheart/character/companion';
import { companionFigures, NEW_COMPANION } from '@/rules/daggerheart/character/companion-sheet';
import { rangeName } from '@/rules/daggerheart/character/traits';
import { weaponDamage } from '@/rules/daggerheart/roll/roll-source';
import { Badge, Hint, Prose } from '@/widgets/display/text';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { Panel } from '@/widgets/layout/Panel';
import { AbilityButton, buttonsOf } from '../AbilityButtons';
import { CompanionForm } from '../lazy';
import { STRESS } from '../looks';
import { formatDamage } from '../wording';

export function CompanionSheet({ pc }: { pc: Character }) {
  const feature = companionFeatureOf(pc);
  if (!feature) return null;

  const companion = pc.companion ?? NEW_COMPANION;
  const { name, animal, training } = companion;
  const { evasion, stress, die, range, experiences } = companionFigures(companion);
  const due = trainingAllowed(pc) - training.length;
  const damage = formatDamage(weaponDamage(pc, { die, bonus: 0 }), companion.type);
  return (
    <Panel
      title={name}
      actions={
        <DialogButton
          title={pc.companion ? 'Edit companion' : 'Name your companion'}
          look={due > 0 || !pc.companion ? 'primary' : 'quiet'}
          icon={PawPrint}
        >
          {(close) => <CompanionForm pc={pc} onDone={close} />}
        </DialogButton>
      }
    >
      <Prose>{dotted(animal, `Evasion ${evasion}`, `${damage}, ${rangeName(range)}`)}</Prose>
      <ActTrack
        look={STRESS}
        owner={name}
        track={{ value: feature.tokens.value, limit: stress }}
        adjust={(by) => adjustTokens(pc.id, feature.id, by)}
      />
      <Hint>
        {feature.tokens.value >= stress
          ? `${name} is away until your next long rest.`
          : 'Any damage marks it 1 Stress. In a rest, it clears as much Stress as you do.'}
      </Hint>
      {buttonsOf(pc, feature).map((usable) => (
        <AbilityButton key={usable.key} pc={pc} usable={usable} />
      ))}
      <div className="flex flex-wrap gap-1 empty:hidden">
        {experiences.map(
          ({ name, bonus }, at) =>
            name && (
              <Badge key={at} hue="text-accent">
                {name} {signed(bonus)}
              </Badge>
            ),
        )}
        {due > 0 && <Badge hue="text-amber">{plural(due, 'level-up option')} to choose</Badge>}
      </div>
    </Panel>
  );
}
