import { ActForm } from '@/games/shared/acting';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { stillIn } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { roomOn } from '@/rules/core/sheet/sheet';
import { dotted } from '@/rules/core/words';
import { characters, usedBoxes, type Merit } from '@/rules/witchgates/character/character';
import { harmOf, shieldsAgainst, takeHarm, type Blow } from '@/rules/witchgates/character/harm';
import { holderOf, isWorking } from '@/rules/witchgates/character/merits';
import { checks } from '@/rules/witchgates/check/check';
import { takeTrouble } from '@/rules/witchgates/check/choices';
import { HARM_TYPES, HARMFUL_TROUBLES } from '@/rules/witchgates/terms';
import { useGameState } from '@/stores/sheets';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { Hint, Preview } from '@/widgets/display/text';
import { asChip, asChoice, useFields, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { Segments } from '@/widgets/forms/Segments';

export function MeritChips({
  merits,
  value,
  onChange,
}: Bound<string> & { merits: readonly Merit[] }) {
  return merits.map((merit) => (
    <Chip
      key={merit.id}
      on={merit.id === value}
      detail={`${roomOn(usedBoxes(merit))} left`}
      onChange={() => onChange(merit.id)}
    >
      {merit.name}
    </Chip>
  ));
}

interface HarmChipsProps {
  shields: readonly Merit[];
  diverted: Bound<boolean>;
  burns: Bound<boolean>;
  shield: Bound<string | null>;
}

export function HarmChips({ shields, diverted, burns, shield: drawn }: HarmChipsProps) {
  return (
    <>
      <Chip detail="+2" {...asChip(diverted)}>
        Diverted
      </Chip>
      <Chip {...asChip(burns)}>Burns</Chip>
      {shields.map((shield) => (
        <Chip
          key={shield.id}
          detail={dotted(shield.name, shield.kind === 'temporary' && 'marks a box')}
          {...asChoice(drawn, shield.id)}
        >
          Resistance
        </Chip>
      ))}
    </>
  );
}

interface HarmFormProps {
  id: SheetId;
  /** The check whose trouble this is. */
  after?: RollRecord;

  onDone: () => void;
}

/** Shows what harm would do, then does it. */
export function HarmForm({ id, after, onDone }: HarmFormProps) {
  const gameState = useGameState();
  const { merits } = holderOf(gameState, id);
  const { position = 'medium', resisted = null } = after ? checks.parse(after).state.plan : {};
  const working = merits.filter(isWorking);
  const [typed, field] = useFields<Blow>({
    trouble: position,
    type: resisted ?? 'bludgeoning',
    merit: working[0]?.id ?? '',
    diverted: false,
    burns: false,
    shield: null,
  });
  const shields = resisted ? [] : shieldsAgainst(merits, typed.type);
  const blow = { ...typed, shield: stillIn(shields, typed.shield) };
  const struck = working.find((merit) => merit.id === blow.merit);
  if (merits.length === 0 && characters.find(gameState, id))
    return <EditHint id={id}>Harm marks a merit, and you have none yet.</EditHint>;
  if (!struck) return <Hint>No merit is left to take harm.</Hint>;

  const { marks, isResisted, isVulnerable } = harmOf(gameState, id, blow);
  return (
    <ActForm
      action={after ? takeTrouble(after, blow) : takeHarm(id, blow)}
      submit="Apply harm"
      onDone={onDone}
    >
      <Segments label="Trouble" options={HARMFUL_TROUBLES} {...field('trouble')} />
      {resisted ? (
        <Hint>Resistance has already lowered this {resisted} harm by a rank.</Hint>
      ) : (
        <Select label="Harm type" options={HARM_TYPES} {...field('type')} />
      )}
      <ChipRow label="All of it goes on one merit">
        <MeritChips merits={working} {...field('merit')} />
      </ChipRow>
      <div className="flex flex-wrap gap-1.5 *:grow">
        <HarmChips
          shields={shields}
          diverted={field('diverted')}
          burns={field('burns')}
          shield={field('shield')}
        />
      </div>
      <Preview
        note={dotted(
          isVulnerable && 'Vulnerable: a rank more',
          isResisted && 'Resisted: a rank less, and no side effect',
        )}
      >
        {plural(marks, blow.burns ? 'burn' : 'mark')} on {struck.name}
      </Preview>
    </ActForm>
  );
}
