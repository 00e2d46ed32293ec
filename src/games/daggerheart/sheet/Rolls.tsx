import { Hand, Handshake, Sword, Users } from 'lucide';
import { signed } from '@/rules/core/numbers';
import { isFull } from '@/rules/core/sheet/sheet';
import { capitalise } from '@/rules/core/words';
import { stepsOf, type Ability } from '@/rules/daggerheart/abilities/ability';
import { abilitiesAt, formOf, type Usable } from '@/rules/daggerheart/abilities/in-play';
import type { Character } from '@/rules/daggerheart/character/character';
import { traitOf } from '@/rules/daggerheart/character/derived';
import { TRAITS } from '@/rules/daggerheart/character/traits';
import {
  unarmedDamage,
  unarmedTrait,
  weaponDamage,
  weaponsOf,
} from '@/rules/daggerheart/roll/roll-source';
import { TAG_TEAM_HOPE } from '@/rules/daggerheart/team/tag-team';
import { RollTile, RowButton, Tiles } from '@/widgets/buttons/Tile';
import { AbilityButton } from '../AbilityButtons';
import { useOpenBuilder } from '../roll/draft';
import { formatDamage } from '../wording';

/** An attack that stands in for a weapon or, until its trait is chosen, the way to choose that. */
function bareHandedOf(pc: Character): Usable[] {
  const isBareHanded = ({ while: state }: Ability) => state === 'weaponless';
  const givesOne = ({ ability }: Usable) =>
    stepsOf(ability).some(
      (step) => step.does === 'grant' && step.grant.abilities?.some(isBareHanded),
    );
  const open = weaponsOf(pc).length === 0 ? abilitiesAt(pc, 'use') : [];
  const strikes = open.filter(({ ability }) => isBareHanded(ability));
  return strikes.length > 0 ? strikes : open.filter(givesOne);
}

export function Rolls({ pc }: { pc: Character }) {
  const open = useOpenBuilder(pc);
  const bareHanded = bareHandedOf(pc);
  return (
    <>
      <Tiles across={3}>
        {TRAITS.map((trait) => (
          <RollTile
            key={trait}
            name={capitalise(trait)}
            figure={signed(traitOf(pc, trait).value)}
            onClick={() => open.with({ type: 'trait', trait })}
          />
        ))}
      </Tiles>
      {bareHanded.map((usable) => (
        <AbilityButton
          key={usable.key}
          pc={pc}
          usable={{ ...usable, feature: { ...usable.feature, name: usable.name } }}
        />
      ))}
      <Tiles across={2}>
        {weaponsOf(pc).map((weapon) => (
          <RowButton
            key={weapon.id}
            icon={Sword}
            name={weapon.name}
            detail={formatDamage(weaponDamage(pc, weapon), weapon.type)}
            onClick={() => open.with({ type: 'weapon', id: weapon.id })}
          />
        ))}
        {!formOf(pc) && (
          <RowButton
            icon={Hand}
            name="Unarmed"
            detail={formatDamage(unarmedDamage(pc), 'physical')}
            onClick={() => open.with({ type: 'unarmed', trait: unarmedTrait(pc) })}
          />
        )}
        <RowButton
          icon={Handshake}
          name="Tag Team"
          detail={isFull(pc.tagTeams) ? 'Used this session' : `Ready · ${TAG_TEAM_HOPE} Hope`}
          onClick={() => open.on('tag-team')}
        />
        <RowButton
          icon={Users}
          name="Group roll"
          detail="Lead the party"
          onClick={() => open.on('group')}
        />
      </Tiles>
    </>
  );
}
