import { characters, type Character } from '@/rules/daggerheart/character';
import { useSheets } from '@/stores/sheets';

/** The other characters at this one's table, on this device. */
export const useAllies = (pc: Character) =>
  characters.inLog(useSheets(), pc.log).filter(({ id }) => id !== pc.id);
