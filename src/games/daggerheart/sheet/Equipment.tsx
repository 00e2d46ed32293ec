import { useState } from 'react';
import { Act } from '@/games/shared/acting';
import { capitalise, dotted } from '@/rules/core/words';
import type { Character, Weapon } from '@/rules/daggerheart/character';
import { equipWeapon, wearArmor } from '@/rules/daggerheart/gear';
import { weaponDamage } from '@/rules/daggerheart/roll-source';
import { Chip } from '@/widgets/Chip';
import { ListRow } from '@/widgets/ListRow';
import { Badge, Hint, Panel } from '@/widgets/Panel';
import { readTrack } from '@/widgets/Track';
import { ARMOR } from '../looks';
import { formatDamage } from '../wording';

const describeWeapon = (pc: Character, weapon: Weapon) =>
  dotted(
    capitalise(weapon.trait),
    capitalise(weapon.range),
    formatDamage(weaponDamage(pc, weapon), weapon.type),
    weapon.hands === 2 ? 'Two hands' : 'One hand',
    weapon.text,
  );

export function Equipment({ pc }: { pc: Character }) {
  const [isPressed, setPressed] = useState(false);
  return (
    <Panel title="Weapons and armor">
      {pc.weapons.length + pc.armors.length === 0 && (
        <Hint>None yet. Edit the character to add them.</Hint>
      )}
      {pc.weapons.map((weapon) => (
        <ListRow key={weapon.id} name={weapon.name} detail={describeWeapon(pc, weapon)}>
          {weapon.equipped ? (
            <Badge hue="text-accent">{capitalise(weapon.slot)}</Badge>
          ) : (
            <Act
              aria-label={`Equip ${weapon.name}`}
              action={equipWeapon(pc.id, weapon.id, isPressed)}
            >
              Equip
            </Act>
          )}
        </ListRow>
      ))}
      {pc.weapons.some(({ equipped }) => !equipped) && (
        <Chip on={isPressed} onChange={setPressed} detail="1 Stress">
          Swap under pressure
        </Chip>
      )}
      {pc.armors.map(({ id, name, equipped, major, severe, slots, text }) => {
        const verb = equipped ? 'Take off' : 'Wear';
        return (
          <ListRow
            key={id}
            name={name}
            detail={dotted(`Base ${major} / ${severe}`, readTrack(ARMOR, slots), text)}
          >
            <Act aria-label={`${verb} ${name}`} action={wearArmor(pc.id, equipped ? null : id)}>
              {verb}
            </Act>
          </ListRow>
        );
      })}
    </Panel>
  );
}
