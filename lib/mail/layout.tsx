import type { CSSProperties, ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { COLORS } from '@/lib/common/brand';
import type { SiteIdentity } from '@/lib/domain/site/queries';
import type { MailContent } from './content';

const SANS = "Inter, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";
const SERIF = "Fraunces, Georgia, 'Times New Roman', serif";
const body: CSSProperties = { margin: '0 0 14px', fontSize: 16, lineHeight: '25px' };
const small: CSSProperties = { margin: 0, fontSize: 13, lineHeight: '20px', color: COLORS.muted };
const table = { role: 'presentation', cellPadding: 0, cellSpacing: 0 };

type Props = { content: MailContent; site: SiteIdentity };

function Message({ content: { heading, paragraphs, facts, button, footnote }, site }: Props): ReactElement {
  return (
    <td style={{ padding: '32px 28px', background: '#ffffff', border: `1px solid ${COLORS.line}`, borderRadius: 14 }}>
      <h1 style={{ margin: '0 0 20px', fontFamily: SERIF, fontSize: 26, lineHeight: '32px', fontWeight: 500 }}>
        {heading}
      </h1>
      {paragraphs.map((paragraph) => (
        <p key={paragraph} style={body}>
          {paragraph}
        </p>
      ))}
      {facts.map(({ label, lines }) => (
        <div key={label} style={{ padding: '14px 0', borderTop: `1px solid ${COLORS.line}` }}>
          <p style={small}>{label}</p>
          {lines.map((line, index) => (
            <p key={line} style={index === 0 ? { ...body, margin: 0, fontWeight: 600 } : { ...small, fontSize: 14 }}>
              {line}
            </p>
          ))}
        </div>
      ))}
      <table {...table} style={{ marginTop: 12 }}>
        <tbody>
          <tr>
            <td style={{ background: site.palette.base, borderRadius: 999, padding: '13px 26px' }}>
              <a href={button.url} style={{ color: '#ffffff', fontSize: 16, fontWeight: 600, textDecoration: 'none' }}>
                {button.label}
              </a>
            </td>
          </tr>
        </tbody>
      </table>
      {footnote && <p style={{ ...small, marginTop: 24 }}>{footnote}</p>}
    </td>
  );
}

function Layout({ content, site }: Props): ReactElement {
  return (
    <html lang="es">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{content.subject}</title>
      </head>
      <body style={{ margin: 0, padding: '28px 12px', background: COLORS.paper, color: COLORS.ink, fontFamily: SANS }}>
        <table {...table} align="center" width="100%" style={{ maxWidth: 560 }}>
          <tbody>
            <tr>
              <td style={{ padding: '0 4px 18px', fontFamily: SERIF, fontSize: 22 }}>
                <b>{site.wordmark.first}</b> <span style={{ color: site.palette.base }}>{site.wordmark.second}</span>
              </td>
            </tr>
            <tr>
              <Message content={content} site={site} />
            </tr>
          </tbody>
        </table>
      </body>
    </html>
  );
}

export function render(content: MailContent, site: SiteIdentity): { html: string; text: string } {
  const { heading, paragraphs, facts, button, footnote } = content;
  const blocks = [
    heading,
    ...paragraphs,
    ...facts.map(({ label, lines }) => [`${label}:`, ...lines].join('\n')),
    `${button.label}:\n${button.url}`,
    footnote,
    site.name,
  ];
  return {
    html: `<!doctype html>${renderToStaticMarkup(<Layout content={content} site={site} />)}`,
    text: `${blocks.filter(Boolean).join('\n\n')}\n`,
  };
}
