import { clsx } from 'clsx';
import { Copy, Ellipsis, HeartCrack, Pencil, Swords, Trash2 } from 'lucide-react';
import { signed } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import {
  addAdversary,
  editAdversary,
  isDefeated,
  removeAdversary,
  type Adversary,
} from '@/rules/daggerheart/adversary';
import { CONDITIONS } from '@/rules/daggerheart/conditions';
import { damageAdversary, harmToAdversary } from '@/rules/daggerheart/harm';
import type { Table } from '@/rules/daggerheart/table';
import { markTrack } from '@/rules/daggerheart/tracks';
import { useDispatch } from '@/stores/dispatch';
import { useSheets } from '@/stores/sheets';
import { Button } from '@/widgets/Button';
import { Drawers, type Drawer } from '@/widgets/Drawers';
import { Badge, Prose } from '@/widgets/Panel';
import { Track } from '@/widgets/Track';
import { Conditions } from '../../shared/Conditions';
import { ConditionBadges } from '../ConditionBadges';
import { DamageForm } from '../DamageForm';
import { HP, STRESS } from '../looks';
import { AdversaryAttack } from './AdversaryAttack';
import { AdversaryForm } from './AdversaryForm';

interface CardProps {
  table: Table;
  foe: Adversary;
}

function More({ table, foe }: CardProps) {
  const dispatch = useDispatch();
  return (
    <>
      <Conditions creature={foe} known={CONDITIONS} />
      <div className="flex gap-1.5 *:grow">
        <Button icon={Copy} onClick={() => dispatch(addAdversary(table.id, foe))}>
          Add another
        </Button>
        <Button look="danger" icon={Trash2} onClick={() => dispatch(removeAdversary(foe.id))}>
          Remove
        </Button>
      </div>
    </>
  );
}

export function AdversaryCard({ table, foe }: CardProps) {
  const dispatch = useDispatch();
  const scene = useSheets();
  const { id, name } = foe;
  const drawers: Drawer[] = [
    {
      name: 'Attack',
      text: `Attack ${signed(foe.attackModifier)}`,
      icon: Swords,
      content: () => <AdversaryAttack table={table} foe={foe} />,
    },
    {
      name: 'Damage',
      text: 'Damage',
      icon: HeartCrack,
      content: (close) => (
        <DamageForm
          preview={(blow) => harmToAdversary(scene, foe, blow)}
          apply={(blow) => damageAdversary(id, blow)}
          onDone={close}
        />
      ),
    },
    {
      name: 'Edit',
      icon: Pencil,
      content: (close) => (
        <AdversaryForm
          initial={foe}
          save={(after, before) => editAdversary(before, after)}
          onSaved={close}
        />
      ),
    },
    {
      name: 'Conditions and more',
      icon: Ellipsis,
      content: () => <More table={table} foe={foe} />,
    },
  ];
  return (
    <article aria-label={name} className="@container space-y-1.5">
      <div className="flex flex-wrap items-center gap-x-2">
        <h3 className={clsx('min-w-0 leading-tight', isDefeated(foe) && 'text-soft line-through')}>
          <bdi>{name}</bdi>
        </h3>
        {isDefeated(foe) && <Badge hue="text-red">Defeated</Badge>}
        <ConditionBadges creature={foe} />
        <p className="w-full text-xs text-soft">
          <strong className="text-ink">Difficulty {foe.difficulty}</strong> ·{' '}
          {dotted(
            `Thresholds ${foe.major ?? '–'}/${foe.severe ?? '–'}`,
            `Tier ${foe.tier} ${capitalise(foe.type)}`,
          )}
        </p>
      </div>
      <div className="grid grid-cols-1 gap-x-2 gap-y-1 @xs:grid-cols-[4fr_3fr]">
        <Track
          look={HP}
          track={foe.hp}
          owner={name}
          size="size-4"
          compact
          onAdjust={(by) => dispatch(markTrack(id, 'hp', by))}
        />
        <Track
          look={STRESS}
          track={foe.stress}
          owner={name}
          size="size-4"
          compact
          onAdjust={(by) => dispatch(markTrack(id, 'stress', by))}
        />
      </div>
      <Prose>{foe.text}</Prose>
      <Drawers owner={name} drawers={drawers} />
    </article>
  );
}
