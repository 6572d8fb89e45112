// What single cells mean.
import { COUNTRIES } from '@/lib/common/countries';
import type { LeadStatus } from '@/lib/domain/leads/rules';
import common from '@/lib/i18n/es/common.json';
import places from '@/lib/i18n/es/places.json';
import { toWords } from './headers';

/** How people and spreadsheets write that there is nothing. */
export function isPlaceholder(cell: string): boolean {
  return /^([-–—.?_\s]*|n[/.]?[ad]\.?|s\/[dn]|null|nan|none|ninguno|no tiene|sin (datos?|correo|e-?mail|tel[eé]fono)|#n\/[ad])$/i.test(
    cell,
  );
}

const ADDRESS = /[^\s<>,;:"()]+@[^\s<>,;:"()]+/;

export function looksLikeEmail(cell: string): boolean {
  return cell.length < 300 && /^[^\s@]+@[^\s@]+\.\p{L}{2,}>?$/u.test(cell.trim().replace(/^.*</, ''));
}

export function looksLikePhone(cell: string): boolean {
  const text = cell.trim();
  const isDate = /^(\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4})$/.test(text);
  return /^(p:|')?[+(\d][\d\s().-]+$/.test(text) && /^(\D*\d){8,15}\D*$/.test(text) && !isDate;
}

/** The first of several, and without the name or the `mailto:` around it. */
export function emailIn(cell: string): string {
  const first = cell.split(/:::|[;,/|\s](?=[^@]*@)(?<=@.+)/)[0] ?? '';
  const wrapped = /[<(]([^<>()]+@[^<>()]+)[>)]/.exec(first)?.[1];
  const address = (wrapped ?? first).replace(/^mailto:|[\s,;.]+$/gi, '').trim();
  return (address.match(ADDRESS)?.[0] === address ? address : cell).toLowerCase();
}

/** The first of several, without Meta's prefix or the decimals of a number. Null when a spreadsheet has cut its digits. */
export function phoneIn(cell: string): string | null {
  const [first = ''] = cell.split(/\s*(?::::|[;|\n]|(?<=\d{3})\s*[/,]\s*(?=[+(]?(?:\d[\s().-]*){7}))\s*/);
  const text = first.replace(/^(p|tel):\s*|^'/i, '').replace(/^(\+?\d{7,})[.,]00?$/, '$1');
  const [, whole, decimals = '', exponent] = /^\+?(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(text) ?? [];
  if (!exponent) return text;
  return decimals.length === Number(exponent) && decimals.length < 15 ? whole + decimals : null;
}

const STATUSES: [LeadStatus, RegExp][] = [
  ['new', /^(new|nuev[oa]|lead|open|abierto|subscriber|suscriptor|pendiente|created|sin contactar)$/],
  [
    'contacted',
    /^(contacted|contactad[oa]|connected|conectado|attempted to contact|intento contacto|in progress|en (curso|progreso|proceso))$/,
  ],
  [
    'qualified',
    /^((sales |marketing )?qualified( lead)?|(lead )?(calificad|cualificad)[oa]( por \w+)?|opportunity|oportunidad|open deal|negocio abierto)$/,
  ],
  ['converted', /^(converted|convertid[oa]|customer|client[ea]?|won|ganad[oa])$/],
];

/** A column repeats a few values, and there may be a hundred thousand rows. */
function remembering<Value>(read: (words: string) => Value): (cell: string) => Value {
  const known = new Map<string, Value>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, read(toWords(cell)));
    return known.get(cell) as Value;
  };
}

export const statusOf = remembering((words) => STATUSES.find(([, pattern]) => pattern.test(words))?.[0]);

export const serviceOf = remembering(
  (words) => Object.entries(common.services).find((names) => names.map(toWords).includes(words))?.[0],
);

const inEnglish = new Intl.DisplayNames('en', { type: 'region' });

export const countryOf = remembering((words) => {
  if (/^(usa|ee ?uu|eua)$/.test(words)) return 'US';
  const named = COUNTRIES.find(({ code }) =>
    [places.countries[code], inEnglish.of(code) ?? ''].map(toWords).includes(words),
  );
  return named?.code ?? (/^[a-z]{2}$/.test(words) ? words.toUpperCase() : undefined);
});
