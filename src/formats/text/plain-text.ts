import removeMarkdown from 'remove-markdown';
import { refuse } from '@/rules/core/action/refusal';
import { MAX_PASSAGE } from '../limits';

const BLOCKS = 'p div li br hr tr blockquote h1 h2 h3 h4 h5 h6'.split(' ');

/** The tags that format text. `bold` and `italic` are daggerheart-data's own. */
const TAGS = [
  ...BLOCKS,
  ...'a b bold code em font i italic mark ol s section small span strong sub sup'.split(' '),
  ...'table tbody td th thead u ul html body'.split(' '),
];

/** Any other angle bracket is something that the writer said: "<name> bites", "HP < 3". */
const WRITTEN_BRACKET = new RegExp(`<(?!!--|/?(?:${TAGS.join('|')})(?:\\s[^<>]*)?/?>)`, 'gi');

const OPTIONS = { listUnicodeChar: '•', htmlTagsToSkip: TAGS };

/** A parsed document is inert: it runs no script, and fetches nothing. */
function textOfHtml(html: string): string {
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const item of body.querySelectorAll('li')) item.prepend('• ');
  for (const cell of body.querySelectorAll('td, th')) cell.after(' ');
  for (const block of body.querySelectorAll(BLOCKS.join())) block.after('\n');
  return body.textContent;
}

/** One way to write each quote, dash and space, so that the same text from two sources is the same. */
const evened = (text: string) =>
  text
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐-–−]/g, '-')
    .replace(/[\u00ad\u200b\u2060\ufeff]|(?!\s)\p{Cc}/gu, '')
    .replace(/[^\S\r\n]+/g, ' ')
    .replace(/ ?[\r\n]\s*/g, '\n')
    .trim();

/** Obsidian's and Foundry's links, buttons and callouts, which no Markdown library knows. */
const withoutAppMarks = (text: string) =>
  text
    .replace(/(?:@\w+\[[^[\]]*\]|\[\[[^[\]]*\]\])\{([^{}]*)\}/g, '$1')
    .replace(/\[\[\/r(?:oll)? ([^[\]]*)\]\]/g, '$1')
    .replace(/@\w+\[[^[\]]*\]|(?:!\[\[|\[\[\/)[^[\]]*\]\]|\[![\w|-]+\][+-]?/g, '')
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g, '$1')
    .replace(/`dice: ?([^`|]*)[^`]*`/g, '$1');

/** Markdown and HTML, as the words that they show. */
export function plainText(marked: string): string {
  if (marked.length > MAX_PASSAGE)
    refuse(
      `it has a text of over ${MAX_PASSAGE.toLocaleString('en')} characters, which is the most`,
    );
  // Most fields are a word or a number, and both libraries are slow to start.
  if (!/[*_`#>[<&]|^\s*[-+] \D/m.test(marked)) return evened(marked);
  const html = removeMarkdown(withoutAppMarks(marked).replace(WRITTEN_BRACKET, '&lt;'), OPTIONS);
  return evened(/[<&]/.test(html) ? textOfHtml(html) : html);
}
