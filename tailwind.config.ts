import type { Config } from 'tailwindcss';
import { COLORS } from './lib/common/brand';

export default {
  theme: {
    extend: {
      colors: {
        ...COLORS,
        brand: {
          DEFAULT: 'var(--brand)',
          hover: 'var(--brand-hover)',
          deep: 'var(--brand-deep)',
          tint: 'var(--brand-tint)',
        },
        success: { DEFAULT: '#14513F', tint: '#E3EEE8' },
        danger: { DEFAULT: '#A82A1E', tint: '#FBECEA' },
        warning: { DEFAULT: '#7A4E06', tint: '#FBF1DA' },
        info: { DEFAULT: '#1F4E8C', tint: '#E8F0FA' },
        /** The border of a control, at 3:1 on white. */
        edge: '#8B918D',
      },
      fontFamily: {
        sans: ['var(--font-inter, system-ui)', 'system-ui', 'sans-serif'],
        display: ['var(--font-fraunces, Georgia)', 'Georgia', 'serif'],
      },
    },
  },
} satisfies Config;
