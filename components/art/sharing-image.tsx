import { ImageResponse } from 'next/og';
import { COLORS, NEEDLE } from '@/lib/common/brand';
import type { PublishedSite } from '@/lib/domain/site/queries';
import { readPackageFile } from '@/lib/platform/package-files';

/** The renderer reads neither WOFF2 nor variable fonts, so it has a static cut of its own. */
const FONT = '@fontsource/fraunces/files/fraunces-latin-400-normal.woff';

/** The renderer would fetch from the network whatever the font lacks, such as emoji. */
const drawable = (text: string): string => text.normalize('NFC').replace(/[^ -~¡-ÿ–—‘’“”…€]/g, '');

export async function drawSharingImage(
  { name, palette, content }: PublishedSite,
  size: { width: number; height: number },
): Promise<Uint8Array<ArrayBuffer>> {
  const { title, accent } = content.hero;
  const length = title.length + accent.length;
  const image = new ImageResponse(
    <div
      style={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'space-between',
        width: '100%',
        height: '100%',
        padding: 80,
        background: palette.deep,
        color: COLORS.paper,
      }}
    >
      <svg viewBox="0 0 32 32" width={520} height={520} style={{ position: 'absolute', right: -70, top: 55 }}>
        {[15.5, 13, 10.8].map((radius) => (
          <circle
            key={radius}
            cx="16"
            cy="16"
            r={radius}
            fill="none"
            stroke={COLORS.paper}
            strokeOpacity={0.2}
            strokeWidth={0.08}
          />
        ))}
        <path d={NEEDLE.north} fill={COLORS.brass} />
        <path d={NEEDLE.south} fill={COLORS.paper} />
      </svg>
      <div style={{ fontSize: 40 }}>{drawable(name)}</div>
      <div
        style={{
          display: 'flex',
          flexDirection: 'column',
          width: 700,
          fontSize: length < 60 ? 76 : length < 130 ? 52 : 32,
          lineHeight: 1.08,
        }}
      >
        <div>{drawable(title)}</div>
        <div style={{ color: COLORS.brass }}>{drawable(accent)}</div>
      </div>
    </div>,
    {
      ...size,
      fonts: [{ name: 'Fraunces', data: await readPackageFile(FONT) }],
    },
  );
  return new Uint8Array(await image.arrayBuffer());
}
