import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup } from '@testing-library/react';
import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20261225 });
afterEach(cleanup);

// Short tests must cross checkpoints too.
vi.mock('@/storage/checkpoint-interval', () => ({ CHECKPOINT_INTERVAL: 4 }));
