import type { Config } from 'tailwindcss';

// The values are in src/styles.css and each game's look.css, in a light and a dark form.
const SURFACES = ['page', 'panel', 'raised', 'line', 'ink', 'soft', 'accent', 'on-accent'];
const HUES = ['gold', 'violet', 'red', 'teal', 'steel', 'green', 'amber'];

export default {
  content: ['./index.html', './src/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: Object.fromEntries([...SURFACES, ...HUES].map((name) => [name, `var(--${name})`])),
      fontFamily: { display: 'var(--display)', label: 'var(--label)' },
      keyframes: {
        tumble: { from: { transform: 'rotate(-140deg) scale(0.4)', opacity: '0' } },
        rise: { from: { transform: 'translateY(1rem)', opacity: '0' } },
      },
      animation: {
        tumble: 'tumble 260ms cubic-bezier(0.2, 0.9, 0.3, 1.2)',
        rise: 'rise 160ms ease-out',
      },
    },
  },
} satisfies Config;
