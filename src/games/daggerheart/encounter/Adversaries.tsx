import { HeartCrack, Swords, Tags } from 'lucide-react';
import { ActTrack } from '@/games/shared/acting';
import { Conditions } from '@/games/shared/Conditions';
import { FoeCard, FoePanel } from '@/games/shared/Foes';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import { foes, isDefeated, type Adversary } from '@/rules/daggerheart/adversary';
import { CONDITIONS } from '@/rules/daggerheart/conditions';
import { damageAdversary, harmToAdversary } from '@/rules/daggerheart/harm';
import type { Table } from '@/rules/daggerheart/table';
import { markTrack } from '@/rules/daggerheart/tracks';
import { useSheets } from '@/stores/sheets';
import type { Drawer } from '@/widgets/Drawers';
import { Prose } from '@/widgets/Panel';
import { ConditionBadges } from '../ConditionBadges';
import { DamageForm } from '../DamageForm';
import { HP, STRESS } from '../looks';
import { AdversaryAttack } from './AdversaryAttack';
import { AdversaryFields } from './AdversaryFields';

const KIT = { foes, Fields: AdversaryFields };

function AdversaryCard({ table, foe }: { table: Table; foe: Adversary }) {
  const scene = useSheets();
  const { id, name } = foe;
  const drawers: Drawer[] = [
    {
      name: 'Attack',
      text: `Attack ${signed(foe.attackModifier)}`,
      icon: Swords,
      content: () => <AdversaryAttack table={table} foe={foe} />,
    },
    {
      name: 'Damage',
      text: 'Damage',
      icon: HeartCrack,
      content: (close) => (
        <DamageForm
          preview={(blow) => harmToAdversary(scene, foe, blow)}
          apply={(blow) => damageAdversary(id, blow)}
          onDone={close}
        />
      ),
    },
    {
      name: 'Conditions',
      icon: Tags,
      content: () => <Conditions creature={foe} known={CONDITIONS} />,
    },
  ];
  const summary = dotted(
    `Difficulty ${foe.difficulty}`,
    `Thresholds ${foe.major ?? '–'}/${foe.severe ?? '–'}`,
    `Tier ${foe.tier} ${capitalise(foe.type)}`,
  );
  return (
    <FoeCard
      kit={KIT}
      foe={foe}
      out={isDefeated(foe) && 'Defeated'}
      badges={<ConditionBadges creature={foe} />}
      summary={summary}
      drawers={drawers}
    >
      <div className="grid grid-cols-1 gap-x-4 gap-y-1 @xs:grid-cols-[7fr_6fr]">
        <ActTrack
          look={HP}
          track={foe.hp}
          owner={name}
          size="size-4"
          compact
          adjust={(by) => markTrack(id, 'hp', by)}
        />
        <ActTrack
          look={STRESS}
          track={foe.stress}
          owner={name}
          size="size-4"
          compact
          adjust={(by) => markTrack(id, 'stress', by)}
        />
      </div>
      <Prose>{foe.text}</Prose>
    </FoeCard>
  );
}

export function Adversaries({ table }: { table: Table }) {
  return (
    <FoePanel title="Adversaries" kit={KIT} table={table.id}>
      {(foe) => <AdversaryCard table={table} foe={foe} />}
    </FoePanel>
  );
}
