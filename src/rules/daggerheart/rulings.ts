import { defineRuling } from '@/rules/core/table/rulings';

export const TAG_TEAM_FEAR = defineRuling({
  id: 'tag-team-fear',
  title: 'Tag Team with Fear',
  note: 'Copies of the rules disagree. The published text gives the GM a Fear for each character.',
  options: [
    { id: 'each', label: '1 Fear per character' },
    { id: 'once', label: '1 Fear in all' },
  ],
});

export const HELP_DICE = defineRuling({
  id: 'help-dice',
  title: 'Help an Ally',
  note: 'The editions disagree on whether a helper’s die adds to your own advantage die.',
  options: [
    { id: 'highest', label: 'SRD 2.0: the highest die only' },
    { id: 'stack', label: 'SRD 1.0: the best helper on top' },
  ],
});

export const MASSIVE_DAMAGE = defineRuling({
  id: 'massive-damage',
  title: 'Massive damage',
  note: 'An optional rule: twice the Severe threshold or more marks 4 HP.',
  options: [
    { id: 'off', label: 'Off' },
    { id: 'on', label: 'On' },
  ],
});

export const COINS = defineRuling({
  id: 'coins',
  title: 'Gold coins',
  note: 'An optional rule: ten coins make a handful.',
  options: [
    { id: 'off', label: 'Off' },
    { id: 'on', label: 'On' },
  ],
});
