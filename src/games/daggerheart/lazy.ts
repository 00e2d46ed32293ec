import { lazyComponent } from '@/stores/chunk';

// The GM's screen, and all that needs the catalogue, load only when they are opened.

export const Editor = lazyComponent(async () => (await import('./editor/Editor')).Editor);
export const Library = lazyComponent(async () => (await import('./library/Library')).Library);
export const LevelUp = lazyComponent(async () => (await import('./levelling/LevelUp')).LevelUp);

export const CompanionForm = lazyComponent(
  async () => (await import('./levelling/CompanionForm')).CompanionForm,
);

export const Encounter = lazyComponent(
  async () => (await import('./encounter/Encounter')).Encounter,
);
