import { clsx } from 'clsx';
import { Sun, Swords } from 'lucide';
import { Act, ActTrack } from '@/games/shared/acting';
import { FoeRow, STACKED_BUTTON, type Drawer } from '@/games/shared/encounter/FoeRow';
import { conditionsDrawer, damageDrawer } from '@/games/shared/encounter/Foes';
import { Conditions } from '@/games/shared/sheet/Conditions';
import { targetOf } from '@/rules/core/attempt/attempt';
import { signed } from '@/rules/core/numbers';
import { dotted, stemOf } from '@/rules/core/words';
import { formatPrice } from '@/rules/daggerheart/abilities/costs';
import { CONDITIONS } from '@/rules/daggerheart/character/conditions';
import { markTrack } from '@/rules/daggerheart/character/tracks';
import { rangeName } from '@/rules/daggerheart/character/traits';
import {
  foes,
  isDefeated,
  isThinned,
  standardDamage,
  type Adversary,
} from '@/rules/daggerheart/foes/adversary';
import { difficultyOf, thresholdsOf } from '@/rules/daggerheart/foes/foe-figures';
import {
  isGettingReady,
  spotlightAdversary,
  spotlightCost,
  spotlightsUsed,
} from '@/rules/daggerheart/gm/gm-moves';
import type { Table } from '@/rules/daggerheart/gm/table';
import { sendDamage } from '@/rules/daggerheart/harm/attempts';
import { damageAdversary, harmToAdversary } from '@/rules/daggerheart/harm/foe-harm';
import type { Blow } from '@/rules/daggerheart/harm/harm';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Chip } from '@/widgets/buttons/Chip';
import { Glyph } from '@/widgets/display/Glyph';
import { Badge } from '@/widgets/display/text';
import { asChip, bind, type Bound } from '@/widgets/forms/bind';
import { ConditionBadges } from '../ConditionBadges';
import { DamageForm, type TypedBlow } from '../DamageForm';
import { HP, STRESS } from '../looks';
import { describeFoe, formatDamage, formatModifier } from '../wording';
import { AdversaryAttack } from './AdversaryAttack';
import { ADVERSARY_KIT } from './AdversaryFields';
import { ExportNote } from './ExportNote';
import { abilityDrawers, FoeWords, QuickFeatures } from './FoeFeatures';
import { FoeGrants } from './FoeGrants';
import { ScaleForm, ScalingNote, ThreatTable } from './Sizing';

function useDrawers(table: Table, foe: Adversary): Drawer[] {
  const gameState = useGameState();
  const dispatch = useDispatch();
  const inRange = (blow: Bound<TypedBlow>) =>
    foe.minion !== null && <Chip {...asChip(bind(blow)('isLone'))}>No other in range</Chip>;
  // As an attempt, so that its reactions are offered.
  const sending = ({ amount, type, ...defence }: Blow) =>
    defence.resisted || defence.reduction || defence.isLone || amount < 1
      ? damageAdversary(foe.id, { amount, type, ...defence })
      : sendDamage(foe.id, [targetOf(foe)], { amount, damageType: type, isDirect: false });

  return [
    {
      name: `Attack ${formatModifier(foe.attackModifier)}`,
      icon: Swords,
      figure: formatModifier(foe.attackModifier),
      isInRow: true,
      content: (close) => <AdversaryAttack id={foe.id} onRolled={close} />,
    },
    damageDrawer((close) => (
      <DamageForm
        preview={(blow) => harmToAdversary(gameState, foe, blow)}
        apply={sending}
        options={inRange}
        onDone={close}
      />
    )),
    { name: 'Threat', content: () => <ThreatTable table={table} foe={foe} /> },
    {
      name: 'Scale',
      content: (close) => (
        <ScaleForm
          foe={foe}
          onPick={async (scaled) => (await dispatch(foes.add(table.id, scaled))) && close()}
        />
      ),
    },
    { name: 'Export', content: () => <ExportNote foe={{ ...foe, name: stemOf(foe.name) }} /> },
    conditionsDrawer(() => <Conditions creature={foe} known={CONDITIONS} />),
  ];
}

