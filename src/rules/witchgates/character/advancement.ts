import * as v from 'valibot';
import { action, assuming, type Intent, type SheetEffect } from '@/rules/core/action/action';
import { addNamed } from '@/rules/core/action/by-hand';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { plural } from '@/rules/core/numbers';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { boxes, hostSheet, isFull, roomOn, textField } from '@/rules/core/sheet/sheet';
import { requireEnough } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { capitalise, nameKey } from '@/rules/core/words';
import type { Attribute } from '../terms';
import { designSchema } from './benefits';
import {
  characters,
  MAX_LEVEL,
  meritList,
  skillList,
  skillName,
  type Character,
  type Merit,
  type Project,
} from './character';
import { pickEsoterics, spendEsoteric } from './esoterics';
import { BASE_BOXES } from './merits';
import { fullestRows, payNotches, totalNotches } from './miss-fortune';

/** WG-31 */
const DEFINING_XP = 3;
/** WG-32 */
export const TRAINING_XP = 3;
/** WG-33 */
export const MAX_INVESTED_XP = 3;
export const MERIT_PROJECT_BOXES = 6;
export const MERIT_ESOTERICS = 2;
/** WG-9 */
export const NOTCHES_PER_XP = 2;

export const logPhrase = defineMove('log-phrase', (id: SheetId, typed: string, defining: boolean) =>
  action(id, 'experience', (context) => {
    const pc = characters.get(context, id);
    const session = textField(hostSheet(context.sheets, id), 'session');
    if (pc.phrases.some((phrase) => phrase.session === session)) {
      refuse('One phrase for each session. Start a new session under Encounter first.');
    }
    const name = typed.trim() || refuse('Sum the session up in a phrase.');
    const effects = characters.on(pc);
    return {
      title: `Experience: ${name}`,
      intents: [
        effects.put('phrases', { id: context.newId(), name, defining, session }),
        effects.add('xp', defining ? DEFINING_XP : 1),
      ],
    };
  }),
);

function payXp(pc: Character, amount: number, purpose: string): Intent {
  requireEnough(purpose, amount, 'XP', pc.name, pc.xp.value);
  return characters.on(pc).pay('xp', -amount);
}

export type Training =
  { attribute: Attribute } | { skill: string } | { kind: 'specialty' | 'knack'; name: string };

function trained(pc: Character, training: Training, id: string): SheetEffect {
  const effects = characters.on(pc);
  const raised = (name: string, level: number) =>
    level < MAX_LEVEL ? level + 1 : refuse(`${name} is already ${MAX_LEVEL}, the most there is.`);
  if ('attribute' in training) {
    const name = capitalise(training.attribute);
    const level = raised(name, pc.attributes[training.attribute]);
    const attributes = { ...pc.attributes, [training.attribute]: level };
    return effects.set('attributes', attributes, `${name} is now ${level}`);
  }
  if ('skill' in training) {
    const skill = itemIn(pc.skills, training.skill, 'skill');
    const level = raised(skill.name, skill.level);
    return effects.item('skills', skill).set('level', level, `${skill.name} is now ${level}`);
  }
  const name = requireName(training.name, training.kind);
  if (pc.skills.some((each) => each.kind === training.kind && nameKey(each.name) === nameKey(name)))
    refuse(`${pc.name} already has the ${training.kind} ${name}.`);
  return effects.put(
    'skills',
    skillList.make({ id, name, kind: training.kind }),
    `learned ${name}`,
  );
}

/** WG-3, WG-32: what the XP would buy. A specialty or a knack adds one die, whatever its level. */
export function trainingGain(
  pc: Character,
  training: Training,
): { gain: string; warning: string | null } {
  const rolling = (name: string, level: number) =>
    level < MAX_LEVEL
      ? {
          gain: `${name} rolls ${plural(level + 1, 'die', 'dice')}, up from ${level}`,
          warning: null,
        }
      : { gain: '', warning: `${name} is already ${MAX_LEVEL}, the most there is.` };
  if ('attribute' in training)
    return rolling(capitalise(training.attribute), pc.attributes[training.attribute]);
  if ('name' in training)
    return { gain: `A new ${training.kind}, which adds a die where it fits`, warning: null };

  const skill = itemIn(pc.skills, training.skill, 'skill');
  if (skill.kind === 'skill' || skill.level >= MAX_LEVEL)
    return rolling(skillName(skill), skill.level);
  return {
    gain: `${skill.name} becomes level ${skill.level + 1}`,
    warning: `This buys no die: a ${skill.kind} adds one at any level.`,
  };
}

