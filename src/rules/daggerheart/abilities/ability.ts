import { RANGES, type DamageType, type RolledTrait, type Trait } from '../character/traits';
import type { CountdownKind, Loop } from '../gm/countdown-kinds';
import type { Amount } from './amount';
import type { Modifier, Tag } from './modifier';

// DH-34: what a card, a feature, a piece of gear or a potion does, as data.

/** `hit` ends when its holder takes damage, or rests. */
export const DURATIONS = [
  'temporary',
  'scene',
  'hit',
  'rest',
  'long-rest',
  'session',
  'ended',
] as const;
export type Duration = (typeof DURATIONS)[number];

/** What else ends a grant: its holder's next action roll, attack or damage roll, or the next attack or damage on them. */
export const ENDINGS = [
  'action',
  'attack',
  'damage-dealt',
  'attacked',
  'struck',
  'damaged',
  'last-hp',
  'hp-cleared',
  'stress-cleared',
] as const;
export type Ending = (typeof ENDINGS)[number];

export const RENEWALS = ['scene', 'rest', 'long-rest', 'session'] as const;
export type Renewal = (typeof RENEWALS)[number];

/** Moments that only an adversary or an environment has. */
export const GM_TRIGGERS = [
  'arrives',
  'spotlit',
  'fired',
  'pc-rolled',
  'pc-struck',
  'ally-struck',
] as const;

// prettier-ignore
export const TRIGGERS = [
  'use', 'roll', 'rolled', 'damage', 'dealt', 'attacked', 'missed', 'struck', 'taking', 'dying',
  'ally-rolled', 'ally-taking', 'acts', ...RENEWALS, ...GM_TRIGGERS,
] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** `party` is every character at the table. `allies` are the others on the user's side. */
export const WHOM = ['self', 'target', 'allies', 'party'] as const;
export type Whom = (typeof WHOM)[number];

export const TRACKS = {
  mark: ['hp', 'stress', 'armor'],
  clear: ['hp', 'stress', 'armor'],
  gain: ['hope', 'fear', 'gold'],
  lose: ['hope', 'fear', 'gold'],
} as const;
export type StepTrack = (typeof TRACKS)[keyof typeof TRACKS][number];

export interface Branches {
  success: Step[];
  failure: Step[];
}

export interface DamageStep {
  does: 'damage';
  amount: Amount;
  /** With none, the weapon's or the main damage's. */
  type?: DamageType;
  isDirect?: boolean;
  /** The weapon in hand gives the die and the bonus, and `amount` the number of dice. */
  isWeapon?: boolean;
  /** This share of the ability's main damage roll, in place of an amount of its own. */
  share?: 'full' | 'half';
}

/** Steps that only an adversary or an environment takes. */
export type GmStep =
  /** `name` is a built-in adversary's. One that `isReplacing` takes its summoner's place. */
  | { does: 'summon'; name: string; amount: Amount; isReplacing?: boolean; isSpotlit?: boolean }
  /** It is named after its feature, whose `fired` abilities it sets off. `on` limits the rolls that tick it. */
  | {
      does: 'countdown';
      amount: Amount;
      kind: CountdownKind;
      loop?: Loop;
      on?: Tag[];
      isPaused?: boolean;
    }
  /** Ticks that countdown down or, by a negative amount, up. */
  | { does: 'tick'; amount: Amount }
  /** Spotlights that cost nothing, for others or, if `isOwn`, for itself. */
  | { does: 'spotlight'; amount: Amount; isHalved?: boolean; isOwn?: boolean };

export type Step = { to?: Whom } & (
  | GmStep
  | DamageStep
  | { does: keyof typeof TRACKS; track: StepTrack; amount: Amount }
  | { does: 'condition' | 'lift'; name: string }
  /** On the feature that is named, or else the one that this step belongs to. */
  | { does: 'tokens' | 'set-tokens' | 'hold'; amount: Amount; of?: string }
  | { does: 'grant'; grant: Grant }
  /** With no name, the grant that this step belongs to. */
  | { does: 'end'; name?: string }
  /** The target rolls. With no Difficulty, it is the total of a character's roll, or an adversary's Difficulty. Of two traits, the better counts. */
  | ({ does: 'reaction'; difficulty: number | null; trait?: Trait; orTrait?: Trait } & Branches)
  | ({ does: 'chance'; amount: Amount; atLeast: number } & Branches)
  | ({ does: 'if'; on: Tag[] } & Branches)
  | { does: 'vault' }
  /** What only the story can settle or, if `isByHand`, what the app leaves to the player. */
  | { does: 'remind'; text: string; isByHand?: boolean }
);
export type StepOf<Kind extends Step['does']> = Step & { does: Kind };

export const RESOURCES = ['hope', 'fear', 'stress', 'hp', 'armor', 'tokens'] as const;

/** `group` is how many of an adversary's kind join in. */
export const SPENDS = ['hope', 'fear', 'stress', 'tokens', 'held', 'group'] as const;
export type Cost = Partial<Record<(typeof RESOURCES)[number], number>>;

