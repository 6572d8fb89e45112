import type { Config } from 'tailwindcss';
import { COLORS } from './lib/common/brand';

const { green, ...neutrals } = COLORS;

export default {
  theme: {
    extend: {
      colors: {
        ...neutrals,
        brand: { DEFAULT: green, deep: '#0D3B2D', tint: '#E3EEE8' },
        danger: { DEFAULT: '#A82A1E', tint: '#FBECEA' },
        warning: { DEFAULT: '#7A4E06', tint: '#FBF1DA' },
        info: { DEFAULT: '#1F4E8C', tint: '#E8F0FA' },
        /** The border of a control, at 3:1 on white. */
        edge: '#8B918D',
      },
      fontFamily: {
        sans: ['var(--font-inter)', 'system-ui', 'sans-serif'],
        display: ['var(--font-fraunces)', 'Georgia', 'serif'],
      },
    },
  },
} satisfies Config;
