import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { vi } from 'vitest';

fc.configureGlobal({ seed: 20261225 });

// Short tests must cross checkpoints too.
vi.mock('@/storage/checkpoint-interval', () => ({ CHECKPOINT_INTERVAL: 4 }));
