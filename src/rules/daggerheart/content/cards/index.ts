import { once } from '@/rules/core/collections';
import { arcana } from './arcana';
import { blade } from './blade';
import { bone } from './bone';
import { codex } from './codex';
import { dread } from './dread';
import { grace } from './grace';
import { midnight } from './midnight';
import { sage } from './sage';
import { splendor } from './splendor';
import { valor } from './valor';

/** Each domain is built on first use: a character draws on two or three. */
export const DOMAIN_CARDS = {
  Arcana: once(arcana),
  Blade: once(blade),
  Bone: once(bone),
  Codex: once(codex),
  Dread: once(dread),
  Grace: once(grace),
  Midnight: once(midnight),
  Sage: once(sage),
  Splendor: once(splendor),
  Valor: once(valor),
};

export const allCards = () => Object.values(DOMAIN_CARDS).flatMap((cards) => cards());
