import { rollDraft } from '@/games/shared/roll/roll-draft';
import { definition } from '@/rules/d20-advanced/definition';

export const useRollDraft = rollDraft(definition);
