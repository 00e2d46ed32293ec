import { Plus, X } from 'lucide';
import { Act } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { AskForHelp } from '@/games/shared/link/HelpPrompts';
import { plural, times } from '@/rules/core/numbers';
import { dotted } from '@/rules/core/words';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { isAble } from '@/rules/daggerheart/character/conditions';
import { helpAnAlly } from '@/rules/daggerheart/roll/help';
import { helpSidesOf, type Setup } from '@/rules/daggerheart/roll/roll-plan';
import { useIsRemote } from '@/stores/links';
import { Button, IconButton } from '@/widgets/buttons/Button';
import { Chip, ChipRow } from '@/widgets/buttons/Chip';
import { asMember, bind, type Bound } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { Disclosure } from '@/widgets/layout/Disclosure';

const BONUS_DICE = [4, 6, 8, 10, 12];
const MAX_HELPERS = 8;
const LARGEST_HELP_DIE = 10;
const HELP_FACES = [
  { id: null, label: 'Roll it here' },
  ...times(LARGEST_HELP_DIE, (at) => at + 1),
];

function Helpers({ pc, value: helpers, onChange }: Bound<Setup['helpers']> & { pc: Character }) {
  const allies = useAllies(characters, pc).filter(isAble);
  const isRemote = useIsRemote(pc.log);
  const without = (at: number) => helpers.filter((_, index) => index !== at);
  return (
    <>
      <ChipRow label="Helpers: each pays 1 Hope and adds a die">
        {allies.map((ally) => {
          const { id, name, hope } = ally;
          if (isRemote(id)) return <AskForHelp key={id} pc={pc} ally={{ id, name }} />;
          const at = helpers.findIndex((helper) => helper.id === id);
          return (
            <Chip
              key={id}
              detail={`d${helpSidesOf(ally)}, has ${hope.value}`}
              on={at >= 0}
              onChange={(on) => onChange(on ? [...helpers, { id, name, face: null }] : without(at))}
            >
              {name}
            </Chip>
          );
        })}
        <Button
          icon={Plus}
          disabled={helpers.length >= MAX_HELPERS}
          onClick={() => onChange([...helpers, { id: null, name: 'your helper', face: null }])}
        >
          Helper on another phone
        </Button>
      </ChipRow>
      {helpers.map(
        (helper, at) =>
          helper.id === null && (
            <div key={at} className="flex items-end gap-1.5">
              <Select
                label="Their die"
                className="flex-1"
                options={HELP_FACES}
                value={helper.face}
                onChange={(face) => onChange(helpers.with(at, { ...helper, face }))}
              />
              <IconButton
                icon={X}
                label="Remove this helper"
                onClick={() => onChange(without(at))}
              />
            </div>
          ),
      )}
    </>
  );
}

/** The less common options, folded away. */
export function Extras({ pc, ...bound }: Bound<Setup> & { pc: Character }) {
  const field = bind(bound);
  const { reaction, helpers, bonusDice } = bound.value;
  const chosen = dotted(
    helpers.length > 0 && plural(helpers.length, 'helper'),
    ...bonusDice.map((sides) => `+d${sides}`),
  );
  return (
    <Disclosure
      summary={
        <>
          {reaction ? 'Bonus dice' : 'Help an Ally, and bonus dice'}{' '}
          <span className="text-accent">{chosen}</span>
        </>
      }
      className="-my-1.5"
    >
      {!reaction && <Helpers pc={pc} {...field('helpers')} />}
      <ChipRow label="Add a die">
        {BONUS_DICE.map((sides) => (
          <Chip key={sides} className="grow" {...asMember(field('bonusDice'), sides)}>
            d{sides}
          </Chip>
        ))}
      </ChipRow>
      {!reaction && (
        <Act className="w-full" action={helpAnAlly(pc.id)}>
          Help someone else’s roll, for 1 Hope
        </Act>
      )}
    </Disclosure>
  );
}
