import type { Move } from '@/rules/core/action/move';
import { targetOf, type Target } from '@/rules/core/attempt/attempt';
import type { SheetId } from '@/rules/core/ids';
import type { Thread } from '@/rules/core/journal/thread';
import { candidatesFor, type Choices } from '@/rules/daggerheart/abilities/casting';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import type { Prompting } from '@/rules/daggerheart/abilities/use-feature';
import type { Adversary } from '@/rules/daggerheart/foes/adversary';
import { rollForAdversary } from '@/rules/daggerheart/foes/adversary-attack';
import {
  BLANK_ATTACK,
  planAdversaryRoll,
  type AdversarySetup,
} from '@/rules/daggerheart/foes/adversary-plan';
import { requireActor } from '@/rules/daggerheart/foes/environment';
import { firstChoices, invokeFoeAbility } from '@/rules/daggerheart/foes/foe-abilities';
import { cueKey, cuesIn, type Cue } from '@/rules/daggerheart/foes/foe-openings';
import { tables } from '@/rules/daggerheart/gm/table';
import { LinkedTable } from '@/testing/linked-table';
import { TABLE, type SceneStep } from './set-up';

/** What a turn shares with the GM's part in it. */
export interface Playing {
  table: LinkedTable;
  step: SceneStep;
  play: (move: Move, by: SheetId) => Thread | undefined;
  /** Of these, the ones that the step asks for. */
  accepted: (offers: readonly Usable[]) => Usable[];
  choicesFor: (usable: Usable) => Choices;
  afterRoll: (thread: Thread | undefined) => void;
  afterDamage: (thread: Thread | undefined) => void;
}

/** Plays what adversaries and environments do in one step, as the GM would. */
export class GmTurn {
  private readonly answered = new Set<string>();

  constructor(private readonly playing: Playing) {}

  attack(id: SheetId, setup: Partial<AdversarySetup> = {}) {
    const { table, step, play, accepted, afterRoll } = this.playing;
    const declared = { ...BLANK_ATTACK, targets: step.on, ...setup };
    const { offered } = planAdversaryRoll(table.gm, requireActor(table.gm, id), declared);
    const extras = accepted(offered).map(({ key }) => key);
    afterRoll(play(rollForAdversary(id, { ...declared, extras }), id));
  }

  use(foe: Adversary, usable: Usable, targets: Target[], prompting?: Prompting) {
    const { table, play, choicesFor, afterDamage } = this.playing;
    const given = choicesFor(usable);
    const spent = given.spent ?? firstChoices(table.gm, foe, usable).spent;
    const choices = { ...given, spent, targets };
    if (!usable.ability.roll)
      return afterDamage(play(invokeFoeAbility(foe.id, usable.key, choices, prompting), foe.id));
    this.attack(foe.id, {
      feature: usable.key,
      choices,
      prompting,
      targets: targets.map(({ id }) => id),
    });
  }

  /** Takes every reaction that is due, and each that the step asks for. An area takes in the whole party. */
  react(thread: Thread | undefined) {
    const { table, play, accepted } = this.playing;
    const { gm } = table;
    const cuesNow = () =>
      cuesIn(
        gm,
        tables.get(gm, TABLE),
        gm.threads.filter(({ id }) => id === thread?.id),
      );
    const isTaken = (cue: Cue) =>
      !this.answered.has(cueKey(cue)) &&
      (cue.usable.ability.isDue ?? accepted([cue.usable]).length > 0);

    for (let cue = cuesNow().find(isTaken); cue; cue = cuesNow().find(isTaken)) {
      const { foe, usable, targets, prompting, move } = cue;
      this.answered.add(cueKey(cue));
      const everyone = candidatesFor(gm, foe, usable).slice(0, usable.ability.target?.most);
      if (move) play(move, foe.id);
      else this.use(foe, usable, targets.length > 0 ? targets : everyone.map(targetOf), prompting);
    }
  }
}
