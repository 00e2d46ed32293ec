import { defineRuling } from '@/rules/core/table/rulings';

export const PENALTIES = defineRuling({
  id: 'penalties',
  title: 'A negative modifier',
  note: 'The source says that a player may add the modifier, and is silent on whether a penalty can be declined.',
  options: [
    { id: 'must', label: 'Must go on a die' },
    { id: 'may', label: 'May be left off' },
  ],
});

export const SAVE_DICE = defineRuling({
  id: 'save-dice',
  title: 'The dice of a Save',
  note: 'The source disagrees with itself: one page gives 3d4, another the campaign’s dice.',
  options: [
    { id: 'd4', label: '3d4' },
    { id: 'campaign', label: 'The campaign type’s dice' },
  ],
});
