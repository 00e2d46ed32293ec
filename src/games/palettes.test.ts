import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from './registry';

// axe cannot measure text over a texture, so the colours are checked here.

const SURFACES = ['page', 'panel', 'raised'];
const INKS = ['ink', 'soft', 'accent', 'gold', 'violet', 'red', 'teal', 'steel', 'green', 'amber'];

function tokensIn(path, side) {
  const pairs = readFileSync(path, 'utf8').matchAll(
    /--([\w-]+): light-dark\((#\w{6}), (#\w{6})\)/g,
  );
  return Object.fromEntries([...pairs].map(([, name, ...colours]) => [name, colours[side]]));
}

function luminance(colour) {
  const [red, green, blue] = colour
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [darker, lighter] = colours.map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

describe.each(['light', 'dark'])('in the %s', (scheme) => {
  test.each(GAMES)('all of $name’s text meets WCAG AA', ({ id }) => {
    const side = Number(scheme === 'dark');
    const shared = tokensIn('src/styles.css', side);
    const tokens = {
      accent: shared.gold,
      ...shared,
      ...tokensIn(`src/games/${id}/look/look.css`, side),
    };
    const pairs = [
      ...INKS.flatMap((ink) => SURFACES.map((surface) => [ink, surface])),
      ['on-accent', 'accent'],
    ];
    expect(pairs.filter(([ink, surface]) => contrast(tokens[ink], tokens[surface]) < 4.5)).toEqual(
      [],
    );
  });
});
