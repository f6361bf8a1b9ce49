// Slow, because npm installs every development dependency in order to run `prepare`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '../browser/support/test.ts';
import {
  expectBundledPageToPlay,
  expectToServe,
  expectToWorkInNode,
  expectTypesToCheck,
  install,
  run,
} from './consumer.ts';

test('installed from a git URL, the package works in Node, in a bundled page, in TypeScript and as a server', async ({
  page,
  site,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'frillwater-'));
  try {
    // A repository of the files as they are now, so that this needs no history and sees uncommitted work.
    const repository = join(folder, 'repository.git');
    const git = (...values: string[]) =>
      run('.', 'git', `--git-dir=${repository}`, '--work-tree=.', ...values);
    await run('.', 'git', 'init', '--bare', repository);
    await git('add', '--all');
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.invalid',
      'commit',
      '--no-gpg-sign',
      '-qm',
      'Test',
    );

    const project = join(folder, 'project');
    await install(project, `git+${pathToFileURL(repository).href}`);
    await expectToWorkInNode(project);
    await expectBundledPageToPlay(project, page, site);
    await expectTypesToCheck(project, ['main.ts']);
    await expectToServe(project, page);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
