import { Eraser, Flag, Sun, Swords } from 'lucide-react';
import { useState } from 'react';
import { Act, ActTrack } from '@/games/shared/acting';
import {
  conditionsDrawer,
  damageDrawer,
  FoeCard,
  FoeForm,
  FoePanel,
  type FoeKit,
} from '@/games/shared/encounter/Foes';
import { Conditions } from '@/games/shared/sheet/Conditions';
import type { SheetState } from '@/rules/core/action/action';
import { dotted } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import type { Listed } from '@/rules/daggerheart/catalogue/records';
import type { Searched } from '@/rules/daggerheart/catalogue/search';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { rangeName } from '@/rules/daggerheart/character/traits';
import {
  foes,
  groupsOf,
  isDefeated,
  isThinned,
  standardDamage,
  type Adversary,
  type AdversaryValues,
} from '@/rules/daggerheart/gm/adversary';
import { environmentSaving } from '@/rules/daggerheart/gm/environment';
import {
  clearAway,
  spotlightAdversary,
  spotlightCost,
  spotlightsUsed,
} from '@/rules/daggerheart/gm/gm-moves';
import type { Table } from '@/rules/daggerheart/gm/table';
import { damageAdversary, harmToAdversary } from '@/rules/daggerheart/harm/foe-harm';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Badge, Prose } from '@/widgets/display/text';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { Segments } from '@/widgets/forms/Segments';
import { Disclosure } from '@/widgets/layout/Disclosure';
import type { Drawer } from '@/widgets/layout/Drawers';
import { StepRow } from '@/widgets/rolls/StepRow';
import { ConditionBadges } from '../ConditionBadges';
import { DamageForm, type TypedBlow } from '../DamageForm';
import { Library } from '../lazy';
import { HP, STRESS } from '../looks';
import { describeFoe, formatDamage, formatModifier } from '../wording';
import { AdversaryAttack } from './AdversaryAttack';
import { AdversaryFields } from './AdversaryFields';
import { CostlyFeatures, FoeWords } from './FoeFeatures';
import { FoeGrants } from './FoeGrants';

const KIT: FoeKit<AdversaryValues> = { foes, Fields: AdversaryFields };

function drawersOf(gameState: SheetState, foe: Adversary): Drawer[] {
  const inRange = (blow: Bound<TypedBlow>) =>
    foe.minion !== null && <Chip {...asChip(bind(blow)('isLone'))}>No other in range</Chip>;
  return [
    {
      name: 'Attack',
      text: `Attack ${formatModifier(foe.attackModifier)}`,
      icon: Swords,
      content: () => <AdversaryAttack id={foe.id} />,
    },
    damageDrawer((close) => (
      <DamageForm
        preview={(blow) => harmToAdversary(gameState, foe, blow)}
        apply={(blow) => damageAdversary(foe.id, blow)}
        options={inRange}
        onDone={close}
      />
    )),
    conditionsDrawer(() => <Conditions creature={foe} known={CONDITIONS} />),
  ];
}

function Spotlight({ table, foe }: { table: Table; foe: Adversary }) {
  const used = spotlightsUsed(table, foe);
  const cost = formatPrice(spotlightCost(useGameState(), table, foe));
  return (
    <Act
      icon={Sun}
      aria-label={`Spotlight ${foe.name}`}
      className="grow"
      action={spotlightAdversary(foe.id)}
    >
      <span>
        Spotlight{' '}
        <span className="text-xs font-medium text-soft">
          {dotted(
            cost || 'free',
            (used > 0 || foe.relentless !== null) && `${used} of ${foe.relentless ?? 1}`,
          )}
        </span>
      </span>
    </Act>
  );
}

/** A group of Minions is shown as the first of them that still stands. */
function AdversaryCard({
  table,
  foe,
  group,
}: {
  table: Table;
  foe: Adversary;
  group: Adversary[];
}) {
  const { id, name, minion, horde, features } = foe;
  const standing = group.filter((each) => !isDefeated(each)).length;
  const badges = (
    <>
      {minion !== null && (
        <Badge hue="text-accent">
          {dotted(`Minion (${minion})`, `${standing} of ${group.length} standing`)}
        </Badge>
      )}
      {horde && isThinned(foe) && <Badge hue="text-amber">Thinned</Badge>}
      <ConditionBadges creature={foe} />
    </>
  );
  return (
    <FoeCard
      kit={KIT}
      foe={foe}
      out={isDefeated(foe) && 'Defeated'}
      badges={badges}
      summary={dotted(
        describeFoe(foe),
        `${foe.attackName}: ${rangeName(foe.range)}, ${formatDamage(standardDamage(foe), foe.damageType)}`,
      )}
      drawers={drawersOf(useGameState(), foe)}
    >
      <FoeGrants foe={foe} />
      <div className="grid grid-cols-1 gap-x-4 gap-y-1 @[22rem]:grid-cols-[7fr_6fr]">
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
      {features.length === 0 ? (
        <Prose>{foe.text}</Prose>
      ) : (
        <Disclosure
          summary={
            <span className="font-normal text-soft">
              {features.map((each) => each.name).join(', ')}
            </span>
          }
          className="-mt-1"
        >
          <FoeWords owner={foe} actor={id} />
        </Disclosure>
      )}
      {standing > 0 && (
        <div className="flex flex-wrap gap-1.5">
          <Spotlight table={table} foe={foe} />
          <CostlyFeatures owner={foe} />
        </div>
      )}
    </FoeCard>
  );
}

function Arrivals({ table, onDone }: { table: Table; onDone: () => void }) {
  const dispatch = useDispatch();
  const [from, setFrom] = useState<'type it in' | 'library'>('type it in');
  async function bring({ kind, record }: Listed<Searched>) {
    if (kind === 'adversary') await dispatch(foes.add(table.id, record));
    if (kind === 'environment') await dispatch(environmentSaving.add(table.id, record));
  }
  return (
    <div className="space-y-2.5 border-b border-line pb-3">
      <Segments
        label="From"
        hideLabel
        options={['type it in', 'library'] as const}
        value={from}
        onChange={setFrom}
      />
      {from === 'library' ? (
        <Library kinds={['adversary', 'environment']} onPick={bring} />
      ) : (
        <FoeForm kit={KIT} table={table.id} onDone={onDone} />
      )}
    </div>
  );
}

export function Adversaries({ table }: { table: Table }) {
  const gameState = useGameState();
  const all = foes.at(gameState, table.id);
  return (
    <FoePanel
      title="Adversaries"
      kit={KIT}
      table={table.id}
      groupsOf={groupsOf}
      form={(close) => <Arrivals table={table} onDone={close} />}
      footer={
        all.length > 0 && (
          <StepRow>
            {all.some(isDefeated) && (
              <Act look="quiet" icon={Eraser} action={clearAway(table.id, 'defeated')}>
                Clear the defeated
              </Act>
            )}
            <Act look="quiet" icon={Flag} action={clearAway(table.id, 'all')}>
              End the encounter
            </Act>
          </StepRow>
        )
      }
    >
      {(first, group) => (
        <AdversaryCard
          table={table}
          foe={group.find((each) => !isDefeated(each)) ?? first}
          group={group}
        />
      )}
    </FoePanel>
  );
}
