import { Act, ActForm } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { GmOnly } from '@/games/shared/link/GmOnly';
import { listed } from '@/rules/core/words';
import {
  characters,
  skillName,
  type Character,
  type Merit,
} from '@/rules/witchgates/character/character';
import { describeMerit, giveMerit } from '@/rules/witchgates/character/giving';
import { clearBurn, drawOnMerit } from '@/rules/witchgates/character/merits';
import { Button } from '@/widgets/buttons/Button';
import { Facts } from '@/widgets/display/Facts';
import { Hint, Prose } from '@/widgets/display/text';
import { useBound } from '@/widgets/forms/bind';
import { TextField } from '@/widgets/forms/fields';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { StepRow } from '@/widgets/rolls/StepRow';
import { legacyLines, meritLine } from '../lines';
import { useOpenBuilder } from '../roll/draft';

function GiveForm({ pc, merit, onDone }: { pc: Character; merit: Merit; onDone: () => void }) {
  const allies = useAllies(characters, pc);
  const name = useBound('');
  return (
    <>
      <Hint>{describeMerit(merit)}</Hint>
      <StepRow>
        {allies.map((ally) => (
          <Act key={ally.id} action={giveMerit(pc.id, merit.id, ally.id)} onDone={onDone}>
            Give to {ally.name}
          </Act>
        ))}
      </StepRow>
      <ActForm
        action={giveMerit(pc.id, merit.id, { name: name.value })}
        onDone={onDone}
        className="flex items-end gap-1.5"
      >
        <TextField label="Someone whose sheet is not here" className="flex-1" {...name} />
        <Button type="submit">Give it</Button>
      </ActForm>
    </>
  );
}

function MeritNote({ pc, merit }: { pc: Character; merit: Merit }) {
  const open = useOpenBuilder(pc);
  const { id, name, kind, fuelled } = merit;
  return (
    <div className="space-y-1">
      <ListRow name={name} detail={meritLine(merit)}>
        {kind === 'companion' && (
          <Button
            aria-label={`Roll for ${name}`}
            onClick={() => open.with({ type: 'companion', id })}
          >
            Roll
          </Button>
        )}
        {kind === 'temporary' && (
          <DialogButton title={`Give ${name}`} aria-label={`Give ${name}`} text="Give">
            {(close) => <GiveForm pc={pc} merit={merit} onDone={close} />}
          </DialogButton>
        )}
        {merit.burns.value > 0 && (
          <GmOnly table={pc.log}>
            <Act action={clearBurn(pc.id, id)}>GM clears a burn</Act>
          </GmOnly>
        )}
        {fuelled && (
          <DialogButton title={`Fuel ${name}`} text="Fuel">
            {(close) => (
              <StepRow
                label={pc.esoterics.length > 0 ? 'Spend an esoteric' : 'You hold no esoteric'}
              >
                {pc.esoterics.map((fuel) => (
                  <Act key={fuel.id} action={drawOnMerit(pc.id, id, fuel.id)} onDone={close}>
                    {fuel.name}
                  </Act>
                ))}
              </StepRow>
            )}
          </DialogButton>
        )}
      </ListRow>
      <Prose>{merit.text}</Prose>
    </div>
  );
}

export function MeritNotes({ pc }: { pc: Character }) {
  const knacks = pc.skills.filter(({ kind }) => kind !== 'skill');
  return (
    <Panel title="Merits and legacies">
      {pc.merits.map((merit) => (
        <MeritNote key={merit.id} pc={pc} merit={merit} />
      ))}
      <Facts
        facts={{
          'Specialties and knacks': knacks
            .map((skill) => `${skillName(skill)} ${skill.level}`)
            .join(', '),
          Legacies: legacyLines(pc),
          'Vulnerable to': listed(pc.vulnerable),
        }}
      />
    </Panel>
  );
}