function Spotlight({ table, foe }: { table: Table; foe: Adversary }) {
  const used = spotlightsUsed(table, foe);
  const most = foe.relentless ?? 1;
  const cost = formatPrice(spotlightCost(useGameState(), table, foe)) || 'free';
  return (
    <Act
      aria-label={`Spotlight ${foe.name}`}
      title="Spotlight"
      className={clsx(STACKED_BUTTON, used > 0 && 'border-accent! text-accent')}
      action={spotlightAdversary(foe.id)}
    >
      <Glyph icon={Sun} className={clsx('size-4', used > 0 && 'fill-current')} />
      <span className="font-medium tracking-tight">
        ({used >= most ? `${used} of ${most}` : cost})
      </span>
    </Act>
  );
}

/** A group of Minions is shown as the first of them that still stands. */
export function AdversaryRow({
  table,
  group,
}: {
  table: Table;
  group: [Adversary, ...Adversary[]];
}) {
  const standing = group.filter((each) => !isDefeated(each));
  const foe = standing[0] ?? group[0];
  const { id, name, minion, horde } = foe;
  const { major, severe } = thresholdsOf(foe);
  const used = spotlightsUsed(table, foe);
  const tracks = [
    { look: HP, key: 'hp' },
    { look: STRESS, key: 'stress' },
  ] as const;

  return (
    <FoeRow
      kit={ADVERSARY_KIT}
      foe={foe}
      title={group.length > 1 ? stemOf(name) : name}
      out={isDefeated(foe) && 'Defeated'}
      gauges={tracks
        .slice(0, minion === null ? 2 : 1)
        .map(({ look, key }) => ({ look, track: foe[key] }))}
      brief={dotted(`Diff ${difficultyOf(foe)}`, major !== null && `${major}/${severe ?? '–'}`)}
      badges={
        <>
          {minion !== null && standing.length > 0 && (
            <Badge hue="text-accent">
              {standing.length} of {group.length} standing
            </Badge>
          )}
          {horde && isThinned(foe) && <Badge hue="text-amber">Thinned</Badge>}
          {used > 0 && used < (foe.relentless ?? 1) && (
            <Badge hue="text-accent">
              {used} of {foe.relentless} spotlights
            </Badge>
          )}
          {foe.isOwedSpotlight && standing.length > 0 && (
            <Badge hue="text-accent">Its spotlight is due</Badge>
          )}
          {isGettingReady(foe) && <Badge hue="text-amber">Getting ready</Badge>}
          <ConditionBadges creature={foe} />
        </>
      }
      summary={dotted(
        describeFoe(foe),
        `${foe.attackName} ${formatModifier(foe.attackModifier)}: ${rangeName(foe.range)}, ${formatDamage(standardDamage(foe), foe.damageType)}`,
        ...foe.experiences.map((each) => `${each.name} ${signed(each.bonus)}`),
      )}
      lead={<Spotlight table={table} foe={foe} />}
      quick={(opened) => <QuickFeatures foe={foe} opened={opened} />}
      drawers={useDrawers(table, foe)}
      inner={abilityDrawers(foe)}
    >
      {(opened) => (
        <>
          <ScalingNote foe={foe} />
          <div className="grid grid-cols-1 gap-x-4 gap-y-1 @[22rem]:grid-cols-[7fr_6fr]">
            {tracks.map(({ look, key }) => (
              <ActTrack
                key={key}
                look={look}
                track={foe[key]}
                owner={name}
                size="size-4"
                compact
                adjust={(by) => markTrack(id, key, by)}
              />
            ))}
          </div>
          <FoeGrants foe={foe} />
          <FoeWords owner={foe} foe={foe} opened={opened} />
        </>
      )}
    </FoeRow>
  );
}
