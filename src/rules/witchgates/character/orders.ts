import {
  action,
  assuming,
  tell,
  type Action,
  type ActionContext,
  type Intent,
  type SheetState,
} from '@/rules/core/action/action';
import { defineMove, type Move } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { answering, ask, requestsAt, type TableRequest } from '@/rules/core/link/requests';
import { itemIn, type Placed } from '@/rules/core/sheet/define-sheet';
import { linkedIn } from '@/rules/core/sheet/links';
import { worded } from '@/rules/core/sheet/tracks';
import { requireName } from '@/rules/core/table/roster';
import { nameKey } from '@/rules/core/words';
import { characters, type Character, type Order } from './character';
import { spendEsoteric } from './esoterics';

// WG-30

const PUT_OFF = 'payment-put-off';

export interface Command {
  /** The part that this character plays in it. */
  role: Order['role'];
  faction: string;
  /** A character on this device, or someone elsewhere with their rank. */
  other: SheetId | { name: string; rank: number };
  task: string;
  reward: string;
  due: string;
}

interface Party {
  name: string;
  rank: number;
  pc?: Character;
}

const membershipOf = (pc: Character, faction: string) =>
  pc.factions.find(({ name }) => nameKey(name) === nameKey(faction));

function partyOf(gameState: SheetState, who: Command['other'], faction: string): Party {
  if (typeof who !== 'string') return { ...who, name: requireName(who.name, 'other party') };
  const pc = characters.get(gameState, who);
  const { rank } = membershipOf(pc, faction) ?? refuse(`${pc.name} is not in ${faction}.`);
  return { name: pc.name, rank: rank.value, pc };
}

function refuseIfBusy(leader: Party, member: Party): void {
  const standing = member.pc
    ? member.pc.orders.find(({ role }) => role === 'member')
    : leader.pc?.orders.find(
        ({ role, other }) => role === 'leader' && nameKey(other) === nameKey(member.name),
      );
  if (standing) refuse(`${member.name} already has an order: ${standing.name}. One at a time.`);
}

export const giveOrder = defineMove('give-order', (id: SheetId, command: Command) =>
  action(id, 'order', (context) => {
    const { faction, due } = command;
    const [self, other] = [partyOf(context, id, faction), partyOf(context, command.other, faction)];
    const [leader, member] = command.role === 'leader' ? [self, other] : [other, self];
    if (leader.rank <= member.rank) {
      refuse(
        `An order goes only to a lower rank: ${leader.name} is rank ${leader.rank} in ${faction}, and ${member.name} is rank ${member.rank}.`,
      );
    }
    refuseIfBusy(leader, member);
    const name = command.task.trim() || refuse('Say what the task is.');
    const reward = command.reward.trim() || refuse('Name the esoteric that it pays.');
    const order = { id: context.newId(), name, faction, reward, due };
    const copyFor = ({ pc }: Party, role: Order['role'], to: Party) =>
      pc
        ? [
            characters.on(pc).put(
              'orders',
              {
                ...order,
                factionId: membershipOf(pc, faction)?.id ?? null,
                role,
                other: to.name,
                otherId: to.pc?.id ?? null,
              },
              role === 'member' ? `an order, for ${reward}` : undefined,
            ),
          ]
        : [];
    return {
      title: `${leader.name} ordered ${member.name}: ${name}`,
      intents: [...copyFor(leader, 'leader', member), ...copyFor(member, 'member', leader)],
    };
  }),
);

type Sides = Record<Order['role'], { name: string; pc: Character | undefined }>;
type Closing = (
  order: Order,
  sides: Sides,
  context: ActionContext,
) => { title: string; intents: Intent[] };

