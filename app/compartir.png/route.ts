import { drawSharingImage } from '@/components/art/sharing-image';
import { drawnFromSite } from '@/lib/http/assets';
import { SHARING_IMAGE } from '@/lib/http/published';

export const GET = drawnFromSite('image/png', (site) => drawSharingImage(site, SHARING_IMAGE));
