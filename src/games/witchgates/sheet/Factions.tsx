import { ScrollText } from 'lucide';
import { Act, ActForm } from '@/games/shared/acting';
import { useAllies } from '@/games/shared/allies';
import { EditHint } from '@/games/shared/sheet/EditHint';
import { Warnings } from '@/games/shared/Warnings';
import { characters, type Character, type Order } from '@/rules/witchgates/character/character';
import {
  askForPayment,
  completeOrder,
  defaultOnOrder,
  giveOrder,
  paymentsAsked,
  releaseOrder,
  rewardWarning,
} from '@/rules/witchgates/character/orders';
import { useIsRemote } from '@/stores/links';
import { useGameState } from '@/stores/sheets';
import { Hint } from '@/widgets/display/text';
import { useBound, useFields } from '@/widgets/forms/bind';
import { Select, TextField } from '@/widgets/forms/fields';
import { byName } from '@/widgets/forms/options';
import { Segments } from '@/widgets/forms/Segments';
import { Stepper } from '@/widgets/forms/Stepper';
import { DialogButton } from '@/widgets/layout/DialogButton';
import { ListRow } from '@/widgets/layout/ListRow';
import { Panel } from '@/widgets/layout/Panel';
import { factionLine, orderLine } from '../lines';

const ROLES = [
  { id: 'leader', label: 'I give it' },
  { id: 'member', label: 'I take it' },
] as const;

function OrderForm({
  pc,
  faction,
  onDone,
}: {
  pc: Character;
  faction: string;
  onDone: () => void;
}) {
  const allies = useAllies(characters, pc);
  const role = useBound<Order['role']>('leader');
  const ally = useBound(allies[0]?.id ?? null);
  const [absent, absentField] = useFields({ name: '', rank: 1 });
  const [terms, field] = useFields({ task: '', reward: '', due: '' });
  const payer = role.value === 'leader' ? pc : allies.find(({ id }) => id === ally.value);
  const command = { ...terms, faction, role: role.value, other: ally.value ?? absent };
  return (
    <ActForm action={giveOrder(pc.id, command)} submit="Record the order" onDone={onDone}>
      <Segments label="Your part" hideLabel options={ROLES} {...role} />
      <Select
        label={role.value === 'leader' ? 'To' : 'From'}
        options={[...byName(allies), { id: null, label: 'Someone else' }]}
        {...ally}
      />
      {ally.value === null && (
        <div className="grid grid-cols-2 gap-2">
          <TextField label="Their name" {...absentField('name')} />
          <Stepper label="Their rank" min={0} max={99} {...absentField('rank')} />
        </div>
      )}
      <TextField label="Task" {...field('task')} />
      <div className="grid grid-cols-2 gap-2">
        <TextField
          label="Reward: an esoteric"
          suggestions={payer?.esoterics.map(({ name }) => name)}
          {...field('reward')}
        />
        <TextField label="When" placeholder="Promptly" {...field('due')} />
      </div>
      <Warnings lines={[rewardWarning(payer, terms.reward)]} />
      <Hint>An order may not mean harm to whoever takes it, or to their factions.</Hint>
    </ActForm>
  );
}

function OrderRow({ pc, order }: { pc: Character; order: Order }) {
  const { id, role, other } = order;
  const isRemote = useIsRemote(pc.log);
  const leader = role === 'member' && isRemote(order.otherId) ? order.otherId : null;
  const gameState = useGameState();
  const payer = role === 'leader' ? pc : characters.find(gameState, order.otherId);
  const isAsked = paymentsAsked(gameState, pc).some(({ what }) => what === id);
  return (
    <ListRow name={order.name} detail={orderLine(order)}>
      {leader ? (
        <Act disabled={isAsked} action={askForPayment(gameState, pc, leader, order)}>
          {isAsked ? `Waiting for ${other}` : 'Done: ask for payment'}
        </Act>
      ) : (
        <Act action={completeOrder(pc.id, id)}>Done and paid</Act>
      )}
      <DialogButton title="Call it off" look="quiet">
        {(close) => (
          <>
            <Hint>The wronged party chooses whether the other loses a rank.</Hint>
            <div className="grid gap-1.5">
              <Act action={defaultOnOrder(pc.id, id, 'member')} onDone={close}>
                Neglected: {role === 'member' ? pc.name : other} loses a rank
              </Act>
              <Act action={defaultOnOrder(pc.id, id, 'leader')} onDone={close}>
                Not paid: {role === 'leader' ? pc.name : other} loses a rank
              </Act>
              <Act action={releaseOrder(pc.id, id)} onDone={close}>
                Let it go
              </Act>
            </div>
          </>
        )}
      </DialogButton>
      <Warnings lines={[rewardWarning(payer, order.reward)]} />
    </ListRow>
  );
}

export function Factions({ pc }: { pc: Character }) {
  return (
    <Panel title="Factions and orders">
      {pc.factions.length === 0 && <EditHint id={pc.id}>You are in no faction.</EditHint>}
      {pc.factions.map((faction) => (
        <ListRow key={faction.id} name={faction.name} detail={factionLine(faction)}>
          <DialogButton title={`An order in ${faction.name}`} text="New order" icon={ScrollText}>
            {(close) => <OrderForm pc={pc} faction={faction.name} onDone={close} />}
          </DialogButton>
        </ListRow>
      ))}
      {pc.orders.map((order) => (
        <OrderRow key={order.id} pc={pc} order={order} />
      ))}
    </Panel>
  );
}
