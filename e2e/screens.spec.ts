import { LEGAL_PATHS } from '@/lib/common/addresses';
import { expectAccessible } from './support/axe';
import { expect, test } from './support/fixtures';
import { bookByApi, logIn } from './support/steps';

const PUBLIC_PAGES = [
  '/',
  '/checkout',
  '/pago-exitoso',
  '/reservas',
  '/videoconferencia',
  '/meeting/ninguna',
  ...Object.values(LEGAL_PATHS),
  '/no-existe',
  '/mi-programa',
  '/admin',
  '/recuperar',
];
const ADMIN_PAGES = [
  '/dashboard',
  '/dashboard?parte=citas',
  '/dashboard?parte=disponibilidad',
  '/dashboard?parte=horarios',
  '/admin/dashboard',
  '/admin/historial',
  '/admin/perfil',
  '/admin/perfil?parte=contrasena',
  '/admin/perfil?parte=notificaciones',
  '/admin/ajustes',
  '/admin/leads',
  '/admin/citas',
  '/admin/citas?vista=calendario',
  '/admin/appointments',
  '/admin/availability',
  '/admin/availability?parte=configuracion',
  '/admin/availability?parte=reglas',
  '/admin/availability?parte=calendarios',
  '/admin/reuniones',
  '/admin/correos',
  '/admin/pagos',
  '/admin/sitio-web',
  '/admin/sitio-web?parte=about',
];

for (const width of [390, 1440]) {
  test(`every screen passes axe at ${width} px, and does not scroll sideways`, async ({ page, request, site }) => {
    test.slow();

    const { query } = await bookByApi(
      request,
      'María de los Ángeles Fernández-Villaverde',
      `una.direccion.de.correo.muy.larga.${width}@example.com`,
    );
    const check = async (path: string) => {
      await page.setViewportSize({ width, height: 900 });
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expectAccessible(page);
      const narrower = width === 390 ? 320 : 1024;
      await page.setViewportSize({ width: narrower, height: 900 });
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(narrower);
    };

    for (const path of [...PUBLIC_PAGES, `/confirmacion-reserva?${query}`, `/cambiar-reserva?${query}`])
      await check(path);
    await logIn(page, site.password);
    for (const path of ADMIN_PAGES) await check(path);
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
