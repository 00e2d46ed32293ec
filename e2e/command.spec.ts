import { spawnSync } from 'node:child_process';
import { expect, test } from './fixtures';

const run = (...args) =>
  spawnSync(process.execPath, ['dist-server/tableside.js', ...args], {
    encoding: 'utf8',
    timeout: 20_000,
  });

test('the command explains itself, and what is wrong', async ({ server }) => {
  expect(run('--help').stdout).toContain('--cert');
  expect(run('--version').stdout).toMatch(/^\d+\.\d+\.\d+/);
  for (const [args, cause] of [
    [['--port', String(server.port)], 'in use'],
    [['--port', 'many'], 'not a whole number'],
    [['--cert', 'package.json'], 'go together'],
    [['--cert', 'package.json', '--key', 'package.json'], 'in PEM'],
    [['--colour'], '--help'],
  ]) {
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
});
