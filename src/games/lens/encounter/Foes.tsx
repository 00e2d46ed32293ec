import { Diamond, Dices, Sword } from 'lucide';
import { Act, ActTrack } from '@/games/shared/acting';
import { TargetChips } from '@/games/shared/attempt/TargetChips';
import { FoeRow, type Drawer } from '@/games/shared/encounter/FoeRow';
import { conditionsDrawer, damageDrawer, FoePanel } from '@/games/shared/encounter/Foes';
import { NameBadges } from '@/games/shared/encounter/Glance';
import { Conditions } from '@/games/shared/sheet/Conditions';
import { ListFields } from '@/games/shared/sheet/ListPanel';
import { adjustTrack } from '@/rules/core/action/by-hand';
import type { Target } from '@/rules/core/attempt/attempt';
import { formatFormula } from '@/rules/core/dice/notation';
import { guestsOf, type Combat } from '@/rules/core/table/combat';
import { capitalise, dotted } from '@/rules/core/words';
import { foeAttacks, rollFoeDamage } from '@/rules/lens/attacks';
import { characters } from '@/rules/lens/character';
import {
  foeAttackList,
  foes,
  foeSheets,
  hasNextPhase,
  hasSoak,
  isOut,
  nextPhase,
  poolsOf,
  TIERS,
  type Foe,
  type FoeValues,
} from '@/rules/lens/foe';
import { CONDITIONS, DEFENCES } from '@/rules/lens/terms';
import { useGameState } from '@/stores/sheets';
import { Hint, Prose } from '@/widgets/display/text';
import type { TrackLook } from '@/widgets/display/Track';
import { bind, bindLimit, useBound, type Bound } from '@/widgets/forms/bind';
import { TextArea, TextField } from '@/widgets/forms/fields';
import { FormulaField, NumberField } from '@/widgets/forms/ParsedField';
import { PickMany } from '@/widgets/forms/pickers';
import { Segments } from '@/widgets/forms/Segments';
import { StepRow } from '@/widgets/rolls/StepRow';
import { DamageForm } from '../DamageForm';
import { LOOKS } from '../looks';

function FoeFields(foe: Bound<FoeValues>) {
  const field = bind(foe);
  const { tier } = foe.value;
  return (
    <>
      <TextField label="Name" autoFocus {...field('name')} />
      <Segments label="Tier" options={TIERS} {...field('tier')} />
      <div className="grid grid-cols-3 gap-2">
        <NumberField label="Initiative" min={-30} max={30} {...field('initiative')} />
        <NumberField label="Defense" min={1} max={30} {...field('defense')} />
        {tier !== 'minion' &&
          poolsOf(foe.value).map((aspect) => (
            <NumberField
              key={aspect}
              label={aspect.toUpperCase()}
              min={1}
              max={999}
              {...bindLimit(field(aspect))}
            />
          ))}
        {hasSoak(foe.value) && <NumberField label="Soak" min={0} max={99} {...field('soak')} />}
        {tier === 'nemesis' && (
          <NumberField label="Phases" min={1} max={9} {...bindLimit(field('phases'))} />
        )}
      </div>
      {hasSoak(foe.value) && (
        <PickMany label="Active defences" options={DEFENCES} {...field('defences')} />
      )}
      {tier === 'nemesis' && <TextField label="Resistances" {...field('resistances')} />}
      <ListFields noun="attack" list={foeAttackList} detail={attackLine} {...field('attacks')}>
        {(attack) => (
          <div className="grid grid-cols-2 gap-2">
            <NumberField label="Attack rating" min={1} max={30} {...attack('rating')} />
            <FormulaField label="Damage dice" {...attack('damage')} />
          </div>
        )}
      </ListFields>
      <TextArea label="Notes" {...field('text')} />
    </>
  );
}

export const KIT = { foes, Fields: FoeFields };
const PHASES: TrackLook = { name: 'Phases', icon: Diamond, hue: 'text-gold', counts: 'marks' };

