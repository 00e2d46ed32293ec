import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { findNewerCss } from '../scripts/no-newer-css.js';

/** Properties, values and rules without which a screen is still whole. */
const NICETIES = [
  '-webkit-tap-highlight-color',
  ':-webkit-inner-spin-button',
  '@page',
  'break-after: avoid',
  'break-before: avoid',
  'cursor',
  'field-sizing',
  'font-family: ui-monospace',
  'resize',
  'scrollbar-width',
  'text-wrap',
];

const isNicety = (feature) =>
  NICETIES.some((nicety) => feature === nicety || feature.startsWith(`${nicety}: `));

test('the built CSS needs nothing that the oldest browsers lack', () => {
  const files = readdirSync('dist/assets').filter((name) => name.endsWith('.css'));
  const css = files.map((name) => readFileSync(`dist/assets/${name}`, 'utf8')).join('');
  expect(css).toContain('--page');
  expect(findNewerCss(css).filter((feature) => !isNicety(feature))).toEqual([]);
});

test('CSS that is too new is found, unless it is prefixed or guarded', () => {
  const tooNew = '@starting-style{a:popover-open{--ink:light-dark(red,tan);mask-image:none}}';
  expect(findNewerCss(tooNew)).toEqual([
    '@starting-style',
    ':popover-open',
    'light-dark()',
    'mask-image',
  ]);
  expect(findNewerCss(`@supports (top:0){${tooNew}}`)).toEqual([]);
  expect(findNewerCss('a:has(b){-webkit-mask-image:none;mask-image:none}')).toEqual([]);
});
