// `npm start`: installs, builds and serves the app. Arguments go to the server: `npm start -- --port 8080`.
import { giveUp, installDependencies, run } from './run.js';

await installDependencies();
if (!(await run('npm run build', { quiet: true }))) giveUp('The app could not be built.');
process.exitCode = (await run(['vite preview', ...process.argv.slice(2)].join(' '))) ? 0 : 1;
