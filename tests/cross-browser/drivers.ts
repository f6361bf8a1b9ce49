// Playwright drives only its own builds of Firefox and WebKit, so these drive the system's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../../scripts/install-browsers.js';

export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The expression's value, awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, at a place in the viewport. */
  click(x: number, y: number): Promise<unknown>;
  pressUp(): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(): Promise<Driver> {
  const browser = await launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    pressUp: () => page.keyboard.press('ArrowUp'),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebDriver's code for the up arrow. */
const UP = '\uE013';

export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const server = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.once('exit', () => server.kill());

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await expect(() => send('GET', 'status')).toPass();
  const { sessionId } = (await send('POST', 'session', { capabilities: {} })) as { sessionId: string };
  const post = (path: string, body = {}) => send('POST', `session/${sessionId}/${path}`, body);
  const act = (type: string, ...actions: object[]) =>
    post('actions', { actions: [{ type, id: type, actions }] });
  return {
    open: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    pressUp: () => act('key', { type: 'keyDown', value: UP }, { type: 'keyUp', value: UP }),
    close: () => send('DELETE', `session/${sessionId}`).finally(() => server.kill()),
  };
}
