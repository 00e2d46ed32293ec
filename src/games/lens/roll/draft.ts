import { rollDraft } from '@/games/shared/roll/roll-draft';
import { definition } from '@/rules/lens/definition';

export const useRollDraft = rollDraft(definition);
