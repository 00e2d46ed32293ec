import { orRefuse, refuse, tryRule } from '@/rules/core/action/refusal';
import { once } from '@/rules/core/collections';
import { MAX_RECORDS, requireFew } from '../limits';
import { parseJson, startOfJson } from './json';

// A file, a note or a paste, as the parts that hold its data.

export type Part =
  /** `open` refuses if the part is damaged, and the other parts are still read. */
  | { name: string; open: () => unknown; isAside?: boolean }
  /** Words that only a game can make sense of, such as a printed stat block. */
  | { prose: string; isAside?: boolean };

const FENCE = /^([ \t>]*)(`{3,}|~{3,})[ \t]*([\w-]*).*\n([^]*?)^[ \t>]*\2/gm;
const DATA_FENCE =
  /^(?:daggerheart(?:-statblock)?|statblock|adversary|environment|ya?ml|json[c5]?)$/i;
const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*$/m;
const YAML_NAME = /^[ \t-]*name:[ \t]*["']?(.*?)["']?[ \t]*$/im;
/** A spreadsheet's headings. One is Name, or else one is Tier and the first says what the rows are. */
const HEADERS = [
  /^(?:.*[,;\t|])? *["*]*(?:\w+ )?name["*]* *(?:[,;\t|].*)?$/,
  /^[| "*]*(?:adversary|environment|weapon|armou?r|beastform)["* ]*[,;\t|].*\btier["* ]*[,;\t|].*$/,
  // With any other first column, so that its rows are at least refused for having no name.
  /^(?:[\w" ]*[,;\t])*"?tier"?[,;\t][^:.\n]*\b(?:difficulty|damage)\b[^:.\n]*$/,
];
const SPREADSHEET_HEADER = new RegExp(HEADERS.map(({ source }) => source).join('|'), 'im');

const isJson = (text: string) => startOfJson(text) === text.search(/\S/) || /^\s*\/[/*]/.test(text);

/** A part is opened as a backup first, and then by each game. Its refusal is kept too. */
function parsedOnce(parse: () => unknown) {
  const result = once(() => tryRule(parse));
  return () => orRefuse(result());
}

async function dataPart(text: string, fallback: string): Promise<Part> {
  if (isJson(text)) return { name: fallback, open: parsedOnce(() => parseJson(text)) };
  const { parseYaml } = await import('./yaml');
  return { name: YAML_NAME.exec(text)?.[1] || fallback, open: parsedOnce(() => parseYaml(text)) };
}

/** A fence in a quote or a callout has that mark on every line. */
const unindented = (body: string, indent: string) =>
  indent.includes('>') ? body.replace(/^[ \t]*> ?/gm, '') : body;

async function fencedParts(text: string): Promise<Part[]> {
  const fences = [...text.matchAll(FENCE)];
  requireFew(fences.length, MAX_RECORDS, 'records');
  const parts: Part[] = [];
  for (const [at, [, indent = '', , language = '', quoted = '']] of fences.entries()) {
    const body = unindented(quoted, indent);
    if (DATA_FENCE.test(language) || (!language && (isJson(body) || YAML_NAME.test(body))))
      parts.push(await dataPart(body, fences.length > 1 ? `Block ${at + 1}` : ''));
  }
  return parts;
}

function headerOf(text: string): number {
  const header = SPREADSHEET_HEADER.exec(text.slice(0, 10_000));
  return header && /[,;\t|]/.test(header[0]) ? header.index : -1;
}

export async function partsOf(given: string): Promise<Part[]> {
  if (given.trim() === '') refuse('It is empty.');
  if (isJson(given)) return [await dataPart(given, '')];
  const text = given.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ').trimStart();

  const fenced = await fencedParts(text);
  const [matter, yaml] = (text.startsWith('---') && FRONT_MATTER.exec(text)) || [];
  // Most front matter is only a note's tags, so it is no fault if it holds no record.
  const front = yaml ? [{ ...(await dataPart(yaml, 'Front matter')), isAside: true }] : [];
  const body = text.slice(matter?.length);
  // Where a note has a record twice, the first is taken, and a fence is the fullest.
  if (fenced.length > 0)
    return [...fenced, { prose: body.replace(FENCE, ''), isAside: true }, ...front];
  const unfenced = body.replace(/^[ \t]*(?:```|~~~).*$/gm, '');
  if (!matter) return unfencedParts(unfenced);
  const hasTables = unfenced[headerOf(unfenced)] === '|';
  return [...(hasTables ? await unfencedParts(unfenced) : [{ prose: unfenced }]), ...front];
}

async function unfencedParts(text: string): Promise<Part[]> {
  const header = headerOf(text);
  const json = startOfJson(text);
  if (json >= 0 && (header < 0 || json < header))
    return [{ name: '', open: parsedOnce(() => parseJson(text)) }];
  if (header >= 0) {
    const { parseSpreadsheet, parseTables } = await import('./spreadsheet');
    if (text[header] !== '|')
      return [{ name: '', open: parsedOnce(() => parseSpreadsheet(text.slice(header))) }];
    return [
      { name: '', open: parsedOnce(() => parseTables(text)) },
      { prose: text, isAside: true },
    ];
  }
  const isYaml = YAML_NAME.test(text) && !/\w: .* \| /.test(text);
  return [isYaml ? await dataPart(text, '') : { prose: text }];
}
