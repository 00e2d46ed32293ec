import { Flame, Heart, Hourglass, Shield, Sparkle, Zap } from 'lucide';
import type { TrackLook } from '@/widgets/display/Track';

export const HP: TrackLook = { name: 'HP', icon: Heart, hue: 'text-red', counts: 'marks' };
export const STRESS: TrackLook = { name: 'Stress', icon: Zap, hue: 'text-teal', counts: 'marks' };
export const ARMOR: TrackLook = { name: 'Armor', icon: Shield, hue: 'text-steel', counts: 'marks' };
export const HOPE: TrackLook = { name: 'Hope', icon: Sparkle, hue: 'text-gold', counts: 'points' };
export const FEAR: TrackLook = { name: 'Fear', icon: Flame, hue: 'text-violet', counts: 'points' };

export const countdownLook = (name: string): TrackLook => ({
  name,
  icon: Hourglass,
  hue: 'text-amber',
  counts: 'points',
});
