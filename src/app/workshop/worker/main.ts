// The start of a worker. The sandbox puts this in a function, and hands that the programs, which can see nothing in it.
import type { Message, Request } from '../messages.ts';
import { Cast, type Script } from './cast.ts';
import { allowMoreLines, consoleFor } from './console.ts';
import { lockDown } from './lockdown.ts';
import { seededRandom } from './program.ts';
import { Recorder } from './recorder.ts';
import { playSeries } from './series.ts';

declare const frillwaterPrograms: Script[];

const send: (message: Message) => void = postMessage.bind(globalThis);
let recorder: Recorder | undefined;

function answer(request: Request): Message {
  if (request.type === 'kind') return { type: 'kind', isBot: !!cast.instanceFor(request.seed).pilot };
  if (request.type === 'frames') return (recorder ??= new Recorder(request, cast)).next(request);
  playSeries(request, cast, send);
  return { type: 'results' };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  allowMoreLines();
  try {
    send(answer(data));
  } catch (error) {
    send({ type: 'failure', failure: cast.failureOf(error) });
  }
});

Math.random = seededRandom;
const globals = lockDown({
  performance: { now: performance.now.bind(performance) },
  console: consoleFor({
    log: (text) => send({ type: 'log', text, tick: recorder?.tick ?? 0 }),
    aside: (text) => send({ type: 'aside', text }),
  }),
});
const cast = new Cast(frillwaterPrograms, globals, send);
send({ type: 'ready' });
