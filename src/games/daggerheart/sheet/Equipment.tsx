import { Trash2 } from 'lucide';
import { useState } from 'react';
import { Act, ActIcon } from '@/games/shared/acting';
import type { Move } from '@/rules/core/action/move';
import { capitalise, dotted } from '@/rules/core/words';
import { played } from '@/rules/daggerheart/abilities/played';
import type { Armor, Character, Weapon } from '@/rules/daggerheart/character/character';
import {
  discardGear,
  equipWeapon,
  stowWeapon,
  wearArmor,
} from '@/rules/daggerheart/character/gear';
import { weaponDamage } from '@/rules/daggerheart/roll/roll-source';
import { Chip } from '@/widgets/buttons/Chip';
import { Hint } from '@/widgets/display/text';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { FeatureWords } from '../FeatureWords';
import { describeArmor, describeWeapon } from '../wording';
import { Acquire } from './Acquire';

interface GearRowProps {
  pc: Character;
  gear: Weapon | Armor;
  detail: string;
  verb: string;
  action: Move;
}

function GearRow({ pc, gear, detail, verb, action }: GearRowProps) {
  return (
    <div>
      <ListRow name={gear.name} detail={detail}>
        <Act
          aria-label={`${verb} ${gear.name}`}
          look={gear.equipped ? 'quiet' : 'plain'}
          action={action}
        >
          {verb}
        </Act>
        {!gear.equipped && (
          <ActIcon icon={Trash2} label={`Drop ${gear.name}`} action={discardGear(pc.id, gear)} />
        )}
      </ListRow>
      {!gear.equipped && <FeatureWords feature={played(gear)} />}
    </div>
  );
}

export function Equipment({ pc }: { pc: Character }) {
  const [isPressed, setPressed] = useState(false);
  return (
    <Panel
      title="Weapons and armor"
      actions={<Acquire pc={pc} title="Add a weapon or armor" kinds={['weapon', 'armor']} />}
    >
      {pc.weapons.length + pc.armors.length === 0 && <Hint>None yet.</Hint>}
      {pc.weapons.map((weapon) => (
        <GearRow
          key={weapon.id}
          pc={pc}
          gear={weapon}
          detail={dotted(capitalise(weapon.slot), describeWeapon(weapon, weaponDamage(pc, weapon)))}
          verb={weapon.equipped ? 'Stow' : 'Equip'}
          action={
            weapon.equipped ? stowWeapon(pc.id, weapon) : equipWeapon(pc.id, weapon.id, isPressed)
          }
        />
      ))}
      {pc.weapons.some(({ equipped }) => !equipped) && (
        <Chip on={isPressed} onChange={setPressed} detail="1 Stress">
          Swap under pressure
        </Chip>
      )}
      {pc.armors.map((armor) => (
        <GearRow
          key={armor.id}
          pc={pc}
          gear={armor}
          detail={dotted(
            describeArmor(armor),
            armor.marks.value > 0 && `${armor.marks.value} marked`,
          )}
          verb={armor.equipped ? 'Take off' : 'Wear'}
          action={wearArmor(pc.id, armor.equipped ? null : armor.id)}
        />
      ))}
    </Panel>
  );
}
