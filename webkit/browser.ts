import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { freePort } from '../e2e/ports';

const PATIENCE = 20_000;

/** Starts WebKit on a profile folder. Playwright cannot drive Debian's, so this speaks WebDriver. */
export async function startBrowser(profile) {
  mkdirSync(`${profile}/downloads`, { recursive: true });
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    // A process group of its own, which holds all that it starts.
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      HOME: profile,
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
      GSETTINGS_BACKEND: 'memory',
      GIO_USE_PROXY_RESOLVER: 'dummy',
    },
  });

  async function call(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const signal = AbortSignal.timeout(PATIENCE);
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, { ...request, signal });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  async function kill() {
    const exited = once(driver, 'exit');
    process.kill(-driver.pid, 'SIGKILL');
    await exited;
  }

  try {
    await expect(() => call('/status')).toPass({ timeout: PATIENCE });
    const scriptPort = await freePort();
    const options = { binary: resolve('webkit/browser.py'), args: [profile, String(scriptPort)] };
    const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': options } };
    const { sessionId } = await call('/session', { capabilities });
    return {
      send: (path, body) => call(`/session/${sessionId}${path}`, body),
      async evaluate(script) {
        const request = { method: 'POST', body: script, signal: AbortSignal.timeout(PATIENCE) };
        const answer = await fetch(`http://127.0.0.1:${scriptPort}`, request);
        if (!answer.ok) throw new Error(await answer.text());
        return answer.json();
      },
      kill,
      /** IndexedDB lives in this process. iOS ends it while an app is in the background. */
      killNetworkProcess() {
        const own = ['--pgroup', String(driver.pid), 'WebKitNetwork'];
        process.kill(Number(execFileSync('pgrep', own, { encoding: 'utf8' })), 'SIGKILL');
      },
    };
  } catch (error) {
    await kill();
    throw error;
  }
}