type FoeAttack = Foe['attacks'][number];
const attackLine = ({ rating, damage }: FoeAttack) => `TN ${rating} · ${formatFormula(damage)}`;

/** The foe pays its Momentum, and each target's player rolls. */
function Attacks({ foe, combat, onDone }: { foe: Foe; combat: Combat; onDone: () => void }) {
  const party = [...characters.inLog(useGameState(), combat.log), ...guestsOf(combat)];
  const targets = useBound<Target[]>([]);
  if (foe.attacks.length === 0) return <Hint>Edit this foe to give it an attack.</Hint>;
  return (
    <>
      <TargetChips candidates={party} everyone={party} {...targets} />
      {foe.attacks.map((attack) => (
        <StepRow key={attack.id}>
          <Act
            look="primary"
            icon={Sword}
            action={foeAttacks(foe.id, attack.id, targets.value)}
            onDone={onDone}
          >
            <span>
              {attack.name}{' '}
              <span className="text-xs font-normal">
                {dotted(attackLine(attack), combat.encounter !== null && '1 Momentum')}
              </span>
            </span>
          </Act>
          <Act
            look="quiet"
            icon={Dices}
            action={rollFoeDamage(foe.id, attack.id, targets.value)}
            onDone={onDone}
          >
            Only its damage
          </Act>
        </StepRow>
      ))}
    </>
  );
}

function Card({ foe, combat }: { foe: Foe; combat: Combat }) {
  const { id, name, tier } = foe;
  const drawers: Drawer[] = [
    damageDrawer((close) => <DamageForm victim={foe} onDone={close} />),
    {
      name: 'Attack',
      text: 'Attack',
      isInRow: true,
      content: (close) => <Attacks foe={foe} combat={combat} onDone={close} />,
    },
    conditionsDrawer(() => <Conditions creature={foe} known={CONDITIONS} />),
  ];
  const summary = dotted(
    capitalise(tier),
    `Initiative ${foe.initiative}`,
    `Defense ${foe.defense}`,
    hasSoak(foe) && dotted(`Soak ${foe.soak}`, ...foe.defences.map(capitalise)),
    tier === 'nemesis' && foe.resistances && `Resists ${foe.resistances}`,
  );
  const tracks = [...poolsOf(foe), ...(combat.encounter === null ? [] : (['momentum'] as const))];

  return (
    <FoeRow
      kit={KIT}
      foe={foe}
      out={isOut(foe) && (hasNextPhase(foe) ? 'Out, with a phase to come' : 'Out')}
      badges={<NameBadges items={foe.conditions} />}
      summary={summary}
      brief={`Defense ${foe.defense}`}
      gauges={tracks.map((track) => ({ look: LOOKS[track], track: foe[track] }))}
      drawers={drawers}
    >
      <div className="grid gap-x-3 gap-y-1.5 @sm:grid-cols-2">
        {tracks.map((track) => (
          <ActTrack
            key={track}
            look={LOOKS[track]}
            track={foe[track]}
            owner={name}
            size="size-3"
            compact
            adjust={(by) => adjustTrack(foeSheets, id, track, by)}
          />
        ))}
        {tier === 'nemesis' && (
          <ActTrack
            look={PHASES}
            track={foe.phases}
            owner={name}
            size="size-3"
            compact
            adjust={(by) => adjustTrack(foeSheets, id, 'phases', by)}
          />
        )}
      </div>
      {hasNextPhase(foe) && (
        <Act icon={Diamond} className="w-full" action={nextPhase(id)}>
          Next phase, with full pools
        </Act>
      )}
      <Prose>{foe.text}</Prose>
    </FoeRow>
  );
}

export function FoeList({ combat }: { combat: Combat }) {
  return (
    <FoePanel title="Foes" kit={KIT} table={combat.id}>
      {(foe) => <Card foe={foe} combat={combat} />}
    </FoePanel>
  );
}
