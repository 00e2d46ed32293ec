// A character as a note to read or print. A backup is what brings one back.

export interface NoteItem {
  name: string;
  detail?: string;
  /** Each of its lines is listed under the name. */
  text?: string;
}

type Figures = Record<string, string | number>;

/** What a game says of a character, all in plain text. */
export interface Note {
  /** A table of one row each. */
  figures: Figures[];
  /** By title: prose, or a list. An empty one is left out. */
  sections: Record<string, string | readonly NoteItem[]>;
}

/** What someone typed stays one line of text, whatever marks it holds. */
export const escaped = (text: string) =>
  text.replace(/[\\`*_[\]<>#|~&]/g, '\\$&').replace(/\s*\n\s*/g, ' ');

const linesOf = (text: string) =>
  text
    .split('\n')
    .map((line) => escaped(line.trim()))
    .filter(Boolean);

const row = (cells: readonly (string | number)[]) => `| ${cells.join(' | ')} |`;

function table(figures: Figures): string {
  const names = Object.keys(figures);
  return [names, names.map(() => ':-:'), Object.values(figures)].map(row).join('\n');
}

function item({ name, detail, text = '' }: NoteItem): string {
  const head = `- **${escaped(name)}**${detail ? ` (${escaped(detail)})` : ''}`;
  return [head, ...linesOf(text)].join('\n  - ');
}

function section(title: string, content: Note['sections'][string]): string {
  const body =
    typeof content === 'string' ? linesOf(content).join('\n\n') : content.map(item).join('\n');
  return body && `## ${title}\n\n${body}`;
}

export function noteMarkdown(
  name: string,
  summary: string,
  { figures, sections }: Note,
  playersNotes = '',
): string {
  const blocks = [
    `# ${escaped(name)}`,
    escaped(summary),
    ...figures.map(table),
    ...Object.entries(sections).map(([title, content]) => section(title, content)),
    section('Notes', playersNotes),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
