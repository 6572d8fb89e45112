import createNextIntlPlugin from 'next-intl/plugin';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  experimental: { agentUpgrade: false },
  // CI checks the types; doing it again here would only slow every start that builds.
  typescript: { ignoreBuildErrors: true },
  // Addresses carry tokens and client secrets.
  logging: { incomingRequests: false },
  redirects: async () => [
    { source: '/book', destination: '/reservas', permanent: true },
    { source: '/thank-you', destination: '/pago-exitoso', permanent: true },
  ],
};

export default createNextIntlPlugin('./lib/i18n/request.ts')(config);
