import { createContext } from 'react';
import type { Linking } from '@/games/game';

export const LinkingContext = createContext<Linking | null>(null);
