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

test('a Node that is too old gets one line, from the scripts and from the command', () => {
  for (const script of ['scripts/check-node.js', 'dist-server/tableside.js']) {
    const runOn = (version) => {
      const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
      const args = ['--import', `data:text/javascript,${pretend}`, script, '--version'];
      return spawnSync(process.execPath, args, { encoding: 'utf8' });
    };
    for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.11.0']) {
      const stderr = expect.stringMatching(
        `^Tableside needs Node 20.19.*This is Node ${version}.\n$`,
      );
      expect(runOn(version)).toMatchObject({ status: 1, stderr });
    }
    for (const version of ['20.19.0', '22.12.0', '24.0.0']) expect(runOn(version).status).toBe(0);
  }
});