export const train = defineMove('train', (id: SheetId, training: Training) =>
  action(id, 'experience', (context) => {
    const pc = characters.get(context, id);
    const gain = trained(pc, training, context.newId());
    return { title: 'Trained', intents: [payXp(pc, TRAINING_XP, 'Training'), ...assuming(gain)] };
  }),
);

export const addProject = defineMove(
  'add-project',
  (id: SheetId, name: string, kind: Project['kind'], size: number) =>
    addNamed(id, name, {
      noun: 'project',
      verb: 'Began',
      put: (item, pc) =>
        characters.on(pc).put('projects', { ...item, kind, progress: boxes(size) }),
    }),
);

function onProject(
  id: SheetId,
  projectId: string,
  count: number,
  pay: (pc: Character) => Intent[],
) {
  return action(id, 'project', (context) => {
    const pc = characters.get(context, id);
    const project = itemIn(pc.projects, projectId, 'project');
    const room = roomOn(project.progress);
    if (count > room) refuse(`${project.name} has ${plural(room, 'box', 'boxes')} left.`);
    const progress = characters.on(pc).item('projects', project).pay('progress', count);
    return { title: `Worked on ${project.name}`, intents: [...pay(pc), progress] };
  });
}

export const investXp = defineMove('invest-xp', (id: SheetId, projectId: string, xp: number) =>
  onProject(id, projectId, xp, (pc) => {
    if (xp > MAX_INVESTED_XP) refuse(`One task puts in ${MAX_INVESTED_XP} XP at most.`);
    return [payXp(pc, xp, 'That')];
  }),
);

export const investNotches = defineMove('invest-notches', (id: SheetId, projectId: string) =>
  onProject(id, projectId, 1, (pc) => {
    requireEnough('1 XP', NOTCHES_PER_XP, 'miss-fortune', pc.name, totalNotches(pc));
    return payNotches(pc, fullestRows(pc, NOTCHES_PER_XP), '1 XP');
  }),
);

/** What a finished merit is made from. */
export interface Makings {
  kind: Exclude<Merit['kind'], 'temporary'>;
  /** A matching temporary merit, which it replaces. */
  replaces: string | null;
  esoterics: string[];
}

function madeMerit(pc: Character, project: Project, makings: Makings): Intent[] {
  const { kind, replaces } = makings;
  const effects = characters.on(pc);
  const temporary = pc.merits.filter((merit) => merit.kind === 'temporary');
  const old = replaces === null ? null : itemIn(temporary, replaces, 'temporary merit');
  const paid = old
    ? [effects.drop(old, `${old.name} replaced`)]
    : pickEsoterics(pc, makings.esoterics, MERIT_ESOTERICS, 'Finishing a merit').map(({ id }) =>
        spendEsoteric(pc, id),
      );
  const { id, name } = project;
  const design = v.parse(designSchema, old ?? {});
  const merit = meritList.make({ ...design, id, name, kind, marks: boxes(BASE_BOXES[kind]) });
  return [...paid, effects.put('merits', merit, 'now a merit')];
}

export const finishProject = defineMove(
  'finish-project',
  (id: SheetId, projectId: string, makings: Makings) =>
    action(id, 'project', (context) => {
      const pc = characters.get(context, id);
      const project = itemIn(pc.projects, projectId, 'project');
      if (!isFull(project.progress)) refuse(`${project.name} still has boxes to fill.`);
      const merit = project.kind === 'merit' ? madeMerit(pc, project, makings) : [];
      return {
        title: `Finished ${project.name}`,
        intents: [...assuming(characters.on(pc).drop(project)), ...merit],
      };
    }),
);
