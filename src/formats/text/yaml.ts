import { FAILSAFE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import { refuse } from '@/rules/core/action/refusal';
import { excerpt } from '@/rules/core/numbers';
import { MAX_DEPTH, MAX_YAML, requireSize } from '../limits';

/** Every value stays text, so that +2 keeps its sign. Aliases could blow a small file up, and no tool writes them. */
const OPTIONS = { schema: FAILSAFE_SCHEMA, json: true, maxAliases: 0, maxDepth: MAX_DEPTH };

/** Each of the text's documents. */
export function parseYaml(text: string): unknown[] {
  requireSize(text.length, MAX_YAML, 'one piece of YAML');
  try {
    return loadAll(text, OPTIONS);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = text.split('\n')[error.mark?.line ?? 0] ?? '';
    // The commonest slip, which the library blames on indentation.
    const hasColon = /^[\s-]*\w+: [^"'].*: /.test(line);
    const reason = hasColon ? 'a text with a colon in it needs quotation marks' : error.reason;
    return refuse(`its YAML is damaged at “${excerpt(line)}”: ${reason}`);
  }
}
