import type { MetadataRoute } from 'next';
import { LEGAL_PATHS } from '@/lib/common/addresses';
import { absoluteUrl } from '@/lib/platform/runtime';

export const dynamic = 'force-dynamic';

export default function sitemap(): MetadataRoute.Sitemap {
  return ['/', '/reservas', '/videoconferencia', ...Object.values(LEGAL_PATHS)].map((path) => ({
    url: absoluteUrl(path),
  }));
}
