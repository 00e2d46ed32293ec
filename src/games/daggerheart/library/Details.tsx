import { dotted } from '@/rules/core/words';
import { played } from '@/rules/daggerheart/abilities/played';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { FoeWords } from '../encounter/FoeFeatures';
import { FeatureWords } from '../FeatureWords';
import {
  describeArmor,
  describeFoe,
  describeKind,
  describeWeapon,
  formatCard,
  formatDamage,
  formatFirstCosts,
  formatModifier,
} from '../wording';

export function summaryOf({ kind, record }: Listed<Searched>): string {
  switch (kind) {
    case 'card':
      return formatCard(record);
    case 'feature':
      return formatFirstCosts(record) || 'Feature';
    case 'beastform':
      return record.source;
    case 'weapon':
      return dotted(`Tier ${record.tier} ${record.slot}`, describeWeapon(record));
    case 'armor':
      return dotted(`Tier ${record.tier}`, describeArmor(record));
    case 'item':
      return record.consumable ? 'Consumable' : 'Item';
    case 'adversary':
      return describeFoe(record);
    case 'environment':
      return describeKind(record);
  }
}

export function Details({ listed: { kind, record } }: { listed: Listed<Searched> }) {
  if (kind !== 'adversary' && kind !== 'environment')
    return <FeatureWords feature={played(record)} />;
  return (
    <>
      {kind === 'adversary' && (
        <p className="text-sm">
          {dotted(
            `${record.hp.limit} HP`,
            `${record.stress.limit} Stress`,
            `${record.attackName} ${formatModifier(record.attackModifier)}`,
            formatDamage(record.damage, record.damageType),
          )}
        </p>
      )}
      <FoeWords owner={record} />
    </>
  );
}
