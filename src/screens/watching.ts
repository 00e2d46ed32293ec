import { watchJournal } from '@/stores/journal';
import { watchLinks } from '@/stores/links';
import { answerLinkedTables } from './answering';

/** Opens the database, and follows it from then on. */
export function watchDatabase(): void {
  watchJournal();
  watchLinks();
  answerLinkedTables();
}
