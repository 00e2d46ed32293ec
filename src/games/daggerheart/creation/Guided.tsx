import { PencilLine } from 'lucide';
import * as v from 'valibot';
import { useLocation } from 'wouter';
import { playPath } from '@/games/shared/paths';
import type { SheetId } from '@/rules/core/ids';
import { integer } from '@/rules/core/sheet/schema';
import { dotted } from '@/rules/core/words';
import type { Stat } from '@/rules/daggerheart/abilities/modifier';
import {
  build,
  cardsAmiss,
  createGuided,
  creationSchema,
  type Built,
} from '@/rules/daggerheart/catalogue/creation';
import { statOf } from '@/rules/daggerheart/character/derived';
import { newSheetId, useDispatch } from '@/stores/dispatch';
import { discardDraft, saveDraft, useDraft } from '@/stores/drafts';
import { showAlert } from '@/stores/notices';
import { Button } from '@/widgets/buttons/Button';
import { Form } from '@/widgets/forms/Form';
import { useBackToClose } from '@/widgets/layout/back-closes';
import { useCatalogue } from '../library/catalogue';
import { ClassStep, HeritageStep } from './origins';
import { CardStep, KitStep, StoryStep } from './outfitting';

const KEY = 'daggerheart/guided';
const draftSchema = v.object({ step: integer(), choices: v.optional(creationSchema, {}) });
const BLANK = v.parse(draftSchema, {});

const STEPS = [
  { name: 'Class', Step: ClassStep },
  { name: 'Heritage', Step: HeritageStep },
  { name: 'Traits and gear', Step: KitStep },
  { name: 'Cards', Step: CardStep },
  { name: 'Story', Step: StoryStep },
];

function Figures({ pc }: Pick<Built, 'pc'>) {
  const figure = (stat: Stat) => statOf(pc, stat).value;
  return (
    <p aria-live="polite" className="w-full text-xs text-soft">
      <strong className="block text-ink">
        {pc.ancestry} {pc.className}
      </strong>{' '}
      {dotted(
        `Evasion ${figure('evasion')}`,
        `HP ${figure('hp')}`,
        `Stress ${figure('stress')}`,
        `Armor ${figure('armor')}`,
        `Thresholds ${figure('major')}/${figure('severe')}`,
      )}
    </p>
  );
}

/** The phone's own Back does the same. */
function BackButton({ onBack }: { onBack: () => void }) {
  useBackToClose(onBack);
  return <Button onClick={onBack}>Back</Button>;
}

/** DH-2, with every choice already made, so that Next is always enough. */
export function Guided({ table, onPaper }: { table: SheetId | null; onPaper: () => void }) {
  const dispatch = useDispatch();
  const [, navigate] = useLocation();
  const catalogue = useCatalogue();
  const draft = useDraft(KEY, draftSchema);
  const { step, choices } = draft ?? BLANK;
  const built = build(catalogue, choices);
  const { name, Step } = STEPS[step] ?? { name: 'Class', Step: ClassStep };
  const next = STEPS[step + 1];
  const goTo = (to: number) => saveDraft(KEY, { step: to, choices });

  async function submit() {
    const amiss = Step === CardStep && cardsAmiss(built);
    if (amiss) return showAlert(amiss);
    if (next) return goTo(step + 1);
    const id = newSheetId();
    if (!(await dispatch(createGuided(id, built, table)))) return;
    navigate(playPath(id, 'sheet'), { replace: true });
    discardDraft(KEY);
  }

  return (
    <Form onSubmit={submit} className="mx-auto flex h-full max-w-3xl flex-col">
      <div key={step} className="relative min-h-0 flex-1 space-y-3 overflow-y-auto p-3">
        <div className="flex flex-wrap items-center gap-x-1">
          <h2 className="flex-1 text-2xl">
            {name}{' '}
            <span className="caption whitespace-nowrap">
              {step + 1} of {STEPS.length}
            </span>
          </h2>
          {step === 0 && (
            <Button look="quiet" icon={PencilLine} onClick={onPaper}>
              Type in a paper sheet
            </Button>
          )}
        </div>
        <Step
          catalogue={catalogue}
          built={built}
          value={choices}
          onChange={(changed) => saveDraft(KEY, { step, choices: changed })}
        />
      </div>
      <div className="flex flex-wrap gap-x-2 gap-y-1 border-t border-line px-3 py-2">
        <Figures pc={built.pc} />
        {step > 0 && <BackButton key={step} onBack={() => goTo(step - 1)} />}
        {step === 0 && draft && <Button onClick={() => discardDraft(KEY)}>Start over</Button>}
        <Button type="submit" look="primary" className="min-h-12 flex-1">
          {next ? `Next: ${next.name}` : 'Create character'}
        </Button>
      </div>
    </Form>
  );
}
