import { clsx } from 'clsx';
import { Link, useLocation } from 'wouter';
import type { HarmProps, Linking } from '@/games/game';
import { describeDamage } from '@/games/shared/harm-wording';
import { HelpPrompts } from '@/games/shared/HelpPrompts';
import { playPath } from '@/games/shared/paths';
import { Prompt } from '@/games/shared/Prompt';
import type { SheetId } from '@/rules/core/sheet';
import { callFor } from '@/rules/daggerheart';
import { characters } from '@/rules/daggerheart/character';
import { judgeInSecret } from '@/rules/daggerheart/duality-roll';
import { helpAnAlly } from '@/rules/daggerheart/help';
import { turnOf } from '@/rules/daggerheart/members';
import { setupOf } from '@/rules/daggerheart/roll-plan';
import { DAMAGE_TYPES, TRAITS } from '@/rules/daggerheart/traits';
import { useSheets } from '@/stores/sheets';
import { buttonClass } from '@/widgets/Button';
import { useRollDraft } from './roll/draft';
import { useTeam } from './roll/team';
import { TakeDamage } from './TakeDamage';

function Harm({ id, kind, amount, onDone }: HarmProps) {
  const type = DAMAGE_TYPES.find((each) => each === kind) ?? 'physical';
  return (
    <TakeDamage pc={characters.get(useSheets(), id)} known={{ amount, type }} onDone={onDone} />
  );
}

function Prompts({ id }: { id: SheetId }) {
  const scene = useSheets();
  const [path] = useLocation();
  const pc = characters.get(scene, id);
  const team = useTeam(id);
  const [parent] = team?.rolls ?? [];
  const isDue =
    team &&
    parent &&
    turnOf({ ...scene, rolls: team.rolls }, parent, id) >= 0 &&
    path !== playPath(id, 'roll');
  return (
    <>
      {isDue && (
        <Prompt text={`${parent.who} needs ${pc.name}: ${parent.title}`}>
          <Link href={playPath(id, 'roll')} className={clsx(buttonClass('primary'), 'px-3')}>
            Join in
          </Link>
        </Prompt>
      )}
      <HelpPrompts
        pc={pc}
        offer="Help, for 1 Hope"
        give={(asker) => helpAnAlly(id, asker)}
        describe={(face) => `a ${face}`}
      />
    </>
  );
}

export const linking: Linking = {
  calls: [false, true].flatMap((asReaction) => TRAITS.map((trait) => callFor(trait, asReaction))),
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) => {
      const trait = TRAITS.find((each) => call.startsWith(each)) ?? 'agility';
      open({
        mode: call === callFor(trait, true) ? 'reaction' : 'action',
        setup: setupOf({ source: { type: 'trait', trait } }),
      });
    };
  },
  judge: judgeInSecret,
  harms: { kinds: DAMAGE_TYPES, amount: 'Damage', describe: describeDamage, Form: Harm },
  Prompts,
};
