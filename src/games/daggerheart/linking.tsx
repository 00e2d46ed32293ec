import { X } from 'lucide';
import { useState } from 'react';
import { useLocation } from 'wouter';
import type { Linking } from '@/games/game';
import { HelpPrompts } from '@/games/shared/link/HelpPrompts';
import { Prompt } from '@/games/shared/link/Prompt';
import { playPath } from '@/games/shared/paths';
import { useGathering } from '@/games/shared/roll/gathering';
import { memberOf } from '@/rules/core/collections';
import type { SheetId } from '@/rules/core/ids';
import { withArticle } from '@/rules/core/numbers';
import { callFor } from '@/rules/daggerheart';
import { characters, type Character } from '@/rules/daggerheart/character/character';
import { restOffered } from '@/rules/daggerheart/character/rest';
import { DAMAGE_TYPES, TRAITS } from '@/rules/daggerheart/character/traits';
import { publicFoes } from '@/rules/daggerheart/foes/public-foes';
import { tableOf, tables } from '@/rules/daggerheart/gm/table';
import { sendDamage } from '@/rules/daggerheart/harm/attempts';
import { judgeInSecret } from '@/rules/daggerheart/roll/duality-roll';
import { helpAnAlly } from '@/rules/daggerheart/roll/help';
import { isInTeam, turnOf } from '@/rules/daggerheart/team/members';
import { lazyComponent } from '@/stores/chunk';
import { useIsPlayerDevice } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { IconButton } from '@/widgets/buttons/Button';
import { ButtonLink } from '@/widgets/buttons/ButtonLink';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { MeetDamage } from './MeetDamage';
import { Reactions } from './Reactions';
import { useRollDraft } from './roll/draft';
import { RestForm } from './sheet/RestForm';

function RestPrompt({ pc }: { pc: Character }) {
  const table = tableOf(useGameState(), pc);
  const [passed, setPassed] = useState(false);
  const length = table && restOffered(table, pc);
  const isPlayerDevice = useIsPlayerDevice(pc.log);
  if (!length || passed || !isPlayerDevice) return null;
  return (
    <Prompt text={`The GM gives ${pc.name} a ${length} rest`}>
      <DialogButton title="Rest" text="Pick your moves" look="primary">
        {(close) => <RestForm pc={pc} onDone={close} />}
      </DialogButton>
      <IconButton icon={X} label="Not now" onClick={() => setPassed(true)} />
    </Prompt>
  );
}

function Prompts({ id }: { id: SheetId }) {
  const gameState = useGameState();
  const [path] = useLocation();
  const pc = characters.get(gameState, id);
  const team = useGathering((roll) => isInTeam(roll, id));
  const [parent] = team?.rolls ?? [];
  const isDue =
    team &&
    parent &&
    turnOf({ ...gameState, rolls: team.rolls, dependents: [] }, parent, id) >= 0 &&
    path !== playPath(id, 'roll');
  return (
    <>
      {isDue && (
        <Prompt text={`${parent.who} needs ${pc.name}: ${parent.title}`}>
          <ButtonLink href={playPath(id, 'roll')} look="primary">
            Join in
          </ButtonLink>
        </Prompt>
      )}
      <RestPrompt pc={pc} />
      <HelpPrompts
        pc={pc}
        offer="Help, for 1 Hope"
        give={(asker) => helpAnAlly(id, asker)}
        describe={withArticle}
      />
    </>
  );
}

export const linking: Linking = {
  calls: () =>
    [false, true].flatMap((asReaction) => TRAITS.map((trait) => callFor(trait, asReaction))),
  useCall(id) {
    const { open } = useRollDraft(id);
    return (call) => {
      const trait = TRAITS.find((each) => call.startsWith(each)) ?? 'agility';
      open({ source: { type: 'trait', trait }, reaction: call === callFor(trait, true) });
    };
  },
  judge: judgeInSecret,
  harms: {
    kinds: DAMAGE_TYPES,
    amount: 'Damage',
    canBeDirect: true,
    send: (source, targets, { kind, amount, isDirect }) =>
      sendDamage(source, targets, {
        amount,
        isDirect,
        damageType: memberOf(DAMAGE_TYPES, kind) ?? 'physical',
      }),
  },
  respondTo: () => MeetDamage,
  Reactions,
  FoeReactions: lazyComponent(async () => (await import('./encounter/Cues')).Cues),
  turnLine(gameState, table) {
    if (publicFoes.targetsAt(gameState, table).length === 0) return null;
    const isGms = tables.get(gameState, table).spotlight === 'gm';
    return {
      text: isGms ? 'The GM has the spotlight' : 'The players have the spotlight',
      isOurs: false,
    };
  },
  Prompts,
};
