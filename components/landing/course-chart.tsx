import type { ReactElement } from 'react';
import type { SiteContent } from '@/lib/domain/site/schema';

/** Where each stop of the course lies, and on which side its name is written. */
const STOPS = [
  { x: 84, y: 478, side: 1 },
  { x: 178, y: 346, side: 1 },
  { x: 306, y: 262, side: -1 },
  { x: 388, y: 110, side: -1 },
];
const COURSE = 'M84 478C92 410 128 372 178 346S268 306 306 262 352 160 388 110';

/** A closed depth line: a circle bent by two waves. */
function contour(x: number, y: number, radius: number, phase: number): string {
  const points = Array.from({ length: 60 }, (_, step) => {
    const angle = (step / 60) * 2 * Math.PI;
    const reach = radius * (1 + 0.1 * Math.sin(3 * angle + phase) + 0.045 * Math.sin(5 * angle + radius / 45));
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join(' ')}Z`;
}

const CONTOURS = [
  ...[46, 74, 104, 136].map((radius) => contour(430, 60, radius, 1)),
  ...[60, 92, 126].map((radius) => contour(10, 590, radius, 4)),
].join('');

function CompassRose(): ReactElement {
  return (
    <g transform="translate(384 464)" className="stroke-paper/40" fill="none">
      <circle r="56" />
      <circle r="49" strokeWidth="6" pathLength="72" strokeDasharray="0.16 0.84" />
      {[0, 90, 180, 270].map((angle) => (
        <path key={angle} d="M0-40 6-6 0 0-6-6Z" transform={`rotate(${angle})`} />
      ))}
      <path d="M0-44 7 0H-7Z" transform="rotate(40)" className="fill-brass" stroke="none" />
      <path d="M0 44 7 0H-7Z" transform="rotate(40)" className="fill-paper" stroke="none" />
      <circle r="3" className="fill-brand-deep" stroke="none" />
    </g>
  );
}

/** The mentoring process drawn as a course on a sea chart. */
export function CourseChart({ stops, label }: { stops: SiteContent['hero']['stops']; label: string }): ReactElement {
  return (
    <svg
      viewBox="0 0 480 560"
      role="img"
      aria-label={label}
      className="mx-auto w-full max-w-lg rounded-3xl bg-brand-deep"
    >
      <path
        d="M80 0V560M160 0V560M240 0V560M320 0V560M400 0V560M0 80H480M0 160H480M0 240H480M0 320H480M0 400H480M0 480H480"
        className="stroke-paper/5"
      />
      <path d={CONTOURS} fill="none" className="stroke-paper/15" strokeLinejoin="round" />
      <CompassRose />
      <path
        d={COURSE}
        pathLength="1"
        strokeDasharray="1"
        fill="none"
        strokeWidth="2.5"
        className="stroke-brass lg:animate-draw"
      />
      {STOPS.map(({ x, y, side }, index) => {
        const isLast = index === STOPS.length - 1;
        return (
          <g key={x} transform={`translate(${x} ${y})`}>
            {isLast && <circle r="19" className="fill-brass/20" />}
            <circle r="8" strokeWidth="2.5" className={isLast ? 'fill-brass' : 'fill-brand-deep stroke-brass'} />
            <g
              transform={`translate(${side * (isLast ? 32 : 22)} ${side > 0 ? 22 : -30})`}
              textAnchor={side > 0 ? 'start' : 'end'}
            >
              <text fontSize="27" className="fill-paper font-display">
                {stops[index]?.name}
              </text>
              <text y="23" fontSize="15" className="fill-paper/75">
                {stops[index]?.note}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}
