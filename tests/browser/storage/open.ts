import type { Page } from '@playwright/test';
import { openModule } from '../support/modules.ts';
import type { Site } from '../support/server.ts';
import type * as Storage from './page.ts';

/** Opening it again in the same page is a reload. */
export const openStorage = (page: Page, site: Site) =>
  openModule<typeof Storage>(page, site, 'tests/browser/storage/page.ts');
