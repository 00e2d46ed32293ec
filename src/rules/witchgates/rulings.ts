import { defineRuling } from '@/rules/core/table/rulings';

export const BASE_TRACK = defineRuling({
  id: 'base-track',
  title: 'A temporary merit’s base track',
  note: 'The source disagrees with itself: one page gives both 4 and 5.',
  options: [
    { id: '4', label: '4 boxes' },
    { id: '5', label: '5 boxes' },
  ],
});

export const GLANCE_FACES = defineRuling({
  id: 'glance-faces',
  title: 'Faces that glance',
  note: 'The pages that we could read say only that a 6 hits. 4 or 5 gives the odds of the game’s live-action bag of stones.',
  options: [
    { id: '4', label: '4 or 5' },
    { id: '5', label: '5 only' },
    { id: '3', label: '3, 4 or 5' },
  ],
});

export const ZERO_DICE = defineRuling({
  id: 'zero-dice',
  title: 'A pool of no dice',
  note: 'The source is silent on what to roll.',
  options: [
    { id: 'lower', label: 'Roll 2, keep the lower' },
    { id: 'one', label: 'Roll 1' },
    { id: 'miss', label: 'It misses' },
  ],
});

export const REFILLING = defineRuling({
  id: 'refilling',
  title: 'Restoring a temporary merit',
  note: 'The source says that each use marks a box, and is silent on whether Restore gives uses back.',
  options: [
    { id: 'never', label: 'Its used boxes stay used' },
    { id: 'refills', label: 'Restore clears them' },
  ],
});
