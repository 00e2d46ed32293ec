import * as v from 'valibot';
import { builderDraft } from '@/games/shared/roll/builder-draft';
import { flag } from '@/rules/core/sheet/schema';
import type { Character } from '@/rules/witchgates/character/character';
import { goalOf, goalSchema, type Goal } from '@/rules/witchgates/check/goals';
import { basisSchema, setupOf, setupSchema, type Basis } from '@/rules/witchgates/check/setup';
import { saveDraft, useDraft } from '@/stores/drafts';

export const MODES = ['check', 'attack', 'craft', 'restore', 'acquire'] as const;
export type Mode = (typeof MODES)[number];

const schema = v.object({
  isFree: flag(),
  setup: v.optional(setupSchema, {}),
  goal: v.optional(goalSchema, { type: 'act' }),
});

export const useRollDraft = builderDraft(schema, v.parse(schema, {}));

export const modeOf = (goal: Goal): Mode => MODES.find((mode) => mode === goal.type) ?? 'check';

export const goalFor = (mode: Mode) => goalOf({ type: mode === 'check' ? 'act' : mode });

const LIKELY_SKILLS: Partial<Record<Goal['type'], RegExp>> = {
  attack: /fight|brawl|melee|shoot|blade|arch|combat/i,
  craft: /craft|tinker|smith|brew/i,
  restore: /mend|heal|medic|repair|craft/i,
  acquire: /forag|search|scaveng|barter|research/i,
};

/** Skill names are free text, so this is only a guess at what to preselect. */
function likelyBasis(pc: Character, { type }: Goal): Basis | undefined {
  if (type === 'concentrate') return { type: 'attribute', attribute: 'resolve' };
  const skill = pc.skills.findLast(
    ({ name, kind }) => kind === 'skill' && LIKELY_SKILLS[type]?.test(name),
  );
  return skill && { type: 'skill', id: skill.id };
}

const basesSchema = v.record(v.string(), basisSchema);

/** What this character last rolled with for each kind of goal. */
export function useUsualBases(pc: Character) {
  const key = `bases/${pc.id}`;
  const bases = useDraft(key, basesSchema) ?? {};
  return {
    for: (goal: Goal) =>
      goal.type === 'act' ? undefined : (bases[goal.type] ?? likelyBasis(pc, goal)),
    remember: (goal: Goal, basis: Basis) => saveDraft(key, { ...bases, [goal.type]: basis }),
  };
}

/** For the sheet: goes to the roll builder with a check set up. */
export function useOpenBuilder(pc: Character) {
  const usual = useUsualBases(pc);
  const { open } = useRollDraft(pc.id);
  return {
    with: (basis: Basis) => open({ setup: setupOf({ basis }) }),
    for: (given: Parameters<typeof goalOf>[0]) => {
      const goal = goalOf(given);
      open({ goal, setup: setupOf({ basis: usual.for(goal) }) });
    },
  };
}
