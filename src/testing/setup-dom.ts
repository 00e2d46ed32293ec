import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

afterEach(cleanup);

// The whole app can be slow to draw on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

// jsdom has no media queries. These tests see a phone's screen.
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));

// Nor does it scroll.
Element.prototype.scrollTo = () => undefined;
