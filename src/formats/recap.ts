import { times } from '@/rules/core/numbers';
import type { RecapSection, Series } from '@/rules/core/table/recap';
import { escaped } from './markdown';

// A session's recap as Markdown.

const BARS = '▁▂▃▄▅▆▇█';
const MOST_BARS = 40;

function chart({ name, limit, values }: Series): string {
  const count = Math.min(MOST_BARS, values.length);
  const sampled = times(
    count,
    (at) => values[Math.round((at * (values.length - 1)) / Math.max(1, count - 1))] ?? 0,
  );
  const bars = sampled
    .map((value) => BARS.charAt(Math.round((value / limit) * (BARS.length - 1))))
    .join('');
  return `${escaped(name)}: ${bars} from ${values[0] ?? 0} to ${values.at(-1) ?? 0}`;
}

export function recapMarkdown(
  title: string,
  sections: readonly RecapSection[],
  series: readonly Series[],
): string {
  const all = [
    ...sections.map((section) => ({ ...section, lines: section.lines.map(escaped) })),
    ...(series.length > 0 ? [{ title: 'Over the session', lines: series.map(chart) }] : []),
  ];
  const parts = all.map(
    (section) => `## ${section.title}\n\n${section.lines.map((line) => `- ${line}`).join('\n')}`,
  );
  return `${[`# ${escaped(title)}`, ...parts].join('\n\n')}\n`;
}
