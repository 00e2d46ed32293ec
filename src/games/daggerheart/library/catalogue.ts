import { useMemo } from 'react';
import { daggerheart } from '@/rules/daggerheart';
import { catalogueWith } from '@/rules/daggerheart/catalogue';
import type { Catalogue } from '@/rules/daggerheart/catalogue/records';
import { useContent } from '@/stores/content';

/** What is built in, with whatever has been imported or brewed on this device. */
export function useCatalogue(): Catalogue {
  const rows = useContent(daggerheart.id);
  return useMemo(() => catalogueWith(rows ?? []), [rows]);
}
