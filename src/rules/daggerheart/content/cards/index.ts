import { ARCANA } from './arcana';
import { BLADE } from './blade';
import { BONE } from './bone';
import { CODEX } from './codex';
import { DREAD } from './dread';
import { GRACE } from './grace';
import { MIDNIGHT } from './midnight';
import { SAGE } from './sage';
import { SPLENDOR } from './splendor';
import { VALOR } from './valor';

export const CARDS = {
  Arcana: ARCANA,
  Blade: BLADE,
  Bone: BONE,
  Codex: CODEX,
  Dread: DREAD,
  Grace: GRACE,
  Midnight: MIDNIGHT,
  Sage: SAGE,
  Splendor: SPLENDOR,
  Valor: VALOR,
};
