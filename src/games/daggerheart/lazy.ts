import { lazyComponent } from '@/stores/chunk';

// All that needs the catalogue loads only when it is opened.

export const Editor = lazyComponent(async () => (await import('./editor/Editor')).Editor);
export const Library = lazyComponent(async () => (await import('./library/Library')).Library);
export const LevelUp = lazyComponent(async () => (await import('./levelling/LevelUp')).LevelUp);

export const CompanionForm = lazyComponent(
  async () => (await import('./levelling/CompanionForm')).CompanionForm,
);
