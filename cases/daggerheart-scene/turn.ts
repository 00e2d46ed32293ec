import type { Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import { answerOf, targetOf, unanswered } from '@/rules/core/attempt/attempt';
import { memberOf } from '@/rules/core/collections';
import type { DiceSource } from '@/rules/core/dice/dice';
import type { Thread } from '@/rules/core/journal/thread';
import { times } from '@/rules/core/numbers';
import type { RollRecord } from '@/rules/core/roll/roll-record';
import { searchKey } from '@/rules/core/words';
import type { Trigger } from '@/rules/daggerheart/abilities/ability';
import {
  isForAllies,
  isRolledAgainstFoes,
  type Choices,
} from '@/rules/daggerheart/abilities/casting';
import { holderOf, requireHolder } from '@/rules/daggerheart/abilities/grants';
import {
  abilitiesOffered,
  featuresOf,
  usablesOf,
  type Usable,
} from '@/rules/daggerheart/abilities/in-play';
import { TAGS } from '@/rules/daggerheart/abilities/modifier';
import {
  invokeFeature,
  sufferForActing,
  type Prompting,
} from '@/rules/daggerheart/abilities/use-feature';
import { characters } from '@/rules/daggerheart/character/character';
import { isCharacter } from '@/rules/daggerheart/character/conditions';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import { adversaries } from '@/rules/daggerheart/foes/adversary';
import {
  adversaryRolls,
  castToLand,
  landFoeAbility,
} from '@/rules/daggerheart/foes/adversary-roll';
import { isPartOfARoll } from '@/rules/daggerheart/foes/foe-abilities';
import { spotlightAdversary } from '@/rules/daggerheart/gm/gm-moves';
import {
  followDamage,
  occasionAfter,
  offersAfterDamage,
} from '@/rules/daggerheart/harm/after-damage';
import { answers } from '@/rules/daggerheart/harm/answers';
import { rollDamage } from '@/rules/daggerheart/harm/attack';
import { firstBlowOf, NO_DEFENCE } from '@/rules/daggerheart/harm/attempt-data';
import { attempts, sendDamage } from '@/rules/daggerheart/harm/attempts';
import { damageRolls } from '@/rules/daggerheart/harm/damage-roll';
import { harmToCharacter } from '@/rules/daggerheart/harm/harm';
import { reactionIn } from '@/rules/daggerheart/harm/reaction-roll';
import { boostsOffered } from '@/rules/daggerheart/harm/strike';
import {
  changeWithFeature,
  finishAbility,
  pendingCast,
  standsApart,
} from '@/rules/daggerheart/roll/after-roll';
import { rollDuality } from '@/rules/daggerheart/roll/begin-duality';
import { changesOn, dualityRolls, occasionOf } from '@/rules/daggerheart/roll/duality-roll';
import { pendingAttack } from '@/rules/daggerheart/roll/next-steps';
import { spreadOf } from '@/rules/daggerheart/roll/roll-options';
import { planRoll, setupOf } from '@/rules/daggerheart/roll/roll-plan';
import { weaponsOf, type Source } from '@/rules/daggerheart/roll/roll-source';
import { openingsIn } from '@/rules/daggerheart/team/openings';
import { LinkedTable } from '@/testing/linked-table';
import { GmTurn } from './gm-turn';
import { TABLE, type SceneStep } from './set-up';

export const diceOf =
  ({ duality: [hope, fear], d20, dice }: SceneStep): DiceSource =>
  (specs) =>
    specs.map((spec) => ({
      ...spec,
      face: Math.min(spec.sides, { hope, fear, reaction: d20, d20 }[spec.role] ?? dice),
    }));

const isCalled = ({ name, feature }: Usable, wanted: string) =>
  [name, feature.name].map(searchKey).includes(searchKey(wanted));

const WITH_AN_ATTACK: readonly Trigger[] = ['roll', 'rolled', 'damage', 'dealt'];

/** Plays one step of a scene, as the people at the table would. */
export class Turn {
  /** Its last damage roll, and its last action or reaction roll. */
  readonly rolled: { damage?: number; total?: number } = {};
  private readonly device;
  private readonly targets;
  private readonly wanted;
  private readonly gm: GmTurn;
  /** What has followed damage, so that one whose own damage offers it again is taken only once. */
  private readonly followed = new Set<string>();

  constructor(
    private readonly table: LinkedTable,
    private readonly step: SceneStep,
  ) {
    this.device = table.ownerOf(step.by);
    this.targets = step.on.map((id) => ({ id, name: id }));
    this.wanted = [...step.with];
    this.gm = new GmTurn({
      table: this.table,
      step: this.step,
      play: (move, by) => this.play(move, by),
      accepted: (offers) => this.accepted(offers),
      choicesFor: (usable) => this.choicesFor(usable),
      afterRoll: (thread) => this.afterRoll(thread),
      afterDamage: (thread) => this.afterDamage(thread),
    });
  }

  spotlight() {
    this.play(spotlightAdversary(this.step.by));
    this.gm.react(undefined);
  }

  private get pc() {
    return characters.get(this.device, this.step.by);
  }

  private play(move: Move, by = this.step.by, duality = this.step.duality) {
    return this.table.play(this.table.ownerOf(by), move, diceOf({ ...this.step, duality }));
  }

  private get reroll() {
    return this.step.reroll.length > 0 ? this.step.reroll : this.step.duality;
  }

  /** One for each time that it is named. */
  private accepted(offers: readonly Usable[]) {
    return this.wanted.flatMap((name) => offers.find((usable) => isCalled(usable, name)) ?? []);
  }

  private keysOf(offers: readonly Usable[]) {
    return this.accepted(offers).flatMap(({ key, ability }) =>
      times(ability.repeats ? (this.step.spend ?? 1) : 1, () => key),
    );
  }

  private choicesFor({ ability: { options = [] } }: Usable): Choices {
    const { choose, spend } = this.step;
    const chosen = (choose ?? '').split(',').map(searchKey);
    return {
      options: options.map(({ name }) => name).filter((name) => chosen.includes(searchKey(name))),
      spent: spend,
      targets: this.targets,
    };
  }

  take(amount: number) {
    const { by, type } = this.step;
    // An ally can step in only where the table sees the damage come.
    const sent = sendDamage(TABLE, [{ id: by, name: by }], {
      amount,
      damageType: type,
      isDirect: false,
    });
    this.afterDamage(this.play(sent, TABLE));
  }

  use(name: string) {
    const trait = memberOf(TRAITS, name);
    const difficulties = this.step.difficulty === null ? [] : [this.step.difficulty];
    if (trait) return this.roll({ source: { type: 'trait', trait }, aim: { difficulties } });
    if (name === 'attack') return this.attack();

    const holder = requireHolder(this.device, this.step.by);
    const all = featuresOf(holder)
      .flatMap(usablesOf)
      .filter((each) => isCalled(each, name));
    const usable =
      all.find((each) => each.ability.when === 'use' && searchKey(each.name) === searchKey(name)) ??
      all.find(({ ability }) => ability.when === 'use') ??
      all[0] ??
      refuse(`${name} cannot be used.`);
    const { when, roll } = usable.ability;
    if (when === 'acts') return this.afterDamage(this.play(sufferForActing(holder.id, usable.key)));
    if (
      isCharacter(holder)
        ? WITH_AN_ATTACK.includes(when) && this.step.duality.length > 0
        : isPartOfARoll(when)
    ) {
      this.wanted.push(name);
      return this.attack();
    }
    if (!isCharacter(holder)) return this.gm.use(holder, usable, this.targets);
    if (roll) return this.rollAbility(usable, difficulties);
    this.afterDamage(this.play(invokeFeature(holder.id, usable.key, this.choicesFor(usable))));
  }

  private rollAbility(usable: Usable, difficulties: number[]) {
    const { feature, index, ability } = usable;
    const source = { type: 'feature', id: feature.id, call: index } as const;
    const choices = this.choicesFor(usable);
    if (!isRolledAgainstFoes(usable)) {
      const own = ability.roll?.difficulty;
      return this.roll({ source, choices, aim: { difficulties: own ? [own] : difficulties } });
    }
    const foes = ability.splash ? this.targets.slice(0, 1) : this.firstTargets();
    const targets = ability.splash ? this.targets.slice(1) : [];
    this.roll({ source, choices: { ...choices, targets }, aim: { foes, difficulties } });
  }

  /** The others are brought in by a feature that spreads the roll, if one is wanted. */
  private firstTargets() {
    const spreads = this.accepted(featuresOf(this.pc).flatMap(usablesOf).filter(spreadOf));
    return spreads.length > 0 ? this.targets.slice(0, 1) : this.targets;
  }

  private attack() {
    if (adversaries.find(this.device, this.step.by)) return this.gm.attack(this.step.by);
    const [weapon] = weaponsOf(this.pc);
    const source: Source = weapon
      ? { type: 'weapon', id: weapon.id }
      : { type: 'unarmed', trait: 'strength' };
    this.roll({ source, aim: { foes: this.firstTargets() } });
  }

  private roll(given: Parameters<typeof setupOf>[0]) {
    const features = this.keysOf(planRoll(this.device, this.pc, setupOf(given)).offered);
    let thread = this.play(rollDuality(this.step.by, setupOf({ ...given, features })));
    const [record] = thread?.rolls ?? [];
    if (!record) return;

    const roll = dualityRolls.parse(record);
    const { tags } = occasionOf(roll);
    for (const usable of this.accepted(changesOn(this.device, roll))) {
      if (standsApart(usable)) this.useApart(usable, { event: record.id, tags });
      else
        thread = this.play(
          changeWithFeature(record, usable.key, this.targets.slice(1)),
          record.actor,
          this.reroll,
        );
    }
    if (thread?.rolls[0]?.stage !== 'settled') thread = this.play(dualityRolls.keep(record));
    this.afterRoll(thread);
  }

  private useApart(usable: Usable, prompting: Prompting) {
    if (usable.ability.roll) return this.rollAbility(usable, []);
    // Unless the step says whom it is for, that is its user's allies or the step's foes.

    const party = characters.inLog(this.device, TABLE).filter(({ id }) => id !== this.step.by);
    const onward = this.step.onward.map((id) => ({ id, name: id }));
    const likely = isForAllies(usable) ? party.map(targetOf) : this.targets;
    const targets = onward.length > 0 ? onward : likely.slice(-(usable.ability.target?.most ?? 1));
    this.afterDamage(
      this.play(
        invokeFeature(this.step.by, usable.key, { ...this.choicesFor(usable), targets }, prompting),
      ),
    );
  }

  private afterRoll(rolled: Thread | undefined) {
    const thread = rolled && this.react(this.evade(rolled));
    const [record] = thread?.rolls ?? [];
    if (!record) return;
    this.rolled.total = record.total ?? undefined;

    if (thread) this.gm.react(thread);
    const state = {
      sheets: this.table.ownerOf(record.actor).sheets,
      rolls: [record],
      dependents: [],
    };
    const attack = pendingAttack(state, record);
    if (attack) {
      const boosts = this.keysOf(attack.strikes.flatMap((strike) => boostsOffered(state, strike)));
      this.afterDamage(this.play(rollDamage(record, { boosts }), record.actor));
    } else if (dualityRolls.is(record) && pendingCast(state, dualityRolls.parse(record)))
      this.afterDamage(this.play(finishAbility(record)));
    else if (adversaryRolls.is(record) && castToLand(state, record))
      this.afterDamage(this.play(landFoeAbility(record), record.actor));
  }

  private now = ({ id, actor }: Thread) => this.table.threadOn(this.table.ownerOf(actor), id);

  /** Each character's answer to an attack that would hit them. */
  private evade(thread: Thread): Thread {
    for (const attempt of thread.attempts ?? [])
      for (const { id } of attempt.targets) {
        const pc = characters.find(this.device, id);
        const isHit = answerOf(thread.answers ?? [], attempt, id)?.verdict.isHit;
        const features =
          pc && isHit ? this.keysOf(abilitiesOffered(pc, { at: 'attacked', tags: TAGS })) : [];
        if (features.length > 0)
          this.play(answers.choose(attempt, id, { ...NO_DEFENCE, features }, false), id);
      }
    return this.now(thread);
  }

  /** Each character's reactions, on their own device. */
  private react(thread: Thread): Thread {
    for (const { id } of characters.inLog(this.device, TABLE)) {
      const device = this.table.ownerOf(id);
      // What happens only to a foe stays on the GM's device.
      const seen = device.threads.find((each) => each.id === thread.id);
      const openings = seen ? openingsIn(device, characters.get(device, id), seen) : [];
      for (const { reactions } of openings) {
        const [usable] = this.accepted(reactions.map((each) => each.usable));
        for (const move of reactions.find((each) => each.usable === usable)?.moves ?? []) {
          const played = this.play(move, id, this.reroll);
          if (played && played.id !== thread.id) this.meet(played);
        }
      }
    }
    return this.now(thread);
  }

  /** Each character's answer to damage, or to a call for a reaction roll. */
  private meet({ attempts: all = [], answers: given = [] }: Thread) {
    const useArmor = this.step.armor;
    for (const attempt of all)
      for (const { id } of unanswered(attempt, given)) {
        const data = attempts.dataOf(attempt);
        if (data.type === 'attack') continue;
        const pc = characters.get(this.device, id);
        const { offered } = harmToCharacter(
          this.device,
          pc,
          firstBlowOf(data, id, { ...NO_DEFENCE, useArmor }),
        );
        const efforts = abilitiesOffered(pc, { at: 'roll', tags: ['reaction', ...TRAITS] });
        const features = this.keysOf([...offered, ...(reactionIn(data.steps) ? efforts : [])]);
        this.play(answers.choose(attempt, id, { ...NO_DEFENCE, useArmor, features }, true), id);
      }
  }

  private afterDamage(dealt: Thread | undefined) {
    if (!dealt) return;
    this.meet(this.react(dealt));
    const thread = this.react(this.now(dealt));
    const record = thread.rolls.find(damageRolls.is);
    if (record) this.followUp(record, thread);
    this.gm.react(thread);
  }

  private followUp(record: RollRecord, thread: Thread) {
    const device = this.table.ownerOf(record.actor);
    const holder = holderOf(device, record.actor);
    this.rolled.damage = record.total ?? undefined;
    if (!holder) return;

    const roll = damageRolls.parse(record);
    const given = thread.answers ?? [];
    const offers = offersAfterDamage(device, holder, roll, given).filter(
      (usable) => isCharacter(holder) || !standsApart(usable),
    );
    for (const usable of this.accepted(offers).filter(({ key }) => !this.followed.has(key))) {
      this.followed.add(usable.key);
      if (standsApart(usable))
        this.useApart(usable, { event: record.id, ...occasionAfter(roll, given) });
      else this.play(followDamage(record, usable.key), record.actor);
    }
  }
}
