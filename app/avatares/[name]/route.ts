import { avatarSvg } from '@/components/art/avatar';
import { permanentFile } from '@/lib/http/assets';

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const number = /^(\d{1,2})\.svg$/.exec((await params).name)?.[1];
  return permanentFile(number ? avatarSvg(Number(number)) : null, 'image/svg+xml');
}
