import type { SheetState } from '@/rules/core/action/action';
import { stillAmong } from '@/rules/core/attempt/attempt';
import { allStillIn, stillIn, stillInOrFirst } from '@/rules/core/collections';
import { hostOf } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import { publicFoes } from '../attempts';
import { characters, skillName, type Character } from '../character/character';
import { isWorking } from '../character/merits';
import { notchesOf } from '../character/miss-fortune';
import { aspectsAt } from '../gm/aspects';
import { ATTRIBUTES } from '../terms';
import type { Goal } from './goal';
import { benefitsOnOffer } from './plan';
import { restorable } from './restore';
import type { Basis, Setup } from './setup';

// A draft may name things that have since left the sheet, or leave a choice to be preselected.

export function tidySetup(gameState: SheetState, pc: Character, setup: Setup, goal: Goal): Setup {
  const { basis } = setup;
  const isGone = 'id' in basis && stillIn([...pc.skills, ...pc.merits], basis.id) === null;
  const benefits = benefitsOnOffer(pc, goal.type === 'attack');
  const hasNotch = (notch: Setup['notches'][number]) => {
    const payer = characters.find(gameState, notch.pc);
    return payer !== undefined && notchesOf(payer, notch.attribute).value > 0;
  };
  return {
    ...setup,
    basis: isGone ? { type: 'untrained' } : basis,
    specialty: stillIn(pc.skills, setup.specialty),
    merit: stillIn(helpingMerits(pc, basis), setup.merit),
    risked: stillIn(pc.esoterics, setup.risked),
    fuel: stillInOrFirst(pc.esoterics, setup.fuel),
    aspect: stillIn(aspectsAt(gameState, pc.id), setup.aspect),
    notches: setup.notches.filter(hasNotch),
    benefits: setup.benefits.filter((drawn) =>
      benefits.some(({ merit, benefit }) => merit.id === drawn.merit && benefit === drawn.benefit),
    ),
  };
}

export const targetsAt = (gameState: SheetState, pc: Character) =>
  publicFoes.targetsAt(gameState, hostOf(pc.log));

export function tidyGoal(gameState: SheetState, pc: Character, goal: Goal): Goal {
  switch (goal.type) {
    case 'craft':
      return {
        ...goal,
        esoterics: allStillIn(pc.esoterics, goal.esoterics),
        recipient: characters.find(gameState, goal.recipient)?.id ?? null,
      };
    case 'restore': {
      const patient = characters.find(gameState, goal.patient);
      return {
        ...goal,
        patient: patient?.id ?? null,
        target: stillInOrFirst(restorable(gameState, patient ?? pc), goal.target),
        esoteric: stillInOrFirst(pc.esoterics, goal.esoteric),
      };
    }
    case 'attack':
      return { ...goal, target: null, targets: stillAmong(targetsAt(gameState, pc), goal.targets) };
    default:
      return goal;
  }
}

export const helpingMerits = (pc: Character, basis: Basis) =>
  pc.merits.filter(
    (merit) => isWorking(merit) && !(basis.type === 'companion' && basis.id === merit.id),
  );

/** WG-3, WG-16: what a check can be rolled with, and the dice that each gives. */
export const basesOf = (pc: Character): { label: string; value: Basis }[] => [
  ...pc.skills
    .filter(({ kind }) => kind === 'skill')
    .map((skill) => ({
      label: `${skillName(skill)} ${skill.level}`,
      value: { type: 'skill', id: skill.id } as const,
    })),
  ...ATTRIBUTES.map((attribute) => ({
    label: `${capitalise(attribute)} ${pc.attributes[attribute]}`,
    value: { type: 'attribute', attribute } as const,
  })),
  ...pc.merits
    .filter(({ kind }) => kind === 'companion')
    .map(({ id, name }) => ({ label: name, value: { type: 'companion', id } as const })),
  { label: 'No skill', value: { type: 'untrained' } },
];