export interface AbilityOption {
  name: string;
  /** The least tier that can choose it. */
  tier?: number;
  steps: Step[];
}

export interface Targeting {
  who: 'foe' | 'ally' | 'friend' | 'any';
  most: number;
  range?: (typeof RANGES)[number];
}

export interface Ability {
  /** With none, its feature's. */
  name?: string;
  when: Trigger;
  /** All of these must be true of the roll or the blow. */
  on?: Tag[];
  while?: Modifier['when'];
  /** It happens without being asked. */
  isAutomatic?: boolean;
  /** It is not optional, but the GM must say whom it reaches. */
  isDue?: boolean;
  /** The least HP that its holder must have marked. */
  fromHp?: number;
  /** For an adversary: every target of its attack, or the character that it reacts to, must have the condition or the grant of this name. */
  against?: string;
  cost?: Cost;
  /** Paid after a successful roll, to go on. */
  successCost?: Cost;
  /** The player says how much, which is `spent` in its amounts. `held` spends one held die, for its face. */
  spend?: {
    of: (typeof SPENDS)[number];
    min?: number;
    max?: number;
    onSuccess?: boolean;
    /** One for each target. */
    isPerTarget?: boolean;
  };
  /** The feature whose tokens it costs, if they are not its own. */
  pool?: string;
  /** Abilities of one feature with the same `slot` share their uses. */
  limit?: { per: Renewal | 'ever'; count?: number; onSuccess?: boolean; slot?: number };
  /** How often it can be chosen for one roll or blow, paying each time. */
  repeats?: number;
  target?: Targeting;
  /** Those who are caught with its target, though the roll is not against them. */
  splash?: Targeting;
  /** With no Difficulty, it is against its targets. `weapon` is an attack with the weapon in hand. */
  roll?: { trait: RolledTrait | 'weapon'; difficulty?: number | null; isReaction?: boolean };
  /** For the roll or the blow that it is used on. */
  modifiers?: Modifier[];
  /** At once or, after a roll, on a success. */
  steps?: Step[];
  failure?: Step[];
  /** The chosen ones' steps follow its own. `picks` is 1 unless it says otherwise. */
  options?: AbilityOption[];
  picks?: number;
}

export interface Rules {
  /** In Tableside's words, for what its data cannot say. */
  reminder?: string;
  /** A part that the app leaves to the player. */
  byHand?: string;
  passives?: Modifier[];
  abilities?: Ability[];
  /** The name of an earlier feature that this one takes the place of. */
  replaces?: string;
  /** What it holds when it is gained. */
  startingTokens?: number;
  /** An adversary has it only while it holds the grant of this name. */
  needs?: string;
}

/** Rules that are put on a creature until some end: a lasting spell, On Fire, a Rally Die, a Beastform. */
export interface Grant extends Rules {
  name: string;
  duration: Duration;
  ends?: Ending[];
  /** The conditions that its holder has while it lasts. They may include its own name. */
  conditions?: string[];
  tokens?: Amount;
  /** Given again, it keeps the tokens that it had and adds to them. */
  stacks?: boolean;
  /** Casting it again ends it on whoever had it. */
  isSole?: boolean;
  /** A choice that stands: nobody can end it. */
  isPermanent?: boolean;
  /** It ends with the grant of this name. */
  partOf?: string;
  /** A Beastform: this is its holder's only weapon, and their domain spells are barred. */
  form?: { name: string; trait: Trait; range: (typeof RANGES)[number]; die: number; bonus: number };
}

const branchesOf = (step: Step) => ('success' in step ? [...step.failure, ...step.success] : []);

/** The steps and all that branch from them, a reaction's failure first. Those inside a grant are not among them. */
export const everyStep = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [step, ...everyStep(branchesOf(step))]);

/** Every step of an ability, whatever its outcome and its options. */
export const stepsOf = ({ steps = [], failure = [], options = [] }: Ability) =>
  everyStep([...steps, ...failure, ...options.flatMap((option) => option.steps)]);

/** The damage that is rolled as such, with every bonus to damage. */
export const mainDamageIn = (steps: readonly Step[]) =>
  everyStep(steps).find((step): step is StepOf<'damage'> => step.does === 'damage' && !step.share);

export const whomOf = ({ to, does }: Step): Whom =>
  to ?? (does === 'damage' || does === 'reaction' ? 'target' : 'self');

export const needsDice = (steps: readonly Step[]) =>
  everyStep(steps).some(
    (step) => step.does === 'damage' || ('amount' in step && !!step.amount.die),
  );

/** DH-16 */
export const DURATION_NAMES: Record<Duration, string> = {
  temporary: 'Temporary',
  scene: 'Until the scene ends',
  hit: 'Until you are hit, or rest',
  rest: 'Until a rest',
  'long-rest': 'Until a long rest',
  session: 'Until the session ends',
  ended: 'Until ended',
};
