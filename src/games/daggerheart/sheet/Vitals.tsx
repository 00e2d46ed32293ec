import { HeartCrack, Tent } from 'lucide';
import { ActTrack } from '@/games/shared/acting';
import { AfterFirstFrame, Lagging } from '@/games/shared/later';
import { dotted } from '@/rules/core/words';
import { adviceFor } from '@/rules/daggerheart/character/advice';
import type { Character } from '@/rules/daggerheart/character/character';
import { needsDeathMove } from '@/rules/daggerheart/character/conditions';
import { armorOf } from '@/rules/daggerheart/character/derived';
import { adjustHope, markArmor, markTrack } from '@/rules/daggerheart/character/tracks';
import { Badge } from '@/widgets/display/text';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { TrackCard } from '@/widgets/layout/Panel';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';
import { TakeDamage } from '../TakeDamage';
import { DeathMove } from './DeathMove';
import { Guard } from './Guard';
import { HeldRoll } from './HeldRoll';
import { RestForm } from './RestForm';

const FATE_BADGES = {
  alive: null,
  unconscious: 'Unconscious until an HP is cleared, or a long rest',
  blazing: 'Blaze of Glory: your next action is a critical',
  dead: 'Dead',
  retired: 'Retired',
};

export function FateBadge({ pc }: { pc: Character }) {
  const words = needsDeathMove(pc) ? 'Last HP marked' : FATE_BADGES[pc.fate];
  return words && <Badge hue="text-red">{words}</Badge>;
}

export function Vitals({ pc }: { pc: Character }) {
  const armor = armorOf(pc);
  return (
    <>
      <Lagging>
        <Guard pc={pc} />
      </Lagging>
      <div className="flex flex-wrap gap-1 empty:hidden">
        <FateBadge pc={pc} />
        {adviceFor(pc).length > 0 && <Badge hue="text-amber">Check this sheet, below</Badge>}
        <ConditionBadges creature={pc} />
        {pc.activeSpells
          .filter(({ grant }) => !grant?.isPermanent)
          .map(({ id, name, grant }) => (
            <Badge key={id} hue="text-violet">
              {dotted(name, grant?.form?.name)}
            </Badge>
          ))}
      </div>
      <TrackCard>
        <ActTrack look={HP} track={pc.hp} adjust={(by) => markTrack(pc.id, 'hp', by)} />
        <ActTrack look={STRESS} track={pc.stress} adjust={(by) => markTrack(pc.id, 'stress', by)} />
        {armor.limit !== 0 && (
          <ActTrack look={ARMOR} track={armor} adjust={(by) => markArmor(pc.id, by)} />
        )}
        <ActTrack look={HOPE} track={pc.hope} adjust={(by) => adjustHope(pc.id, by)} />
        <div className="flex gap-1.5">
          {needsDeathMove(pc) ? (
            <DeathMove pc={pc} />
          ) : (
            <DialogButton title="Take damage" look="danger" icon={HeartCrack} className="flex-2">
              {(close) => <TakeDamage pc={pc} onDone={close} />}
            </DialogButton>
          )}
          <DialogButton title="Rest" icon={Tent} className="flex-1">
            {(close) => <RestForm pc={pc} onDone={close} />}
          </DialogButton>
        </div>
      </TrackCard>
      <AfterFirstFrame>
        <HeldRoll pc={pc} />
      </AfterFirstFrame>
    </>
  );
}
