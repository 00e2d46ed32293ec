import { clsx } from 'clsx';
import { HeartCrack } from 'lucide-react';
import { ActTrack } from '@/games/shared/acting';
import { Defences } from '@/games/shared/Defences';
import { isFull } from '@/rules/core/sheet';
import type { Character } from '@/rules/daggerheart/character';
import { evasionOf, proficiencyOf, thresholdOf, wornArmor } from '@/rules/daggerheart/derived';
import { adjustHope, markArmor, markTrack } from '@/rules/daggerheart/tracks';
import { DialogButton } from '@/widgets/DialogButton';
import { Badge, CARD_CLASS } from '@/widgets/Panel';
import { ConditionBadges } from '../ConditionBadges';
import { ARMOR, HOPE, HP, STRESS } from '../looks';
import { TakeDamage } from '../TakeDamage';

export function Vitals({ pc }: { pc: Character }) {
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
        <ActTrack look={HP} track={pc.hp} adjust={(by) => markTrack(pc.id, 'hp', by)} />
        <ActTrack look={STRESS} track={pc.stress} adjust={(by) => markTrack(pc.id, 'stress', by)} />
        {armor && (
          <ActTrack look={ARMOR} track={armor.slots} adjust={(by) => markArmor(pc.id, by)} />
        )}
        <ActTrack look={HOPE} track={pc.hope} adjust={(by) => adjustHope(pc.id, by)} />
        <DialogButton title="Take damage" look="danger" icon={HeartCrack} className="w-full">
          {(close) => <TakeDamage pc={pc} onDone={close} />}
        </DialogButton>
      </div>
    </>
  );
}
