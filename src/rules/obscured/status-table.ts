import { nameKey } from '@/rules/core/words';
import type { CreatureValues } from './creature';
import type { DamageType } from './terms';

export interface StatusRule {
  name: string;
  reminder: string;
  /** At the start of each of its victim's turns. */
  damage?: { sides: number; type: DamageType };
  turns?: number;
  /** It multiplies speed. */
  speed?: number;
  htBonus?: number;
  stopsActions?: true;
  /** It is not shaken off by a check at the end of a turn. */
  hasOwnEscape?: true;
}

const HELPLESS = { speed: 0, stopsActions: true } as const;

/** OB-22. */
export const STATUSES: StatusRule[] = [
  { name: 'Antihealing', reminder: 'Cannot be healed.' },
  {
    name: 'Bleeding',
    reminder: '1d4 corruption a turn.',
    damage: { sides: 4, type: 'corruption' },
    turns: 3,
  },
  { name: 'Blinded', reminder: 'Range is 0, and checks that need sight fail.' },
  { name: 'Burning', reminder: '1d6 fire a turn.', damage: { sides: 6, type: 'fire' }, turns: 3 },
  { name: 'Confused', reminder: 'Targets and moves are random.' },
  { name: 'Deafened', reminder: 'Checks that need hearing fail.' },
  { name: 'Disarmed', reminder: 'Weapons are dropped.', hasOwnEscape: true },
  { name: 'Enraged', reminder: 'Attacks whoever is nearest.' },
  {
    name: 'Frozen',
    reminder: 'Cannot act, and takes 1d6 cold.',
    damage: { sides: 6, type: 'cold' },
    turns: 1,
    ...HELPLESS,
  },
  {
    name: 'Grappled',
    reminder: 'Win an opposed Strength roll to escape.',
    speed: 0,
    hasOwnEscape: true,
  },
  { name: 'Incapacitated', reminder: 'Cannot move or act.', ...HELPLESS },
  { name: 'Incorporeal', reminder: 'Nothing physical can touch them.' },
  { name: 'Invisible', reminder: '+2 HT, and wins checks that rest on sight.', htBonus: 2 },
  { name: 'Mute', reminder: 'Cannot speak.' },
  {
    name: 'Petrified',
    reminder: 'Cannot act, and takes 1d6 corruption a turn.',
    damage: { sides: 6, type: 'corruption' },
    ...HELPLESS,
  },
  { name: 'Poisoned', reminder: '1d6 toxic a turn.', damage: { sides: 6, type: 'toxic' } },
  { name: 'Prone', reminder: 'Standing up takes half a move.', speed: 0, hasOwnEscape: true },
  { name: 'Slowed', reminder: 'Half speed.', speed: 1 / 2 },
  { name: 'Stunned', reminder: 'Cannot move or act.', ...HELPLESS },
  { name: 'Terrified', reminder: 'Cannot go nearer to the source.' },
  { name: 'Unconscious', reminder: 'Cannot move, act or see.', hasOwnEscape: true, ...HELPLESS },
];

export const ruleFor = (name: string): StatusRule =>
  STATUSES.find((rule) => nameKey(rule.name) === nameKey(name)) ?? { name, reminder: '' };

/** Each status with its rule, and with the turns that it has left. */
export const statusesOf = ({ statuses }: CreatureValues) =>
  statuses.map((status) => ({ ...ruleFor(status.name), ...status }));
export type Status = ReturnType<typeof statusesOf>[number];

export const hasStatus = (creature: CreatureValues, name: string) =>
  creature.statuses.some((status) => status.name === name);

export const canShakeOff = ({ turns, hasOwnEscape }: Status) => turns === null && !hasOwnEscape;
