import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ActCounter } from '@/games/shared/acting';
import type { Drawer } from '@/games/shared/encounter/FoeRow';
import { groupBy } from '@/rules/core/collections';
import { plural } from '@/rules/core/numbers';
import { capitalise, dotted } from '@/rules/core/words';
import type { Cost } from '@/rules/daggerheart/abilities/ability';
import { adjustTokens } from '@/rules/daggerheart/abilities/feature-state';
import type { Usable } from '@/rules/daggerheart/abilities/in-play';
import { linesOf } from '@/rules/daggerheart/abilities/wording/abilities';
import type { Adversary, AdversaryValues, FoeFeature } from '@/rules/daggerheart/foes/adversary';
import { affordableOf, invokeFoeAbility, tappableOf } from '@/rules/daggerheart/foes/foe-abilities';
import { builtInRulesOf, rulesOfFoeFeature } from '@/rules/daggerheart/foes/foe-features';
import { useDispatch } from '@/stores/dispatch';
import { useGameState } from '@/stores/sheets';
import { Button } from '@/widgets/buttons/Button';
import { Glyph } from '@/widgets/display/Glyph';
import { Prose } from '@/widgets/display/text';
import type { Bound } from '@/widgets/forms/bind';
import { DiceText } from '../DiceText';
import { Lines } from '../FeatureWords';
import { FEAR, STRESS } from '../looks';
import { formatCosts } from '../wording';
import { FoeAbility, isOneTapFor } from './FoeAbility';

type Opened = Bound<string | null>;

/** Short enough for a row: each resource's shape, and how many. */
function Price({ cost: { fear = 0, stress = 0 } = {} }: { cost?: Cost }) {
  return [
    { look: FEAR, count: fear },
    { look: STRESS, count: stress },
  ]
    .filter(({ count }) => count > 0)
    .map(({ look, count }) => (
      <span key={look.name} className={clsx('inline-flex shrink-0 items-center', look.hue)}>
        <Glyph icon={look.icon} className="size-3 fill-current" />
        {count > 1 && `(${count})`}
      </span>
    ));
}

/** It is used at once, or opens its form in the row. */
function UseButton({
  foe,
  usable,
  opened,
  children,
}: {
  foe: Adversary;
  usable: Usable;
  opened: Opened;
  children: ReactNode;
}) {
  const dispatch = useDispatch();
  const { key, name, ability } = usable;
  const isOpen = opened.value === key;
  const isInstant = isOneTapFor(usable);
  return (
    <Button
      aria-label={`${name}, ${foe.name}`}
      aria-description={formatCosts(usable) || undefined}
      aria-expanded={isInstant ? undefined : isOpen}
      look={isOpen ? 'primary' : 'plain'}
      className={'max-w-28 min-w-16! gap-0.5! px-1.5! text-xs!'}
      onClick={() =>
        isInstant ? dispatch(invokeFoeAbility(foe.id, key)) : opened.onChange(isOpen ? null : key)
      }
    >
      <span className="line-clamp-2 wrap-normal">{children}</span>
      {!isOpen && <Price cost={ability.cost} />}
    </Button>
  );
}

/** The actions that the GM can afford now. */
export function QuickFeatures({ foe, opened }: { foe: Adversary; opened: Opened }) {
  const affordable = affordableOf(useGameState(), foe);
  // A feature's further abilities are in the open row.
  const firsts = [
    ...groupBy(
      affordable.filter((usable) => isAction(foe, usable)),
      ({ feature }) => feature,
    ).values(),
  ].map(([first]) => first);
  return tappableOf(foe)
    .filter((usable) => usable.key === opened.value || firsts.includes(usable))
    .map((usable) => (
      <UseButton key={usable.key} foe={foe} usable={usable} opened={opened}>
        {usable.name}
      </UseButton>
    ));
}

/** A reaction that waits only for its wounds is as good as an action. */
const isAction = ({ features }: Adversary, { feature, ability }: Usable) =>
  !!ability.fromHp || features.find(({ id }) => id === feature.id)?.kind !== 'reaction';

export const abilityDrawers = (foe: Adversary): Drawer[] =>
  tappableOf(foe).map((usable) => ({
    name: usable.key,
    content: (close) => <FoeAbility foe={foe} usable={usable} onDone={close} />,
  }));

interface FeatureProps {
  feature: FoeFeature;
  owner: string;
  /** With these, it is in play. */
  foe?: Adversary;
  opened?: Opened;
}

function Feature({ feature, owner, foe, opened }: FeatureProps) {
  const { id, name, kind, text } = feature;
  const rules = rulesOfFoeFeature(feature, owner);
  const lines = linesOf(rules, 'gm');
  const isRead = lines.length > 0 && !feature.rules && !builtInRulesOf(feature, owner);
  const usables = foe ? tappableOf(foe).filter((usable) => usable.feature.id === id) : [];
  const limited = usables.find(({ ability }) => ability.limit);
  const tokens = feature.tokens.value;

  return (
    <div className="flex flex-wrap items-start justify-end gap-1.5">
      <div className="min-w-0 flex-1 basis-48">
        <p className="text-sm font-semibold">
          <bdi>{name}</bdi>{' '}
          <span className="caption">
            {dotted(
              capitalise(kind),
              limited && formatCosts(limited),
              tokens > 0 && plural(tokens, 'token'),
              isRead && 'read from its text',
            )}
          </span>
        </p>
        <Lines lines={lines} />
        <DiceText actor={foe?.id} name={name}>
          {text}
        </DiceText>
      </div>
      {foe &&
        opened &&
        usables.map((usable) => (
          <UseButton key={usable.key} foe={foe} usable={usable} opened={opened}>
            {usable.name}
          </UseButton>
        ))}
      {foe && rules.passives?.some(({ does }) => does === 'holds-tokens') && (
        <ActCounter
          value={tokens}
          down={`Take a token off ${name}`}
          up={`Add a token to ${name}`}
          adjust={(by) => adjustTokens(foe.id, id, by)}
        />
      )}
    </div>
  );
}

type FoeWordsProps = Pick<FeatureProps, 'foe' | 'opened'> & {
  owner: Pick<AdversaryValues, 'name' | 'text' | 'features'>;
};

export function FoeWords({ owner: { name, text, features }, ...inPlay }: FoeWordsProps) {
  return (
    <>
      <Prose>{text}</Prose>
      {features.map((feature) => (
        <Feature key={feature.id} feature={feature} owner={name} {...inPlay} />
      ))}
    </>
  );
}
