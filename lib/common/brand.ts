/** The palette, shared by the pages' Tailwind theme and by mail. Brass is legible only on ink and green. */
export const COLORS = {
  paper: '#FAF7F2',
  ink: '#14201C',
  muted: '#5A635F',
  green: '#14513F',
  brass: '#C9A45C',
  line: '#E4DFD5',
} as const;
