import { defineRuling } from '@/rules/core/table/rulings';

export const CANCELLING = defineRuling({
  id: 'cancelling',
  title: 'Two edges against one setback',
  note: 'The source says that an edge and a setback cancel, and is silent on unequal numbers.',
  options: [
    { id: 'any', label: 'Any number cancel' },
    { id: 'count', label: 'The greater number wins' },
  ],
});

export const TIES = defineRuling({
  id: 'ties',
  title: 'A tie in an opposed roll',
  note: 'The source says only that the higher roll wins.',
  options: [
    { id: 'nothing', label: 'Nothing changes' },
    { id: 'roller', label: 'Whoever started it wins' },
  ],
});

export const LAST_DIE = defineRuling({
  id: 'last-die',
  title: 'Halving a single damage die',
  note: 'The source rounds down, and is silent on whether one die can become none.',
  options: [
    { id: 'none', label: 'Leaves no die' },
    { id: 'one', label: 'Leaves one' },
  ],
});

export const REST_FATIGUE = defineRuling({
  id: 'rest-fatigue',
  title: 'Fatigue that a rest removes',
  note: 'The source disagrees with itself.',
  options: [
    { id: 'one', label: '1 point' },
    { id: 'all', label: 'All of it' },
  ],
});
