import { clsx } from 'clsx';
import { HeartCrack } from 'lucide-react';
import { isFull } from '@/rules/core/sheet';
import type { Character } from '@/rules/daggerheart/character';
import { evasionOf, proficiencyOf, thresholdOf, wornArmor } from '@/rules/daggerheart/derived';
import { adjustHope, markArmor, markTrack } from '@/rules/daggerheart/tracks';
import { useDispatch } from '@/stores/dispatch';
import { DialogButton } from '@/widgets/DialogButton';
import { Badge, CARD_CLASS } from '@/widgets/Panel';
import { Track } from '@/widgets/Track';
import { Defences } from '../../shared/Defences';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';
import { TakeDamage } from '../TakeDamage';

export function Vitals({ pc }: { pc: Character }) {
  const dispatch = useDispatch();
  const armor = wornArmor(pc);
  const numbers = {
    Evasion: evasionOf(pc),
    Major: thresholdOf(pc, 'major'),
    Severe: thresholdOf(pc, 'severe'),
    Proficiency: proficiencyOf(pc),
  };
  return (
    <>
      <Defences id={pc.id} numbers={numbers} />
      <div className="flex flex-wrap gap-1 empty:hidden">
        {isFull(pc.hp) && <Badge hue="text-red">Last HP marked: choose a death move</Badge>}
        <ConditionBadges creature={pc} />
        {pc.activeSpells.map(({ id, name }) => (
          <Badge key={id} hue="text-violet">
            {name}
          </Badge>
        ))}
      </div>
      <div className={clsx(CARD_CLASS, 'space-y-1.5 p-2 pl-3')}>
        <Track look={HP} track={pc.hp} onAdjust={(by) => dispatch(markTrack(pc.id, 'hp', by))} />
        <Track
          look={STRESS}
          track={pc.stress}
          onAdjust={(by) => dispatch(markTrack(pc.id, 'stress', by))}
        />
        {armor && (
          <Track
            look={ARMOR}
            track={armor.slots}
            onAdjust={(by) => dispatch(markArmor(pc.id, by))}
          />
        )}
        <Track look={HOPE} track={pc.hope} onAdjust={(by) => dispatch(adjustHope(pc.id, by))} />
        <DialogButton title="Take damage" look="danger" icon={HeartCrack} className="w-full">
          {(close) => <TakeDamage pc={pc} onDone={close} />}
        </DialogButton>
      </div>
    </>
  );
}
