import { Circle, Clover, Flame, Heart, Hexagon, Star, Sun, Zap, type IconNode } from 'lucide';
import { signed } from '@/rules/core/numbers';
import { capitalise } from '@/rules/core/words';
import { qualityTerm, type CharacterValues } from '@/rules/lens/character';
import { aspectOf, ASPECTS, QUALITIES, type Aspect } from '@/rules/lens/terms';
import type { TrackLook } from '@/widgets/display/Track';

const pool = (name: string, icon: IconNode, hue: string): TrackLook => ({
  name,
  icon,
  hue,
  counts: 'points',
});

export const LOOKS = {
  body: pool('BODY', Heart, 'text-red'),
  mind: pool('MIND', Hexagon, 'text-steel'),
  spirit: pool('SPIRIT', Flame, 'text-violet'),
  luck: pool('LUCK', Clover, 'text-green'),
  favor: pool('FAVOR', Sun, 'text-gold'),
  void: pool('VOID', Circle, 'text-soft'),
  momentum: pool('Momentum', Zap, 'text-amber'),
  experience: pool('Experience', Star, 'text-teal'),
};

export const aspectOptions = (aspects: readonly Aspect[] = ASPECTS) =>
  aspects.map((id) => ({ id, label: id.toUpperCase() }));

export const qualityOptions = (pc: CharacterValues) =>
  QUALITIES.map((id) => ({
    id,
    label: `${capitalise(id)} ${signed(qualityTerm(pc, id).value)} (${aspectOf(id).toUpperCase()})`,
  }));
