import { Act } from '@/games/shared/acting';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { stillIn } from '@/rules/core/collections';
import { capitalise, dotted } from '@/rules/core/words';
import { givesCompanion } from '@/rules/daggerheart/abilities/companion-rules';
import { endSpell } from '@/rules/daggerheart/abilities/feature-state';
import { featureNamed, featuresOf } from '@/rules/daggerheart/abilities/in-play';
import { playedGrant } from '@/rules/daggerheart/abilities/played';
import { endScene, isInScene } from '@/rules/daggerheart/abilities/renewing';
import { describeDuration } from '@/rules/daggerheart/abilities/wording/steps';
import type { Character } from '@/rules/daggerheart/character/character';
import { spellcastTraits } from '@/rules/daggerheart/character/derived';
import { BEASTFORM } from '@/rules/daggerheart/content/classes/beastforms';
import { Tiles } from '@/widgets/buttons/Tile';
import { Prose } from '@/widgets/display/text';
import { Panel } from '@/widgets/layout/Panel';
import { AbilityButtons, buttonsOf } from '../AbilityButtons';
import { Acquire } from './Acquire';
import { FeatureEntry } from './FeatureEntry';

/** Those that have no place of their own on the sheet. */
const listedFeatures = (pc: Character) =>
  featuresOf(pc).filter(
    (feature) =>
      !feature.card &&
      feature.from !== 'grant' &&
      !stillIn(pc.inventory, feature.id) &&
      !givesCompanion(feature),
  );

export function FeatureShortcuts({ pc }: { pc: Character }) {
  const usable = listedFeatures(pc).filter((feature) => buttonsOf(pc, feature).length > 0);
  if (usable.length === 0) return null;
  return (
    <Panel title="Use a feature" isBare>
      <Tiles across={2}>
        {usable.map((feature) => (
          <AbilityButtons key={feature.id} pc={pc} feature={feature} />
        ))}
      </Tiles>
    </Panel>
  );
}

export function Features({ pc }: { pc: Character }) {
  const features = listedFeatures(pc);
  const casting = spellcastTraits(pc).map(capitalise);
  return (
    <Panel
      title="Features"
      actions={
        <Acquire
          pc={pc}
          title="Add a feature"
          kinds={featureNamed(pc, BEASTFORM) ? ['feature', 'beastform'] : ['feature']}
        />
      }
    >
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
  if (pc.activeSpells.length === 0 && !isInScene(pc)) return null;
  return (
    <Panel
      title="Active spells and effects"
      actions={
        isInScene(pc) && (
          <Act look="quiet" action={endScene(pc.id)}>
            End the scene
          </Act>
        )
      }
    >
      <ul className="space-y-3">
        {pc.activeSpells.map((granted) => (
          <FeatureEntry
            key={granted.id}
            pc={pc}
            feature={{
              ...playedGrant(granted),
              source: dotted(granted.grant?.form?.name, describeDuration(granted.grant ?? granted)),
            }}
            aside={
              !granted.grant?.isPermanent && (
                <Act
                  aria-label={`End ${granted.name}`}
                  action={endSpell(pc.id, granted.id, 'caster')}
                >
                  End
                </Act>
              )
            }
          />
        ))}
      </ul>
    </Panel>
  );
}
