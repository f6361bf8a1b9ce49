// Workers that can reach nothing. The browser does all of it:
// - A worker has no page, and one made from a data: URL has an origin of its own, so it has no storage either.
// - It inherits the Content Security Policy of the frame that made it, which here allows no request at all.
import { TYPES_POLICY, typesPolicy, type Vouch } from '../trusted-types.ts';
import { ProgramError } from './faults.ts';

const POLICY = "default-src 'none'; worker-src data:";

/** Its own script, which no program shares. It answers whether storage and requests are both refused. */
const PROBE = `Promise.allSettled([(async () => indexedDB.open('probe'))(), fetch('data:,')])
  .then((tries) => postMessage(tries.every(({ status }) => status === 'rejected')));`;

const PROBE_TRIES = 3;

/** What a host's own policy must allow. */
const HOST_POLICY = "worker-src 'self' data:";

function allowedPolicy(): Vouch {
  try {
    return typesPolicy();
  } catch {
    throw new ProgramError({ code: 'forbidden', policy: `trusted-types lit-html ${TYPES_POLICY}` });
  }
}

type StartWorker = (script: string) => Worker;

/** The first word from a worker, or its first error. */
export const firstEventOf = (worker: Worker): Promise<Event> =>
  new Promise<Event>((resolve) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(event);
    };
  }).finally(() => worker.terminate());

async function prepare(): Promise<StartWorker> {
  const policy = allowedPolicy();
  const frame = document.createElement('iframe');
  frame.hidden = true;
  // Not an address, which would have to be fetched, and cached for use offline.
  frame.srcdoc = policy.createHTML(
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
  );
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { Worker: FrameWorker } = frame.contentWindow as Window & typeof globalThis;
  // encodeURIComponent throws on half of a surrogate pair.
  const start: StartWorker = (script) =>
    new FrameWorker(
      policy.createScriptURL(
        `data:text/javascript;charset=utf-8,${encodeURIComponent(script.replace(/\p{Cs}/gu, '\uFFFD'))}`,
      ),
    );
  const probe = async (): Promise<Event> => firstEventOf(start(PROBE));
  // A policy refuses every time. A busy browser now and then fails to start a worker once.
  let event: Event | undefined;
  for (let tries = 0; tries < PROBE_TRIES && event?.type !== 'message'; tries++)
    event = await probe().catch(() => undefined);
  if (event?.type !== 'message') throw new ProgramError({ code: 'forbidden', policy: HOST_POLICY });
  if ((event as MessageEvent).data !== true) throw new ProgramError({ code: 'not-isolated' });
  return start;
}

let prepared: Promise<StartWorker> | undefined;

/** Rejects, having run nothing, unless the browser has shown that it isolates such a worker. */
export async function isolatedWorker(script: string): Promise<Worker> {
  return (await (prepared ??= prepare()))(script);
}
