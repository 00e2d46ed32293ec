import { Dices, Play, WandSparkles } from 'lucide-react';
import { Act } from '@/games/shared/acting';
import { capitalise, dotted } from '@/rules/core/words';
import type { Character, Feature } from '@/rules/daggerheart/character';
import {
  callsOf,
  damageDealtBy,
  DURATION_NAMES,
  endSpell,
  formatCall,
  invokeFeature,
  isUsable,
} from '@/rules/daggerheart/features';
import { featureDamage } from '@/rules/daggerheart/roll-source';
import { useDispatch } from '@/stores/dispatch';
import { ListRow } from '@/widgets/ListRow';
import { Hint, Panel, Prose } from '@/widgets/Panel';
import { RowButton } from '@/widgets/Tile';
import { useOpenBuilder } from '../roll/draft';
import { formatCosts, formatDamage } from '../wording';

function FeatureEntry({ pc, feature }: { pc: Character; feature: Feature }) {
  const dispatch = useDispatch();
  const open = useOpenBuilder(pc);
  const { id, name, duration } = feature;
  const damage = damageDealtBy(feature);
  const calls = callsOf(feature);
  const isSpell = feature.kind === 'spell';
  const facts = dotted(
    damage && formatDamage(featureDamage(pc, damage), damage.type),
    formatCosts(feature),
    duration && DURATION_NAMES[duration],
  );
  return (
    <li className="space-y-1">
      {calls.map((call, index) => (
        <RowButton
          key={index}
          icon={isSpell ? WandSparkles : Dices}
          name={name}
          detail={dotted(formatCall(call), facts)}
          onClick={() => open.with({ type: 'feature', id, call: index }, call.difficulty)}
        />
      ))}
      {calls.length === 0 && isUsable(feature) && (
        <RowButton
          icon={isSpell ? WandSparkles : Play}
          name={name}
          detail={facts}
          onClick={() => dispatch(invokeFeature(pc.id, id))}
        />
      )}
      {calls.length === 0 && !isUsable(feature) && <ListRow name={name} detail={facts} />}
      <Prose>{feature.text}</Prose>
    </li>
  );
}

export function Features({ pc }: { pc: Character }) {
  return (
    <Panel title="Features and spells">
      {pc.spellcast && <Hint>Spellcast trait: {capitalise(pc.spellcast)}</Hint>}
      {pc.features.length === 0 && <Hint>None yet. Edit the character to add them.</Hint>}
      <ul className="space-y-3">
        {pc.features.map((feature) => (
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
