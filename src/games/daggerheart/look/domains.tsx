import type { CSSProperties } from 'react';
import { nameKey } from '@/rules/core/words';

interface DomainLook {
  colour: string;
  /** A path in a 24-unit square. */
  glyph: string;
}

const DOMAINS: Partial<Record<string, DomainLook>> = {
  arcana: {
    colour: '#6a35a8',
    glyph:
      'M12 1 23 21H1ZM12 11q-4 0-6.5 4Q8 19 12 19t6.5-4Q16 11 12 11ZM12 12.5a2.5 2.5 0 1 0 .01 0Z',
  },
  blade: {
    colour: '#a32626',
    glyph: 'M12 0l2.5 4v11H19l-1 2.5h-4.7V21l1.2 1.5L12 24l-2.5-1.5 1.2-1.5v-3.5H6L5 15h4.5V4Z',
  },
  bone: {
    colour: '#66604f',
    glyph:
      'M14.5 6.5a3.2 3.2 0 1 1 5.4-2.4 3.2 3.2 0 1 1-2.4 5.4l-8 8a3.2 3.2 0 1 1-5.4 2.4 3.2 3.2 0 1 1 2.4-5.4Z',
  },
  codex: {
    colour: '#1f4f96',
    glyph: 'M11.2 6Q7 2.5 1 4v15q6-1.5 10.2 2ZM12.8 6Q17 2.5 23 4v15q-6-1.5-10.2 2Z',
  },
  dread: {
    colour: '#3f2154',
    glyph:
      'M12 2C1 2 1 14 6 17v5h3v-2h1.5v2h3v-2H15v2h3v-5c5-3 5-15-6-15ZM6 9l5 3-3 2.5ZM18 9l-5 3 3 2.5Z',
  },
  grace: {
    colour: '#a82a72',
    glyph: 'M22 1C10 2 5 9 5.5 16.5L2 22l1 1 4-5q6 0 9-4l-3-1 5.5-1.5L20 8l-3-.5L21 6Z',
  },
  midnight: {
    colour: '#252c55',
    glyph:
      'M11 2a10 10 0 1 0 11 12A8.5 8.5 0 0 1 11 2ZM18 2l1.2 2.8L22 6l-2.8 1.2L18 10l-1.2-2.8L14 6l2.8-1.2Z',
  },
  sage: {
    colour: '#216b3c',
    glyph:
      'M12 0C3 8 2 17 11 20v4h2v-4c9-3 8-12-1-20ZM12 7l.8 6 3.7-2.5-3.7 4.5v3h-1.6v-3l-3.7-4.5 3.7 2.5Z',
  },
  splendor: {
    colour: '#8f6500',
    glyph:
      'M12 0l2.5 6 6-2.5-2.5 6 6 2.5-6 2.5 2.5 6-6-2.5-2.5 6-2.5-6-6 2.5 2.5-6L0 12l6-2.5-2.5-6 6 2.5ZM12 8.5a3.5 3.5 0 1 0 .01 0Z',
  },
  valor: {
    colour: '#b24a10',
    glyph:
      'M12 1q4 3 10 3c0 10-3 16-10 19C5 20 2 14 2 4q6 0 10-3ZM12 8l-6 5 1.5 3 4.5-4 4.5 4 1.5-3Z',
  },
};

const HOMEBREW: DomainLook = {
  colour: '#35626b',
  glyph: 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3Z',
};

const lookOf = (domain: string) => DOMAINS[nameKey(domain)] ?? HOMEBREW;

type DomainStyle = CSSProperties & Record<'--domain' | '--second-domain', string>;

export const domainStyle = (domain = '', second = domain): DomainStyle => ({
  '--domain': lookOf(domain).colour,
  '--second-domain': lookOf(second).colour,
});

export function DomainGlyph({ domain = '', className }: { domain?: string; className: string }) {
  return (
    <svg aria-hidden viewBox="0 0 24 24" className={className}>
      <path d={lookOf(domain).glyph} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
