import { refuse } from '@/rules/core/action/refusal';
import { unique } from '@/rules/core/collections';
import { stepsOf, type Rules, type Step } from './ability';

// What the editor can leave unfinished in an ability.

function checkStep(owner: string, step: Step): void {
  if (step.does === 'grant') {
    if (step.grant.name.trim() === '') refuse(`Name the lasting effect in ${owner}.`);
    checkRules(owner, step.grant);
  }
  if (step.does === 'summon' && step.name.trim() === '')
    refuse(`Name the adversary that ${owner} summons.`);
  if ((step.does === 'condition' || step.does === 'lift') && step.name.trim() === '')
    refuse(`Name the condition in ${owner}.`);
}

export function checkRules(owner: string, { abilities = [] }: Rules = {}): void {
  for (const ability of abilities) {
    const names = (ability.options ?? []).map(({ name }) => name.trim());
    if (names.includes('') || unique(names).length < names.length)
      refuse(`Give each option in ${owner} a name of its own.`);
    for (const step of stepsOf(ability)) checkStep(owner, step);
  }
}
