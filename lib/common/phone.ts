import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';

/** Mexico dropped these mobile prefixes in 2019, but people still write them. */
function withoutMexicanPrefixes(phone: string, country: string | undefined): string {
  const international = phone.replace(/^\+521(?=\d{10}$)/, '+52');
  return country === 'MX' ? international.replace(/^(044|045|01)(?=\d{10}$)/, '') : international;
}

/** The E.164 form of a typed number, or null when it cannot be told for sure. */
export function toInternational(typed: string, country?: string): string | null {
  const digits = typed.replace(/\(0\)|[\s().-]/g, '').replace(/^00/, '+');
  const defaultCountry = country && isSupportedCountry(country) ? country : undefined;
  const phone = parsePhoneNumberFromString(withoutMexicanPrefixes(digits, country), defaultCountry);
  return phone?.isValid() ? phone.number : null;
}

/** The chat with a number written with its country's prefix, or null. WhatsApp wants Argentina's with their mobile 9. */
export function whatsAppUrl(typed: string): string | null {
  const number = toInternational(typed.replace(/^[\s(]*(\+|00)?/, '+'));
  return number && `https://wa.me/${number.slice(1).replace(/^54(?!9)/, '549')}`;
}

/** A link that dials what was typed, or null when that is not one number. */
export function dialUrl(typed: string): string | null {
  const digits = typed.replace(/[\s().-]/g, '');
  return /^\+?\d{6,15}$/.test(digits) ? `tel:${digits}` : null;
}
