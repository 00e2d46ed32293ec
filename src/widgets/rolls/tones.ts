import {
  CircleCheck,
  CircleMinus,
  CircleX,
  Dices,
  Sparkles,
  TriangleAlert,
  type IconNode,
} from 'lucide';
import type { Tone } from '@/rules/core/roll/roll-record';

export const TONES: Record<Tone, { hue: string; icon: IconNode }> = {
  triumph: { hue: 'text-green', icon: Sparkles },
  good: { hue: 'text-gold', icon: CircleCheck },
  mixed: { hue: 'text-violet', icon: TriangleAlert },
  poor: { hue: 'text-steel', icon: CircleMinus },
  bad: { hue: 'text-red', icon: CircleX },
  neutral: { hue: 'text-ink', icon: Dices },
};
