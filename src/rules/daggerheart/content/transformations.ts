import { ANY } from '../abilities/amount';
import {
  action,
  anyone,
  auto,
  byHand,
  damage,
  dice,
  end,
  foe,
  gain,
  grant,
  mark,
  mod,
  offer,
  per,
  remind,
  tokens,
  when,
} from '../abilities/write';
import { able, choice, passive, story, withAnyTrait } from './classes/shared';
import { feature, type Heritages } from './entry';

const HUNGER = when(
  ['no-tokens'],
  [
    grant('Hungry', 'ended', {
      reminder: 'It lasts until you feed.',
      passives: [mod('disadvantage')],
    }),
  ],
);

const WOLF_FORM = grant('Wolf Form', 'rest', {
  passives: [mod('bonus', dice('1d10'), { on: ['attack'] }), mod('damage', dice('1d10'))],
  abilities: [auto('rolled', ['action', 'with-hope'], { steps: [mark('stress')] })],
});

export const TRANSFORMATIONS: Heritages = {
  Demigod: [
    passive('Gifted', mod('bonus'), mod('damage')),
    able(
      'Weight of Divinity',
      auto('rolled', ['failed'], {
        steps: [
          choice('Weight of Divinity', [
            { name: 'Stress', steps: [mark('stress')] },
            { name: 'Fear', steps: [gain('fear')] },
          ]),
        ],
      }),
    ),
  ],
  Ghost: [
    story('Unfinished Business', 'One purpose keeps you here. When it is met, you pass on.'),
    feature('Ephemeral', {
      passives: [mod('resist', 1, { on: ['physical'] }), mod('frail', 1, { on: ['magic'] })],
      abilities: [
        action({ cost: { stress: 2 }, steps: [remind('You slip through something solid.')] }),
      ],
    }),
  ],
  Reanimated: [
    story('Corpse', 'A rest mends your HP only if you have fresh remains to patch yourself with.'),
    feature('Won’t Stay Dead', {
      byHand:
        'Give up an HP slot for good, and a failed Risk It All succeeds. Giving up the last is your end.',
    }),
  ],
  Shapeshifter: [
    story('Change Shape', 'A rest move makes you another ancestry.'),
    story(
      'Only Skin Deep',
      'Keep just one of that ancestry’s features. A rest move swaps it for the other.',
    ),
  ],
  Vampire: [
    able(
      'Fangs',
      withAnyTrait('Fangs', (trait) =>
        action({
          target: foe('melee'),
          roll: { trait },
          steps: [damage(dice('d6', 'proficiency'), 'physical')],
        }),
      ),
    ),
    feature('Feed', {
      reminder: 'Only after your Fangs have bitten something that bleeds.',
      passives: [mod('holds-tokens', 6)],
      abilities: [
        offer('dealt', ['wounded'], {
          cost: { stress: 1 },
          steps: [tokens(per('marked')), end('Hungry')],
        }),
        action({
          name: 'Draw on the blood',
          cost: { tokens: 1 },
          steps: [byHand('The Fear die of your next action roll is a d20.'), HUNGER],
        }),
        auto('long-rest', [], { steps: [tokens(-1), HUNGER] }),
        auto('session', [], { steps: [HUNGER] }),
      ],
    }),
  ],
  Werewolf: [
    feature('Wolf Form', {
      reminder: 'Only when you have just marked an HP.',
      abilities: [action({ cost: { stress: 1 }, steps: [WOLF_FORM] })],
    }),
    feature('Howling Rampage', {
      reminder: 'You must use it when you mark your last Stress in Wolf Form. It spares nobody.',
      abilities: [
        action({
          while: 'stressed-out',
          target: anyone('very-close', ANY),
          steps: [damage(dice('d20', 'tier'), 'physical'), end('Wolf Form')],
        }),
      ],
    }),
  ],
};
