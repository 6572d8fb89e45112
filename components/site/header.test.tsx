import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Header } from './header';

test('the phone menu closes when a link is chosen', async () => {
  render(
    <Header
      barFrom="lg"
      links={[{ href: '#servicios', label: 'Servicios' }]}
      contact={{ href: '#contacto', label: 'Contacto' }}
      labels={{ label: 'Principal', menu: 'Menú' }}
    >
      Rumbo
    </Header>,
  );
  const toggle = screen.getByRole('button', { name: 'Menú' });
  await userEvent.click(toggle);
  expect(toggle).toHaveAttribute('aria-expanded', 'true');
  await userEvent.click(screen.getByRole('link', { name: 'Servicios' }));
  expect(toggle).toHaveAttribute('aria-expanded', 'false');
});
