import { signed } from '@/rules/core/numbers';
import type { Kind } from '@/rules/daggerheart/catalogue/records';
import { countIn, entriesIn, isRaw, listIn, rawsIn, valueAt, type Raw } from '../../raw';
import { textOf, titleCase } from '../fields';
import type { Fields } from '../synonyms';

// Actors and items of Foundry's Daggerheart system, Foundryborne.

export const isFoundry = (raw: Raw) => typeof raw.type === 'string' && isRaw(raw.system);

export const systemAt = (document: unknown, path: string) =>
  valueAt(document, 'system', ...path.split('.'));

/** A feature that many actors share looks its owner's name up. */
export const proseOf = (html: unknown, owner = '') =>
  (typeof html === 'string' ? html : '').replaceAll('@Lookup[@name]', owner);

/** What its standing effects change. Before version 14, an effect held its changes itself. */
export const changesOf = (document: unknown) =>
  rawsIn(valueAt(document, 'effects'))
    .filter(({ disabled, transfer }) => disabled !== true && transfer !== false)
    .flatMap((effect) => rawsIn(systemAt(effect, 'changes') ?? effect.changes));

/** Its number before version 14. */
const OVERRIDE_MODE = 5;

/** A figure is stored without the effects on it, and some homebrew is nothing but effects. */
function figureAt(document: Raw, path: string): number {
  return [document, ...rawsIn(document.items)]
    .flatMap(changesOf)
    .filter(({ key }) => key === `system.${path}`)
    .reduce(
      (figure, { type, mode, value }) =>
        countIn(value) + (type === 'override' || mode === OVERRIDE_MODE ? 0 : figure),
      countIn(systemAt(document, path)),
    );
}

/** Each version of the system has kept the main part in another place. */
function damageOf(document: Raw): string | undefined {
  const { main, parts, direct } = Object.fromEntries(
    entriesIn(systemAt(document, 'attack.damage')),
  );
  const part = main ?? valueAt(parts, 'hitPoints') ?? listIn(parts)[0];
  const value = valueAt(part, 'value');
  if (!isRaw(value)) return undefined;
  const count = value.multiplier === 'flat' ? countIn(value.flatMultiplier) : 1;
  const formula = valueAt(value.custom, 'enabled')
    ? textOf(valueAt(value.custom, 'formula')).replace('@prof', '')
    : `${count}${textOf(value.dice)}${signed(countIn(value.bonus))}`;
  return `${formula} ${direct ? 'direct ' : ''}${listIn(valueAt(part, 'type')).join(' ')}`;
}

export const passageOf = (item: Raw, owner = '') => ({
  name: item.name,
  type:
    systemAt(item, 'featureForm') ??
    valueAt(entriesIn(systemAt(item, 'actions'))[0], 1, 'actionType'),
  text: proseOf(systemAt(item, 'description'), owner),
});

const featuresOf = (actor: Raw) =>
  rawsIn(actor.items).map((item) => passageOf(item, textOf(actor.name)));

const protectionsOf = (actor: Raw, protection: string) =>
  entriesIn(systemAt(actor, 'resistance'))
    .filter(([, held]) => valueAt(held, protection) === true)
    .map(([kind]) => kind.replace('magical', 'magic'));

const adversary = (actor: Raw): Fields => ({
  motives: systemAt(actor, 'motivesAndTactics'),
  difficulty: figureAt(actor, 'difficulty'),
  major: figureAt(actor, 'damageThresholds.major'),
  severe: figureAt(actor, 'damageThresholds.severe'),
  hp: figureAt(actor, 'resources.hitPoints.max'),
  stress: figureAt(actor, 'resources.stress.max'),
  modifier: figureAt(actor, 'attack.roll.bonus'),
  weapon: systemAt(actor, 'attack.name'),
  range: systemAt(actor, 'attack.range'),
  damage: damageOf(actor),
  perHp: systemAt(actor, 'type') === 'horde' ? systemAt(actor, 'hordeHp') : undefined,
  resistant: protectionsOf(actor, 'resistance'),
  immune: protectionsOf(actor, 'immunity'),
  experiences: entriesIn(systemAt(actor, 'experiences')).map(([, experience]) => experience),
  features: featuresOf(actor),
});

