import { times } from '@/rules/core/numbers';
import type { CharacterValues } from '../character/character';
import {
  companionFigures,
  NEW_COMPANION,
  timesTrained,
  type Companion,
  type Training,
} from '../character/companion-sheet';
import type { Ability, Rules } from './ability';
import { ANY } from './amount';
import type { InPlay } from './played';
import {
  action,
  chance,
  clear,
  damage,
  dice,
  foe,
  gain,
  mod,
  offer,
  remind,
  setTokens,
  spellcast,
  tokens,
} from './write';

// The abilities that a companion's sheet gives its ranger.

const TRAINED: Partial<Record<Training, Ability>> = {
  comfort: action({
    name: 'Creature Comfort',
    limit: { per: 'rest', slot: 0 },
    options: [
      { name: 'Hope', steps: [gain('hope')] },
      { name: 'Stress', steps: [clear('stress'), tokens(-1)] },
    ],
  }),
  armored: action({
    name: 'Armored',
    cost: { armor: 1 },
    steps: [remind('Your companion marks no Stress for this hit.')],
  }),
  bonded: offer('dying', [], {
    name: 'Bonded',
    steps: [chance(dice('d6', 'token-room'), 6, [clear('hp')]), setTokens(ANY)],
  }),
};

function abilitiesOf(companion: Companion): Ability[] {
  const { die, range, experiences } = companionFigures(companion);
  return [
    action({
      name: companion.attack,
      target: foe(range),
      roll: spellcast(),
      steps: [damage(dice(`d${die}`, 'proficiency'), companion.type)],
    }),
    action({ name: 'Command', roll: spellcast(), steps: [remind('It does as you ask.')] }),
    ...experiences
      .filter(({ name }) => name)
      .map(({ name, bonus }) =>
        offer('roll', ['own'], { name, cost: { hope: 1 }, modifiers: [mod('bonus', bonus)] }),
      ),
    ...companion.training.flatMap(({ option }) => TRAINED[option] ?? []),
  ];
}

export const givesCompanion = ({ passives = [] }: Rules) =>
  passives.some(({ does }) => does === 'companion');

/** With its last Stress marked it is away, until the next long rest begins. */
export function withCompanion(pc: CharacterValues, feature: InPlay): InPlay {
  if (!givesCompanion(feature)) return feature;
  const companion = pc.companion ?? NEW_COMPANION;
  const { stress } = companionFigures(companion);
  const isAway = feature.tokens.value >= stress;
  return {
    ...feature,
    passives: [
      mod('companion'),
      mod('holds-tokens', stress),
      ...times(timesTrained(companion, 'light'), () => mod('hope-slot')),
    ],
    abilities: isAway ? [] : abilitiesOf(companion),
  };
}
