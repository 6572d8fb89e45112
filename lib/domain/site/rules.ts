export const ICONS = ['money', 'people', 'projects', 'growth', 'award', 'education', 'world'] as const;
export type IconName = (typeof ICONS)[number];

/** How many items each list takes. */
export const LIST_LIMITS = { logos: 24, figures: 8, credentials: 8, testimonials: 200, lines: 12 } as const;

/** Where a `@handle` lives on each network. */
const PROFILE_PREFIXES = {
  instagram: 'https://www.instagram.com/',
  facebook: 'https://www.facebook.com/',
  linkedin: 'https://www.linkedin.com/in/',
  youtube: 'https://www.youtube.com/@',
  tiktok: 'https://www.tiktok.com/@',
  x: 'https://x.com/',
} as const;
export type Network = keyof typeof PROFILE_PREFIXES;

/** The web address of a profile as people give it: whole, without its scheme, or as a handle. Null if it is none. */
export function profileUrl(network: Network, typed: string): string | null {
  const handle = /^(?:@|(?!www\.|.*\.com$))([\w.-]+)$/i.exec(typed)?.[1];
  if (handle) return PROFILE_PREFIXES[network] + handle;

  const address = /^https?:\/\//i.test(typed) ? typed : typed.includes('/') ? `https://${typed}` : '';
  if (!/^https?:\/\/[^\s/:@]+\.\p{L}{2,}([/?#]\S*)?$/iu.test(address) || !URL.canParse(address)) return null;
  return new URL(address).href;
}

export const PLACEHOLDERS = ['titular', 'nif', 'domicilio', 'pais', 'correo', 'web'] as const;
export type LegalDetails = Record<(typeof PLACEHOLDERS)[number], string>;

const PLACEHOLDER = /\{(\p{L}+)\}/gu;

export function unknownPlaceholder(text: string): string | undefined {
  return [...text.matchAll(PLACEHOLDER)].find(([, name]) => !PLACEHOLDERS.some((known) => known === name))?.[0];
}

export type LegalBlock = { kind: 'heading' | 'list' | 'paragraph'; lines: string[] };

/** `## ` starts a heading and `- ` a list item. A line that needs a detail the owner has not given is left out. */
export function legalBlocks(text: string, details: LegalDetails): LegalBlock[] {
  const blocks: LegalBlock[] = [];
  let open: LegalBlock | undefined;
  for (const written of text.split(/\r?\n/).map((line) => line.trim())) {
    const valueOf = (name = ''): string => details[name as keyof LegalDetails] ?? '';
    if (!written) open = undefined;
    if (!written || [...written.matchAll(PLACEHOLDER)].some(([, name]) => !valueOf(name))) continue;

    const marker = /^(#+|[-*•])\s+/.exec(written);
    const kind = !marker ? 'paragraph' : marker[0].startsWith('#') ? 'heading' : 'list';
    if (open?.kind !== kind || kind === 'heading') blocks.push((open = { kind, lines: [] }));
    open.lines.push(written.slice(marker?.[0].length).replace(PLACEHOLDER, (_, name: string) => valueOf(name)));
  }
  return blocks;
}

/** A page's title as search engines show it: followed by the site's name, unless it has it already. */
export function fullTitle(title: string, siteName: string): string {
  return title.includes(siteName) ? title : `${title} · ${siteName}`;
}
