import { createElement, type ComponentType } from 'react';
import { create } from 'zustand';

export interface Chunk<T> {
  load: () => Promise<T>;
  /** Starts the loading, and gives undefined until it is done. */
  useLoaded: () => T | undefined;
}

/** Code that loads on first use. Suspense would hold each reveal back for 300 ms, even from the cache. */
export function chunk<T>(fetchCode: () => Promise<T>): Chunk<T> {
  const useChunk = create<{ value?: T; error?: Error }>(() => ({}));
  let loading: Promise<T> | undefined;

  function load(): Promise<T> {
    if (!loading) {
      loading = fetchCode();
      loading.then(
        (value) => useChunk.setState({ value }),
        (cause: unknown) => useChunk.setState({ error: new Error(NOT_LOADED, { cause }) }),
      );
    }
    return loading;
  }

  function useLoaded(): T | undefined {
    const { value, error } = useChunk();
    if (error) throw error;
    void load();
    return value;
  }

  return { load, useLoaded };
}

export const NOT_LOADED =
  'Part of the app could not be loaded. Connect to the internet once, and reload.';

export const componentIn = <Props extends object>({ useLoaded }: Chunk<ComponentType<Props>>) =>
  function Lazy(props: Props) {
    const component = useLoaded();
    return component ? createElement(component, props) : null;
  };

export const lazyComponent = <Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
) => componentIn(chunk(fetchCode));