function closeOrder(id: SheetId, orderId: string, close: Closing): Action {
  return action(id, 'order', (context) => {
    const pc = characters.get(context, id);
    const order = itemIn(pc.orders, orderId, 'order');
    const self = { name: pc.name, pc };
    const other = { name: order.other, pc: characters.find(context, order.otherId) };
    const sides =
      order.role === 'leader' ? { leader: self, member: other } : { leader: other, member: self };
    const copies = [pc, other.pc].flatMap((holder) =>
      holder?.orders.some((each) => each.id === orderId) ? [characters.on(holder).drop(order)] : [],
    );
    const { title, intents } = close(order, sides, context);
    return { title, intents: [...assuming(...copies), ...intents] };
  });
}

const heldReward = (pc: Character, reward: string) =>
  pc.esoterics.find(({ name }) => nameKey(name) === nameKey(reward));

/** An order may promise what its leader has yet to find. Null if there is nothing to warn of. */
export const rewardWarning = (leader: Character | undefined, reward: string) =>
  leader && reward.trim() !== '' && !heldReward(leader, reward)
    ? `${leader.name} holds no ${reward.trim()}, and cannot pay until they do.`
    : null;

function payReward(pc: Character, reward: string): Intent {
  return spendEsoteric(
    pc,
    heldReward(pc, reward)?.id ?? refuse(`${pc.name} has no ${reward} to pay with.`),
  );
}

export const completeOrder = defineMove('complete-order', (id: SheetId, orderId: string) =>
  closeOrder(id, orderId, ({ name, reward }, { leader, member }, context) => ({
    title: `Order done: ${name}`,
    intents: [
      ...(leader.pc ? [payReward(leader.pc, reward)] : []),
      member.pc
        ? characters
            .on(member.pc)
            .put('esoterics', { id: context.newId(), name: reward }, `gained ${reward}`)
        : tell(member.name, `gain ${reward}`),
    ],
  })),
);

/** A leader who plays on another device pays from there. Asking again takes away their last "not yet". */
export function askForPayment(
  gameState: SheetState,
  member: Character,
  leader: SheetId,
  order: Order,
): Move {
  const asking = ask(member.id, `Asked ${order.other} to pay for ${order.name}`, [
    { kind: 'payment', to: leader, from: member.name, what: order.id },
  ]);
  const notice = paymentsPutOff(gameState, member).find(({ what }) => what === order.id);
  return notice ? answering(asking, member.log, notice) : asking;
}

export const paymentsAsked = (gameState: SheetState, { log }: Placed) =>
  requestsAt(gameState, log).filter(({ kind }) => kind === 'payment');

/** Closes a member's request for payment, and tells them so. */
export function putOffPayment(leader: Character, order: Order, request: TableRequest): Move {
  const notices = order.otherId
    ? [{ kind: PUT_OFF, to: order.otherId, from: leader.name, what: order.id }]
    : [];
  return answering(
    ask(leader.id, `Put off paying for ${order.name}`, notices),
    leader.log,
    request,
  );
}

export const paymentsPutOff = (gameState: SheetState, { id, log }: Placed) =>
  requestsAt(gameState, log).filter(({ kind, to }) => kind === PUT_OFF && to === id);

/** The wronged party demands a rank: for a task neglected, or for a reward not paid. */
export const defaultOnOrder = defineMove(
  'default-on-order',
  (id: SheetId, orderId: string, role: Order['role']) =>
    closeOrder(id, orderId, (order, sides) => {
      const { name, pc } = sides[role];
      const own = pc?.orders.find((each) => each.id === orderId) ?? order;
      const faction = pc && linkedIn(pc.factions, { id: own.factionId, name: own.faction });
      const loss = `−1 rank in ${own.faction}`;
      return {
        title: `${name} ${role === 'leader' ? 'did not pay for' : 'neglected'} an order`,
        intents: [
          faction
            ? worded(
                characters.on(pc).item('factions', faction).add('rank', -1),
                faction.rank.value > 0 ? loss : 'no rank to lose',
              )
            : tell(name, loss),
        ],
      };
    }),
);

export const releaseOrder = defineMove('release-order', (id: SheetId, orderId: string) =>
  closeOrder(id, orderId, ({ name }) => ({ title: `Order let go: ${name}`, intents: [] })),
);
