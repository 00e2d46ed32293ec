import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { runCase } from './run';

async function readCases(file: string): Promise<unknown[]> {
  // npm runs scripts from the package's folder, and names the caller's in INIT_CWD.
  const bytes = await readFile(resolve(process.env.INIT_CWD ?? '.', file));
  const cases = v.array(v.unknown(), 'it is not a JSON array of cases');
  return v.parse(cases, JSON.parse(new TextDecoder().decode(bytes)));
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run cases -- FILE...');
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const file of files) {
  const problems: (string | null)[] = [];
  try {
    for (const each of await readCases(file)) problems.push(await runCase(each));
  } catch (error) {
    problems.push(`cannot read ${file}: ${error instanceof Error ? error.message : String(error)}`);
  }
  for (const problem of problems) {
    if (problem === null) passed++;
    else console.log(`FAIL ${problem}`);
  }
  failed += problems.filter((problem) => problem !== null).length;
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
