import type { ReactElement, ReactNode } from 'react';
import { LEGAL_PATHS } from '@/lib/common/addresses';

// In a new tab, so that reading them loses nothing that was typed.
const linkTo = (href: string): ((words: ReactNode) => ReactElement) =>
  function LegalLink(words) {
    return (
      <a href={href} target="_blank" className="link">
        {words}
      </a>
    );
  };

/** The `<terms>` and `<privacy>` tags of a rich message. */
export const LEGAL_TAGS = { terms: linkTo(LEGAL_PATHS.terms), privacy: linkTo(LEGAL_PATHS.privacy) };
