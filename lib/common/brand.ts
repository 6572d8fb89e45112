/** The fixed colours, shared by the pages' Tailwind theme and by mail. Brass is legible only on dark grounds. */
export const COLORS = {
  paper: '#FAF7F2',
  ink: '#14201C',
  muted: '#5A635F',
  brass: '#C9A45C',
  line: '#E4DFD5',
} as const;

/** The shades of the owner's colour: for actions and text, their hover, dark panels, and light grounds. */
export type Palette = { base: string; hover: string; deep: string; tint: string };

const WHITE = '#ffffff';
const BLACK = '#000000';

function channels(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.floor(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channels(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it. */
export function contrast(light: string, dark: string): number {
  return (luminance(light) + 0.05) / (luminance(dark) + 0.05);
}

function darkenUntil(color: string, ground: string, ratio: number): string {
  return contrast(ground, color) >= ratio ? color : darkenUntil(mix(color, BLACK, 0.03), ground, ratio);
}

/** Any `#rrggbb` gives a legible site: one that is too light is darkened, keeping its hue. */
export function paletteOf(color: string): Palette {
  const tint = mix(darkenUntil(color, WHITE, 3), WHITE, 0.9);
  const base = darkenUntil(darkenUntil(color, tint, 4.6), COLORS.paper, 4.6);
  return { base, hover: mix(base, BLACK, 0.2), deep: darkenUntil(base, WHITE, 12), tint };
}

/** The two halves of the compass needle, in a box of 32. */
export const NEEDLE = { north: 'M23.5 8.5 18.4 18.4 13.6 13.6Z', south: 'M8.5 23.5 13.6 13.6 18.4 18.4Z' };
