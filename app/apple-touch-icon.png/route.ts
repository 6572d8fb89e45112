import { iconPng, iconSvg } from '@/components/art/icon';
import { drawnFromSite } from '@/lib/http/assets';

// iOS rounds the corners itself.
export const GET = drawnFromSite('image/png', ({ palette }) => iconPng(iconSvg(palette.base, 0), 180));