const environment = (actor: Raw): Fields => ({
  difficulty: figureAt(actor, 'difficulty') || undefined,
  impulses: systemAt(actor, 'impulses'),
  adversaries: entriesIn(systemAt(actor, 'potentialAdversaries')).map(([, group]) =>
    valueAt(group, 'label'),
  ),
  features: featuresOf(actor),
});

/** Gear names its features by key, and keeps their words on its effects and actions. */
function gearFeatures(item: Raw, list: string) {
  const described = [
    ...rawsIn(item.effects),
    ...entriesIn(systemAt(item, 'actions')).map(([, each]) => each),
  ];
  return rawsIn(systemAt(item, list)).map(({ value }, at) => ({
    name: titleCase(textOf(value).replace(/[A-Z]/g, ' $&')),
    text: proseOf(valueAt(described[at], 'description')),
  }));
}

const weapon = (item: Raw): Fields => ({
  slot: systemAt(item, 'secondary') ? 'secondary' : 'primary',
  burden: systemAt(item, 'burden'),
  trait: systemAt(item, 'attack.roll.trait'),
  range: systemAt(item, 'attack.range'),
  damage: damageOf(item),
  features: gearFeatures(item, 'weaponFeatures'),
});

const armor = (item: Raw): Fields => ({
  thresholds: systemAt(item, 'baseThresholds'),
  score: systemAt(item, 'armor.max') ?? systemAt(item, 'baseScore'),
  features: gearFeatures(item, 'armorFeatures'),
});

const DICE_BY_INDEX = [4, 6, 8, 10, 12, 20];

function beastform(item: Raw): Fields {
  const trait = textOf(systemAt(item, 'mainTrait'));
  const die = DICE_BY_INDEX[figureAt(item, 'rules.attack.damage.diceIndex')] ?? '';
  return {
    attack: `${trait} d${die}${signed(figureAt(item, 'rules.attack.damage.bonus'))}`,
    traitBonus: figureAt(item, `traits.${trait}.value`),
    evasion: figureAt(item, 'evasion'),
    examples: systemAt(item, 'examples'),
    advantages: entriesIn(systemAt(item, 'advantageOn')).map(([, verb]) => verb),
  };
}

/** The reader of a character's items adds the features, which these only link to. */
const linking = (): Fields => ({});

const DOCUMENTS: Record<string, [Kind, (document: Raw) => Fields]> = {
  adversary: ['adversary', adversary],
  environment: ['environment', environment],
  weapon: ['weapon', weapon],
  armor: ['armor', armor],
  beastform: ['beastform', beastform],
  consumable: ['item', () => ({ consumable: true })],
  loot: ['item', () => ({ consumable: false })],
  feature: ['feature', linking],
  ancestry: ['ancestry', linking],
  community: ['community', linking],
  transformation: ['transformation', linking],
  subclass: ['subclass', (item) => ({ spellcast: systemAt(item, 'spellcastingTrait') })],
  class: [
    'class',
    (item) => ({
      domains: listIn(systemAt(item, 'domains')).map((domain) => titleCase(textOf(domain))),
      evasion: systemAt(item, 'evasion'),
      hp: systemAt(item, 'hitPoints'),
    }),
  ],
  domainCard: [
    'card',
    (item) => ({
      domain: systemAt(item, 'domain'),
      level: systemAt(item, 'level'),
      recall: systemAt(item, 'recallCost') ?? 0,
    }),
  ],
};

export function fromFoundry(document: Raw): { kind?: Kind; fields: Fields } {
  const [, [kind, read] = []] =
    Object.entries(DOCUMENTS).find(([type]) => type === document.type) ?? [];
  const fields = {
    name: document.name,
    tier: systemAt(document, 'tier'),
    type: systemAt(document, 'type'),
    description: proseOf(systemAt(document, 'description')),
    ...read?.(document),
  };
  return { kind, fields };
}

/** Its features are other items, which a file of one item does not hold. */
export const hasLinkedFeatures = (document: Raw) =>
  listIn(systemAt(document, 'features')).length > 0;
