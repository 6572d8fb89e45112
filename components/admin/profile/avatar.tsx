import { User } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { cn } from '@/components/ui/cn';

/** An icon stands in when there is no image, or it fails to load. */
export function Avatar({ url, className }: { url?: string | null; className: string }): ReactElement {
  const [broken, setBroken] = useState<string>();
  return (
    <span
      className={cn('grid shrink-0 place-items-center overflow-hidden rounded-full bg-ink/8 text-muted', className)}
    >
      {url && url !== broken ? (
        <img src={url} alt="" onError={() => setBroken(url)} className="size-full object-cover" />
      ) : (
        <User className="size-1/2" />
      )}
    </span>
  );
}
