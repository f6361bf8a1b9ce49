// The real `pacman-game serve`, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Without `command`, it is the checkout's own build. */
export async function serveCommand(
  options: string[] = [],
  command = [process.execPath, 'lib/cli.js'],
  cwd = '.',
) {
  const child = spawn(command[0], [...command.slice(1), 'serve', '--port', '0', ...options], { cwd });
  const exited = once(child, 'exit');
  let log = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text: Buffer) => {
        const [address] = /http:\S+\/(?=\n)/.exec((log += text.toString())) ?? [];
        if (address) resolve(address);
      });
    exited.then(() => reject(new Error(log)), reject);
  });
  return {
    url,
    log: () => log,
    /** Resolves to its exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0] as number | null;
    },
  };
}
