import { lazyComponent } from '@/stores/chunk';

// These need the catalogue.

export const Arrivals = lazyComponent(async () => (await import('./Arrivals')).Arrivals);

export const GiveForm = lazyComponent(async () => (await import('./GiveForm')).GiveForm);

export const Prepare = lazyComponent(async () => (await import('./Prepare')).Prepare);
