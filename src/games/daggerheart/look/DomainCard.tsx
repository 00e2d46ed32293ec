import type { CSSProperties, ReactNode } from 'react';
import { times } from '@/rules/core/numbers';
import type { Feature } from '@/rules/daggerheart/abilities/feature';
import { DomainGlyph, domainStyle } from './domains';

const MOST_TOKENS_DRAWN = 10;

interface DomainCardProps {
  name: string;
  card: NonNullable<Feature['card']>;
  tokens?: number;
  /** Its place in the fan, from -1 to 1. */
  lean: number;
  children: ReactNode;
}

function Corner({ name, figure }: { name: string; figure: number }) {
  return (
    <p className="card-corner last:justify-self-end">
      <span className="block text-xs">{name}</span>{' '}
      <span className="font-display text-lg leading-none">{figure}</span>
    </p>
  );
}

export function DomainCard({ name, card, tokens = 0, lean, children }: DomainCardProps) {
  const style: CSSProperties & { '--lean': number } = {
    ...domainStyle(card.domain),
    '--lean': lean,
  };
  return (
    <li aria-label={name} className="domain-card" style={style}>
      <div className="card-band">
        <Corner name="Level" figure={card.level} />
        <p className="grid justify-items-center gap-0.5 pt-2 font-display text-sm">
          <DomainGlyph domain={card.domain} className="size-10" />
          <bdi>{card.domain}</bdi>
        </p>
        <Corner name="Recall" figure={card.recall} />
      </div>
      <div aria-hidden className="relative -mt-6 flex h-6 px-2">
        {times(Math.min(tokens, MOST_TOKENS_DRAWN), (at) => (
          <span key={at} className="token" />
        ))}
      </div>
      <div className="flex flex-1 flex-col gap-1.5 p-2 pt-1">{children}</div>
    </li>
  );
}

export const leanOf = (at: number, count: number) => (count > 1 ? (2 * at) / (count - 1) - 1 : 0);
