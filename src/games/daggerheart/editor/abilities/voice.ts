import { createContext } from 'react';
import type { Voice } from '@/rules/daggerheart/abilities/wording/abilities';

/** Whose abilities are being edited, which decides the moments, costs and steps on offer. */
export const VoiceContext = createContext<Voice>('player');
