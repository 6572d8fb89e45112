import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export async function expectAccessible(page: Page, within?: string) {
  await expect(page.locator('[data-slot=skeleton]')).toHaveCount(0);
  // Several times faster: it runs within the page, and describes only what fails.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (within ? axe.include(within) : axe).analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
      page.url(),
    )
    .toEqual([]);
}

export const expectAccessibleDialog = (page: Page) => expectAccessible(page, '[role=dialog]:not([aria-hidden])');
