import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures';
import { bookByApi, logIn } from './support/steps';

for (const width of [320, 1440]) {
  test(`every screen passes axe and fits ${width} px`, async ({ page, request, site }) => {
    await page.setViewportSize({ width, height: 900 });
    const { query } = await bookByApi(
      request,
      'María de los Ángeles Fernández-Villaverde',
      `una.direccion.de.correo.muy.larga.${width}@example.com`,
    );
    const check = async (path: string) => {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.locator('[data-slot=skeleton]')).toHaveCount(0);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
          path,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(width);
    };

    const flows = [
      '/checkout',
      '/pago-exitoso',
      '/reservas',
      `/confirmacion-reserva?${query}`,
      `/cambiar-reserva?${query}`,
    ];
    for (const path of ['/', ...flows, '/politica-de-privacidad', '/no-existe', '/admin']) await check(path);
    await logIn(page, site.password);
    for (const path of ['/dashboard', '/admin/leads', '/admin/citas', '/admin/availability', '/admin/pagos'])
      await check(path);
  });
}

test('every link of the landing page leads somewhere, and any other path is a 404', async ({ page, request }) => {
  await page.goto('/');
  const hrefs = await page.locator('a').evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
  for (const href of new Set(hrefs.filter((href) => !href.startsWith('mailto:')))) {
    if (href.includes('#')) await expect(page.locator(href.replace('/', ''))).toHaveCount(1);
    else expect((await request.get(href)).status(), href).toBe(200);
  }
  expect((await page.goto('/no-existe'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('404, Página no encontrada!');
});

test('pages and the API carry the security headers', async ({ request }) => {
  for (const path of ['/', '/api/ping']) {
    expect((await request.get(path)).headers()).toMatchObject({
      'content-security-policy': expect.stringMatching(
        /script-src 'self' 'nonce-[^']+' https:[^;']+;.*frame-ancestors 'none'/,
      ),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin',
    });
  }
});
