import type { SheetState } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse, tryRule } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { hostOf } from '@/rules/core/sheet/sheet';
import { mainDamageIn, type Trigger } from '../abilities/ability';
import type { Scope } from '../abilities/amount';
import {
  castOf,
  NO_CHOICES,
  pricedNow,
  requireUsable,
  spendRange,
  type Cast,
  type Choices,
} from '../abilities/casting';
import { canPayAtTable, markReacted, payAtTable } from '../abilities/costs';
import {
  abilitiesAt,
  applyingOf,
  featuresOf,
  scopeOf,
  usablesOf,
  type Usable,
} from '../abilities/in-play';
import type { Tag } from '../abilities/modifier';
import { tableScope } from '../abilities/running';
import { takeEffect, type Prompting } from '../abilities/use-feature';
import { formulaFrom } from '../character/derived';
import { kindsIn } from '../character/traits';
import { requireReady } from '../gm/gm-moves';
import { beginDamage } from '../harm/damage-roll';
import { carrying, type Strike } from '../harm/strike';
import { boosted, foes, isDefeated, kindredOf, standardDamage, type Adversary } from './adversary';
import { requireActor } from './environment';
import { difficultyOf } from './foe-figures';

// An adversary or an environment uses an ability.

/** What a reaction roll against it must reach. An environment with none takes its hardest adversary's. */
export const difficultyToResist = (gameState: SheetState, foe: Adversary) =>
  difficultyOf(foe) || Math.max(10, ...foes.at(gameState, hostOf(foe.log)).map(difficultyOf));

/** A group joins in full, unless the GM says otherwise. */
export const firstChoices = (gameState: SheetState, foe: Adversary, usable: Usable): Choices => ({
  ...NO_CHOICES,
  spent: usable.ability.spend?.of === 'group' ? spendRange(gameState, foe, usable).max : null,
});

/** The damage roll that an ability's steps call for, if they call for one. */
export function foeStrikeOf(
  gameState: SheetState,
  foe: Adversary,
  usable: Usable,
  cast: Cast,
  more: Scope = {},
): Omit<Strike, 'by'> | null {
  const main = mainDamageIn(cast.steps);
  if (!main) return null;
  if (usable.ability.spend?.of === 'group' && cast.spent > spendRange(gameState, foe, usable).max)
    refuse(`Only ${kindredOf(gameState, foe).length} can join.`);

  const scope = {
    ...tableScope(gameState, foe),
    ...scopeOf(foe, usable.feature),
    ...more,
    spent: cast.spent,
  };
  const own = formulaFrom(foe, main.amount, scope);
  // Each of a group adds its own flat part.
  const flat =
    main.amount.die && usable.ability.spend?.of === 'group' ? own.flat * cast.spent : own.flat;
  return {
    name: cast.name,
    formula: main.isWeapon ? standardDamage(foe) : boosted(foe, { ...own, flat }),
    type: main.type ?? foe.damageType,
    isDirect: main.isDirect,
    cast,
  };
}

/** A reaction can still come from one that has fallen, or that is getting ready. */
export function requireAbleToAct(
  foe: Adversary,
  usable: Usable | null,
  tags: readonly Tag[],
): void {
  if (usable) requireUsable(foe, usable);
  if (usable && usable.ability.when !== 'use') return;
  if (isDefeated(foe)) refuse(`${foe.name} is defeated.`);
  requireReady(foe, tags);
}

/** For one with no attack roll. */
export const invokeFoeAbility = defineMove(
  'invoke-foe-ability',
  (id: SheetId, key: string, choices: Choices = NO_CHOICES, prompting?: Prompting) => ({
    actor: id,
    run: (context) => {
      const foe = requireActor(context, id);
      const usable =
        featuresOf(foe)
          .flatMap(usablesOf)
          .find((each) => each.key === key && !each.ability.roll) ??
        refuse(`${foe.name} no longer has that feature.`);
      requireAbleToAct(foe, usable, []);

      const cast = { ...castOf(foe, usable, choices), isOwing: false };
      const costs = [
        ...markReacted(foe, usable, prompting?.event),
        ...payAtTable(context, foe, [pricedNow(usable, cast)]),
      ];
      const total = difficultyToResist(context, foe);
      const strike = foeStrikeOf(context, foe, usable, cast, prompting?.scope);
      if (!strike)
        return takeEffect(context, foe, cast, { ...prompting, costs, total, title: usable.name });

      const by = {
        id,
        using: usable.feature.id,
        usingName: usable.name,
        tags: [...kindsIn(strike.type), ...(prompting?.tags ?? []).filter(isOfOutcome)],
      };
      const carried = carrying(applyingOf(foe, usable, cast.spent));
      return beginDamage(context, id, {
        strikes: [{ ...strike, by, carried }],
        targets: cast.targets,
        costs,
        total,
      });
    },
  }),
);

const isOfOutcome = (tag: Tag) => ['success', 'failed', 'with-hope', 'with-fear'].includes(tag);

/** The abilities that the GM can set off with a tap: its actions, and the reactions whose moment the app may not see. */
export const tappableOf = (foe: Adversary): Usable[] =>
  featuresOf(foe)
    .flatMap(usablesOf)
    .filter(({ ability }) => !ability.isAutomatic && !isPartOfARoll(ability.when));

const PARTS_OF_A_ROLL: readonly Trigger[] = [
  'roll',
  'rolled',
  'damage',
  'taking',
  'attacked',
  'acts',
];

export const isPartOfARoll = (when: Trigger) => PARTS_OF_A_ROLL.includes(when);

/** The actions that it can take and the GM can afford just now. */
export const affordableOf = (gameState: SheetState, foe: Adversary): Usable[] =>
  abilitiesAt(foe, 'use').filter(
    (usable) =>
      canPayAtTable(gameState, foe, usable) && tryRule(() => requireAbleToAct(foe, usable, [])).ok,
  );
