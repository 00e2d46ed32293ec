import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runCase } from './run';

const files = readdirSync('cases/fixtures', { recursive: true }).filter((file) =>
  file.endsWith('.json'),
);

describe.each(files)('%s', (file) => {
  test.each(JSON.parse(readFileSync(`cases/fixtures/${file}`, 'utf8')))('$name', async (each) => {
    expect(await runCase(each)).toBeNull();
  });
});

describe('the runner', () => {
  const harm = {
    name: 'harm',
    kind: 'daggerheart/harm',
    given: { major: 5, severe: 9, damage: 5 },
  };

  test('fails a wrong answer', async () => {
    expect(await runCase({ ...harm, expect: { hp: 1 } })).toMatch(/expected/);
  });

  test('fails a refusal that does not happen', async () => {
    expect(await runCase({ ...harm, expect: { refused: true } })).toMatch(/expected/);
  });

  test('fails an unknown kind', async () => {
    expect(await runCase({ ...harm, kind: 'chess/move', expect: {} })).toMatch(/unknown kind/);
  });
});

test('the command runs by itself, with none of the tests’ set-up', () => {
  const printed = execFileSync('npx', ['tsx', 'cases/main.ts', 'cases/fixtures/witchgates.json'], {
    encoding: 'utf8',
  });
  expect(printed).toMatch(/^\d+ passed, 0 failed$/m);
});
