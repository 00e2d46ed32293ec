import { defineRuling } from '@/rules/core/table/rulings';

export const BINDING = defineRuling({
  id: 'binding',
  title: 'Combat Dice that roll worse',
  note: 'The source says that Hero Dice bind, and is silent on Combat Dice.',
  options: [
    { id: 'binds', label: 'The new result stands' },
    { id: 'better', label: 'Keep the better' },
  ],
});

export const TOUGHNESS_TIES = defineRuling({
  id: 'toughness-ties',
  title: 'An effect that equals Toughness',
  note: 'The source disagrees with itself: meeting a DC succeeds, but its Toughness page speaks of exceeding.',
  options: [
    { id: 'injures', label: 'Injures' },
    { id: 'nothing', label: 'Does nothing' },
  ],
});

export const STEP_SIZE = defineRuling({
  id: 'step-size',
  title: 'Each Bonus or Penalty',
  note: 'The pages that we could read do not give its size.',
  options: [
    { id: '2', label: '2' },
    { id: '1', label: '1' },
    { id: '3', label: '3' },
  ],
});

export const CRITICAL_BONUS = defineRuling({
  id: 'critical-bonus',
  title: 'What a critical adds to the effect',
  note: 'The source says only that a natural 20 may be a critical.',
  options: [
    { id: '5', label: '+5' },
    { id: '2', label: '+2' },
    { id: '10', label: '+10' },
  ],
});
