import { rollDraft } from '@/games/shared/roll/roll-draft';
import { definition } from '@/rules/obscured/definition';

export const useRollDraft = rollDraft(definition);
