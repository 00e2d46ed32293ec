import { Dices } from 'lucide';
import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { FoeRow, type Drawer } from '@/games/shared/encounter/FoeRow';
import { conditionsDrawer, damageDrawer, FoePanel } from '@/games/shared/encounter/Foes';
import { InlineRoll } from '@/games/shared/roll/InlineRoll';
import { WeaknessFields, weaknessLine } from '@/games/shared/sheet/weaknesses';
import type { SheetId } from '@/rules/core/ids';
import { isInCombat } from '@/rules/core/table/combat';
import { dotted } from '@/rules/core/words';
import { isOut, type Horror, type HorrorValues } from '@/rules/obscured/creature';
import {
  HORROR_KINDS,
  HORROR_LEVELS,
  horrors,
  levelName,
  rebuilt,
  rollHpPool,
  xpAward,
} from '@/rules/obscured/horror';
import { coreThreshold, hitThreshold } from '@/rules/obscured/numbers';
import { type Setup } from '@/rules/obscured/plan';
import { ATTRIBUTES, DAMAGE_TYPES } from '@/rules/obscured/terms';
import { useGameState } from '@/stores/sheets';
import { Hint, Prose } from '@/widgets/display/text';
import { bind, bindLimit, type Bound } from '@/widgets/forms/bind';
import { Select, TextArea, TextField } from '@/widgets/forms/fields';
import { NumberField, OptionalNumberField } from '@/widgets/forms/ParsedField';
import { DamageForm } from '../DamageForm';
import { AttackFields, ScoreFields, TraitFields } from '../fields';
import { ROLL_KIT } from '../roll/kit';
import { Traits } from '../Sheet';
import { Cover, StatusBadges, StatusForm, StatusList } from '../Statuses';
import { TurnLeft } from '../TurnLeft';
import { LOOKS, Vitals } from '../Vitals';

function HorrorFields(horror: Bound<HorrorValues>) {
  const field = bind(horror);
  const { level, core } = horror.value;
  const levels = HORROR_LEVELS.map((id) => ({ id, label: levelName(id) }));
  return (
    <>
      <div className="grid grid-cols-2 gap-2">
        <TextField label="Name" autoFocus {...field('name')} />
        <TextField label="Kind" suggestions={HORROR_KINDS} {...field('kind')} />
        <Select
          label="Level"
          options={levels}
          value={level}
          onChange={(next) => horror.onChange(rebuilt(horror.value, next, core))}
        />
        <Select
          label="Core attribute"
          options={ATTRIBUTES}
          value={core}
          onChange={(next) => horror.onChange(rebuilt(horror.value, level, next))}
        />
      </div>
      <Hint>
        Those two fill in the numbers below, except HP that were rolled or typed. It is a fair fight
        for three Hunters of its level.
      </Hint>
      <ScoreFields {...field('scores')} />
      <div className="grid grid-cols-3 items-end gap-2">
        <NumberField label="HP" min={1} max={9999} {...bindLimit(field('hp'))} />
        <OptionalNumberField
          label="HT"
          placeholder={String(hitThreshold({ ...horror.value, htByHand: null }).value)}
          min={1}
          max={99}
          {...field('htByHand')}
        />
        <OptionalNumberField
          label="CT"
          placeholder={String(coreThreshold({ ...horror.value, ctByHand: null }).value)}
          min={1}
          max={99}
          {...field('ctByHand')}
        />
        <NumberField label="Reactions a round" min={0} max={9} {...bindLimit(field('reactions'))} />
        <OptionalNumberField
          label="Charges"
          placeholder="Its CM"
          min={1}
          max={99}
          {...field('chargesByHand')}
        />
        <NumberField label="Speed" min={0} max={999} {...field('speed')} />
      </div>
      <AttackFields creature={horror.value} {...field('attacks')} />
      <TraitFields {...field('traits')} />
      <WeaknessFields
        kinds={DAMAGE_TYPES}
        resistant={field('resistant')}
        vulnerable={field('vulnerable')}
      />
      <TextArea label="Notes" {...field('text')} />
    </>
  );
}

export const KIT = { foes: horrors, Fields: HorrorFields };

function Card({ horror }: { horror: Horror }) {
  const [shaking, setShaking] = useState<Setup | null>(null);
  const drawers: Drawer[] = [
    damageDrawer((close) => <DamageForm creature={horror} onDone={close} />),
    {
      name: 'Roll',
      text: 'Roll',
      isInRow: true,
      content: (close) => (
        <InlineRoll
          kit={ROLL_KIT}
          id={horror.id}
          start={{ mode: 'attack' }}
          hasModes
          onRolled={close}
        />
      ),
    },
    conditionsDrawer(
      (close) => (
        <>
          <Cover creature={horror} />
          <StatusForm creature={horror} onDone={close} />
        </>
      ),
      'Statuses',
    ),
  ];
  const summary = dotted(
    `Level ${levelName(horror.level)} ${horror.kind}`.trim(),
    `HT ${hitThreshold(horror).value}`,
    `CT ${coreThreshold(horror).value}`,
    `${xpAward(horror.level)} XP`,
    weaknessLine(horror),
  );
  return (
    <FoeRow
      kit={KIT}
      foe={horror}
      out={isOut(horror) && 'Down'}
      summary={summary}
      brief={`HT ${hitThreshold(horror).value}`}
      gauges={[{ look: LOOKS.hp, track: horror.hp }]}
      badges={<StatusBadges creature={horror} />}
      drawers={drawers}
    >
      <div className="grid gap-x-3 gap-y-1.5 @sm:grid-cols-2 @sm:*:first:col-span-2">
        <Vitals creature={horror} compact />
      </div>
      <TurnLeft creature={horror} />
      <StatusList creature={horror} onShake={setShaking} />
      {shaking && (
        <InlineRoll
          key={shaking.shaking}
          kit={ROLL_KIT}
          id={horror.id}
          start={{ setup: shaking }}
          hasModes
          onRolled={() => setShaking(null)}
        />
      )}
      <Traits creature={horror} />
      <Prose>{horror.text}</Prose>
    </FoeRow>
  );
}

export function HorrorList({ table }: { table: SheetId }) {
  const gameState = useGameState();
  const lead = horrors.at(gameState, table).length > 0 && !isInCombat(gameState, table) && (
    <Act icon={Dices} className="w-full" action={rollHpPool(table)}>
      Roll the encounter’s HP pool
    </Act>
  );
  return (
    <FoePanel title="Horrors" kit={KIT} table={table} lead={lead}>
      {(horror) => <Card horror={horror} />}
    </FoePanel>
  );
}
