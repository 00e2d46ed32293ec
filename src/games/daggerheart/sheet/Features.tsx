import { Act } from '@/games/shared/acting';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { capitalise } from '@/rules/core/words';
import { isCard } from '@/rules/daggerheart/abilities/feature';
import { featuresOf } from '@/rules/daggerheart/abilities/in-play';
import { DURATION_NAMES, endSpell } from '@/rules/daggerheart/abilities/use-feature';
import type { Character } from '@/rules/daggerheart/character/character';
import { spellcastTraits } from '@/rules/daggerheart/character/derived';
import { Prose } from '@/widgets/display/text';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { Acquire } from './Acquire';
import { FeatureEntry } from './FeatureEntry';

export function Features({ pc }: { pc: Character }) {
  const features = featuresOf(pc).filter((feature) => !isCard(feature));
  const casting = spellcastTraits(pc).map(capitalise);
  return (
    <Panel title="Features" actions={<Acquire pc={pc} title="Add a feature" kinds={['feature']} />}>
      {casting.length > 0 && <Prose>{`Spellcast trait: ${casting.join(' or ')}`}</Prose>}
      {features.length === 0 && <EditHint id={pc.id}>None yet.</EditHint>}
      <ul className="space-y-3">
        {features.map((feature) => (
          <FeatureEntry key={feature.id} pc={pc} feature={feature} />
        ))}
      </ul>
    </Panel>
  );
}

export function ActiveSpells({ pc }: { pc: Character }) {
  if (pc.activeSpells.length === 0) return null;
  return (
    <Panel title="Active spells and effects">
      {pc.activeSpells.map(({ id, name, duration }) => (
        <ListRow key={id} name={name} detail={DURATION_NAMES[duration]}>
          <Act aria-label={`End ${name}`} action={endSpell(pc.id, id, 'caster')}>
            End
          </Act>
        </ListRow>
      ))}
    </Panel>
  );
}
