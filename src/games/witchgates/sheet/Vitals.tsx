import { EditHint } from '@/games/shared/sheet/EditHint';
import type { Character } from '@/rules/witchgates/character/character';
import { isOut } from '@/rules/witchgates/character/merits';
import { Button } from '@/widgets/buttons/Button';
import { Badge } from '@/widgets/display/text';
import { TrackCard } from '@/widgets/layout/Panel';
import { MeritTrack } from '../MeritTrack';
import { useOpenBuilder } from '../roll/draft';

export function Vitals({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  return (
    <>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <StateBadges pc={pc} />
        {pc.concentration !== null && (
          <Button className="grow" onClick={() => open.for({ type: 'concentrate' })}>
            Harmed? Check concentration
          </Button>
        )}
      </div>
      <TrackCard>
        {pc.merits.length === 0 && (
          <EditHint id={pc.id}>Merits carry your health, and you have none yet.</EditHint>
        )}
        {pc.merits.map((merit) => (
          <MeritTrack key={merit.id} holder={pc.id} merit={merit} />
        ))}
      </TrackCard>
    </>
  );
}

export function StateBadges({ pc }: { pc: Character }) {
  return (
    <>
      {isOut(pc) && <Badge hue="text-red">Out of the scene</Badge>}
      {pc.injuries.map(({ id, name, penalty }) => (
        <Badge key={id} hue="text-red">
          {name}: cut {penalty.value}
        </Badge>
      ))}
      {pc.concentration !== null && (
        <Badge hue="text-violet">Concentrating: {pc.concentration}</Badge>
      )}
    </>
  );
}
