// What people do in a room.
import type { Page } from '@playwright/test';
import { expect } from '../support/test.ts';
import { button, onGame } from './player.ts';

/** Resolves to the room's address. */
export async function openRoom(page: Page, url: string) {
  await page.goto(url);
  await button(page, 'Friends').tap();
  await button(page, 'New room').tap();
  return page.getByText(/^http.*#room=/).innerText();
}

export async function joinByLink(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').tap();
  await expect(page.getByRole('list', { name: 'Players' })).toBeVisible();
  return page;
}

export const recordingOf = (page: Page) => onGame(page, ({ game }) => game!.recording());
