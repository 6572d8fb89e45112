import fc from 'fast-check';
import { COLORS, contrast, paletteOf } from './brand';

test('any brand colour gives legible text, buttons and dark panels', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (number) => {
      const { base, hover, deep, tint } = paletteOf(`#${number.toString(16).padStart(6, '0')}`);
      const pairs = [
        ['#ffffff', base],
        ['#ffffff', hover],
        [COLORS.paper, base],
        [tint, base],
        [tint, COLORS.muted],
        [COLORS.brass, deep],
      ] as const;
      for (const [light, dark] of pairs) expect(contrast(light, dark)).toBeGreaterThanOrEqual(4.5);
    }),
    { examples: [[0], [0xffffff], [0xffff00]] },
  );
});

test('a colour that is dark enough is used as it is', () => {
  expect(paletteOf('#14513f').base).toBe('#14513f');
});
