// `npm start`: installs, builds, and serves the app and its rooms. Arguments go to the server: `npm start -- --host`.
import { giveUp, installDependencies, run } from './run.js';

await installDependencies();
for (const command of ['npm run build', 'vite build --mode server'])
  if (!(await run(command, { quiet: true }))) giveUp('The app could not be built.');
// In this process, so that a signal reaches it.
process.argv.splice(2, 0, 'serve');
await import(new URL('../lib/cli.js', import.meta.url).href);
