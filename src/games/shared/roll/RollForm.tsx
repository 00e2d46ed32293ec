import type { ComponentType } from 'react';
import { tryRule } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import type { Forecast, Rollable } from '@/rules/core/roll/definition';
import { dotted } from '@/rules/core/words';
import { useGameState } from '@/stores/sheets';
import { Hint, Preview } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { OddsBar } from '@/widgets/rolls/OddsBar';
import { ActForm } from '../acting';
import { BUILDER_CLASS } from './RollLayout';
import { ThrowBar } from './ThrowBar';

export type SetupProps<Setup> = Bound<Setup> & { id: SheetId };

export interface FormKit<Setup> {
  definition: Rollable<Setup>;
  /** The game's own fields, given a tidy setup. */
  Fields: ComponentType<SetupProps<Setup>>;
  /** Shown beside the odds. */
  Outlook?: ComponentType<{ id: SheetId; setup: Setup }>;
}

function ForecastLines({ odds, outcome, note, warning }: Forecast) {
  return (
    <>
      {odds && <OddsBar {...odds} />}
      {outcome && <Preview>{outcome}</Preview>}
      {note && <p className="text-xs text-soft">{note}</p>}
      {warning && <p className="text-xs font-semibold text-amber">{warning}</p>}
    </>
  );
}

interface RollFormProps<Setup> extends SetupProps<Setup> {
  kit: FormKit<Setup>;
  /** In a panel, not at the foot of a screen. */
  inline?: boolean;
  onRolled: (setup: Setup) => void;
}

/** Sets up any game's roll, with its odds and its cost, and throws it. */
export function RollForm<Setup>({
  kit,
  id,
  value,
  onChange,
  inline,
  onRolled,
}: RollFormProps<Setup>) {
  const { definition, Fields, Outlook } = kit;
  const gameState = useGameState();
  const setup = definition.tidy(gameState, id, value);
  const planned = tryRule(() => definition.plan(gameState, id, setup));
  const forecast = planned.ok ? planned.value : {};
  return (
    <ActForm
      action={definition.roll(id, setup)}
      onDone={() => onRolled(setup)}
      className={BUILDER_CLASS}
    >
      <Fields id={id} value={setup} onChange={onChange} />
      <ThrowBar
        inline={inline}
        label={forecast.verb}
        detail={dotted(forecast.dice, forecast.cost) || undefined}
      >
        {Outlook && <Outlook id={id} setup={setup} />}
        {planned.ok ? <ForecastLines {...forecast} /> : <Hint>{planned.reason}</Hint>}
      </ThrowBar>
    </ActForm>
  );
}
