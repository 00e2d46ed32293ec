import { action } from '@/rules/core/action/action';
import { defineMove } from '@/rules/core/action/move';
import { refuse } from '@/rules/core/action/refusal';
import type { SheetId } from '@/rules/core/ids';
import { itemIn } from '@/rules/core/sheet/define-sheet';
import { requireName } from '@/rules/core/table/roster';
import { nameKey, searchKey } from '@/rules/core/words';
import { payStress } from '../abilities/costs';
import { isCard, type Card, type Feature } from '../abilities/feature';
import { loadoutOf, usablesOf, usesLeft } from '../abilities/in-play';
import { playedFeature } from '../abilities/played';
import { characters, type Character, type CharacterValues } from './character';
import { reshape } from './reshape';

/** DH-6 */
export const LOADOUT_SIZE = 5;

export const cardsOf = (pc: CharacterValues) => pc.features.filter(isCard);

export const domainsOf = ({ domains, multiclass }: CharacterValues) =>
  multiclass ? [...domains, multiclass.domain] : domains;

/** DH-25 and DH-27: why a character cannot take a card, if they cannot. */
export function cardBar(pc: CharacterValues, { name, card }: Card): string | null {
  const isIn = (domains: string[]) =>
    domains.some((domain) => nameKey(domain) === nameKey(card.domain));
  // A sheet typed in from paper may not say what its domains are.
  const isOwn = pc.domains.length === 0 || isIn(pc.domains);
  const highest = isOwn ? pc.level : Math.ceil(pc.level / 2);
  if (cardsOf(pc).some((held) => searchKey(held.name) === searchKey(name)))
    return `${pc.name} already has ${name}.`;
  if (!isOwn && !isIn(domainsOf(pc)))
    return `${name} is from ${card.domain}, which is not one of ${pc.name}’s domains.`;
  return card.level > highest
    ? `${name} is level ${card.level}; ${pc.name} can take ${card.domain} cards up to level ${highest}.`
    : null;
}

/** One that takes no place cannot go to the vault either. */
export const takesPlace = (card: Card) =>
  !playedFeature(card).passives?.some(({ does }) => does === 'free-slot');
export const placesTaken = (pc: CharacterValues) => loadoutOf(pc).filter(takesPlace).length;
export const hasRoomFor = (pc: CharacterValues, card: Card) =>
  !takesPlace(card) || placesTaken(pc) < LOADOUT_SIZE;

/** They go into the loadout while it has room. */
export const withCards = (start: CharacterValues, cards: readonly Card[]): CharacterValues =>
  cards.reduce((pc, card) => {
    requireName(card.name, 'card');
    const bar = cardBar(pc, card);
    if (bar) refuse(bar);
    const place = hasRoomFor(pc, card) ? 'loadout' : 'new-in-vault';
    return { ...pc, features: [...pc.features, { ...card, place }] };
  }, start);

export function checkLoadout(pc: CharacterValues): void {
  if (placesTaken(pc) > LOADOUT_SIZE)
    refuse(`A loadout holds ${LOADOUT_SIZE} cards. Move one to the vault first.`);
}

/** All that it does, it has done for good. */
export function isSpentForGood(card: Card): boolean {
  const usables = usablesOf(playedFeature(card));
  return (
    usables.length > 0 &&
    usables.every((usable) => usable.ability.limit?.per === 'ever' && usesLeft(usable) === 0)
  );
}

export const recallCost = ({ place, card }: Card, isResting: boolean) =>
  isResting || place === 'new-in-vault' ? 0 : card.recall;

const moved = (pc: Character, places: Record<string, Feature['place']>) =>
  pc.features.map((feature) => ({ ...feature, place: places[feature.id] ?? feature.place }));

/** DH-6. `outId` is the card that makes room, if one must. */
export const recallCard = defineMove(
  'recall-card',
  (id: SheetId, cardId: string, outId: string | null, isResting: boolean) =>
    action(id, 'card', (context) => {
      const pc = characters.get(context, id);
      const card = itemIn(cardsOf(pc), cardId, 'card');
      if (card.place === 'loadout') refuse(`${card.name} is already in the loadout.`);
      if (isSpentForGood(card)) refuse(`${card.name} stays in the vault for good.`);
      const features = moved(pc, {
        [cardId]: 'loadout',
        ...(outId !== null && { [outId]: 'vault' }),
      });
      checkLoadout({ ...pc, features });
      const cost = payStress(pc, recallCost(card, isResting), `Recalling ${card.name}`);
      return { title: `Recalled ${card.name}`, intents: [...cost, ...reshape(pc, { features })] };
    }),
);

export const vaultCard = defineMove('vault-card', (id: SheetId, cardId: string) =>
  action(id, 'card', (context) => {
    const pc = characters.get(context, id);
    const card = itemIn(loadoutOf(pc), cardId, 'card');
    const { name } = card;
    if (!takesPlace(card)) refuse(`${name} cannot go to the vault.`);
    return {
      title: `${name} went to the vault`,
      intents: reshape(pc, { features: moved(pc, { [cardId]: 'vault' }) }),
    };
  }),
);

/** A card or a feature, outside of levelling. */
export const gainFeature = defineMove('gain-feature', (id: SheetId, feature: Feature) =>
  action(id, 'card', (context) => {
    const pc = characters.get(context, id);
    if (pc.features.some((held) => held.id === feature.id))
      refuse(`${pc.name} already has ${feature.name}.`);
    const change = isCard(feature)
      ? withCards(pc, [feature])
      : { features: [...pc.features, feature] };
    return { title: `Gained ${feature.name}`, intents: reshape(pc, change) };
  }),
);
