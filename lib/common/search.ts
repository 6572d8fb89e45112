import { fold } from './text';

/** The pieces that a row's search text must all contain. A phone is one piece however it is spaced. */
export function searchTerms(search: string): string[] {
  if (/^[\d\s()+.-]+$/.test(search) && /\d/.test(search)) return [search.replace(/\D/g, '')];
  return fold(search).split(/\s+/).filter(Boolean);
}

/** Prisma passes LIKE's wildcards through. */
export function literally(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

/** The conditions on a table's `searchText` column. */
export function matchingSearch(search = ''): { searchText: { contains: string } }[] {
  return searchTerms(search).map((term) => ({ searchText: { contains: literally(term) } }));
}
