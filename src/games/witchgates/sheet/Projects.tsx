import { Act, ActForm, RemoveItem } from '@/games/shared/acting';
import { AddByName } from '@/games/shared/AddByName';
import { AddPanel } from '@/games/shared/AddPanel';
import { times } from '@/rules/core/numbers';
import { isFull, roomOn } from '@/rules/core/sheet/sheet';
import {
  addProject,
  finishProject,
  investNotches,
  investXp,
  MAX_INVESTED_XP,
  MERIT_ESOTERICS,
  MERIT_PROJECT_BOXES,
  NOTCHES_PER_XP,
  type Makings,
} from '@/rules/witchgates/character/advancement';
import {
  PROJECT_KINDS,
  type Character,
  type Project,
} from '@/rules/witchgates/character/character';
import { Boxes } from '@/widgets/display/Track';
import { useBound, useFields } from '@/widgets/forms/bind';
import { Select } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { PickMany } from '@/widgets/forms/pickers';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { StepRow } from '@/widgets/rolls/StepRow';
import { projectLine } from '../lines';
import { progressLook } from './Tasks';

interface ProjectProps {
  pc: Character;
  project: Project;
}

function FinishForm({ pc, project, onDone }: ProjectProps & { onDone: () => void }) {
  const [makings, field] = useFields<Makings>({ kind: 'gear', replaces: null, esoterics: [] });
  const temporary = pc.merits.filter(({ kind }) => kind === 'temporary');
  return (
    <ActForm action={finishProject(pc.id, project.id, makings)} submit="Finish it" onDone={onDone}>
      {project.kind === 'merit' && (
        <>
          <Segments
            label="Kind of merit"
            options={['gear', 'innate', 'companion'] as const}
            {...field('kind')}
          />
          <Select
            label="Replace a matching temporary merit"
            options={[null, ...byName(temporary)]}
            {...field('replaces')}
          />
          {makings.replaces === null && (
            <PickMany
              label={`Or spend ${MERIT_ESOTERICS} esoterics`}
              options={byName(pc.esoterics)}
              {...field('esoterics')}
            />
          )}
        </>
      )}
    </ActForm>
  );
}

function ProjectRow({ pc, project }: ProjectProps) {
  const { id, name, progress } = project;
  return (
    <div className="space-y-1.5">
      <ListRow name={name} detail={projectLine(project)}>
        <Boxes look={progressLook(name)} track={progress} size="size-3.5" />
        <RemoveItem sheet={pc.id} item={project} />
      </ListRow>
      {isFull(progress) ? (
        <DialogButton title={`Finish ${name}`} text="Finish" look="primary" className="w-full">
          {(close) => <FinishForm pc={pc} project={project} onDone={close} />}
        </DialogButton>
      ) : (
        <StepRow>
          {times(Math.min(MAX_INVESTED_XP, roomOn(progress)), (at) => (
            <Act
              key={at}
              aria-label={`Put ${at + 1} XP into ${name}`}
              action={investXp(pc.id, id, at + 1)}
            >
              {at + 1} XP
            </Act>
          ))}
          <Act action={investNotches(pc.id, id)}>{NOTCHES_PER_XP} miss-fortune</Act>
        </StepRow>
      )}
    </div>
  );
}

export function Projects({ pc }: { pc: Character }) {
  const kind = useBound<Project['kind']>('merit');
  const size = useBound(MERIT_PROJECT_BOXES);
  return (
    <AddPanel
      title="Milestone projects"
      noun="project"
      empty={pc.projects.length === 0 && 'Put XP towards a merit, a story goal or the caravan.'}
      form={(close) => (
        <AddByName
          label="Project"
          noun="project"
          autoFocus
          add={(name) => addProject(pc.id, name, kind.value, size.value)}
          onAdded={close}
        >
          <Select label="Kind" options={PROJECT_KINDS} className="flex-1" {...kind} />
          <Stepper label="Boxes" min={1} max={30} {...size} />
        </AddByName>
      )}
    >
      {pc.projects.map((project) => (
        <ProjectRow key={project.id} pc={pc} project={project} />
      ))}
    </AddPanel>
  );
}
