import { useTranslations } from 'next-intl';
import { type KeyboardEvent, useState } from 'react';

export type Point = { x: number; y: number };

/** How one view moves its things. Nothing changes until the drop: until then the view only marks the target. */
export type Moves<Subject, Target> = {
  /** Where it is. `grabbed` is absent for the keyboard. */
  origin: (subject: Subject, grabbed?: Point) => Target;
  /** Undefined where nothing can be dropped. */
  atPointer: (subject: Subject, point: Point, origin: Target) => Target | undefined;
  byArrow: (subject: Subject, target: Target, arrow: Point) => Target;
  describe: (subject: Subject, target: Target) => string;
  drop: (subject: Subject, target: Target) => void;
};

export type Moving<Subject, Target> = { subject: Subject; origin: Target; target: Target };

export type Mover<Subject, Target> = {
  moving?: Moving<Subject, Target>;
  /** For screen readers. */
  said: string;
  lift: (subject: Subject, grabbed?: Point) => void;
  point: (point?: Point) => void;
  drop: (point?: Point) => void;
  cancel: () => void;
  press: (subject: Subject, event: KeyboardEvent<HTMLElement>) => void;
};

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function afterRender(selector: string, act: (element: HTMLElement) => void): void {
  requestAnimationFrame(() => document.querySelectorAll<HTMLElement>(selector).forEach(act));
}

export function useMover<Subject, Target>(moves: Moves<Subject, Target>): Mover<Subject, Target> {
  const t = useTranslations('admin.move');
  const [moving, setMoving] = useState<Moving<Subject, Target>>();
  const [outcome, setOutcome] = useState('');

  function lift(subject: Subject, grabbed?: Point): void {
    const origin = moves.origin(subject, grabbed);
    setMoving({ subject, origin, target: origin });
  }
  function aim(target: Target | undefined): void {
    if (moving && target !== undefined && !isSame(target, moving.target)) setMoving({ ...moving, target });
  }
  function targetAt(point?: Point): Target | undefined {
    if (!moving || !point) return moving?.target;
    const target = moves.atPointer(moving.subject, point, moving.origin);
    return target === undefined ? moving.origin : target;
  }
  function finish(target?: Target): void {
    if (!moving) return;
    const hasMoved = target !== undefined && !isSame(target, moving.origin);
    setOutcome(hasMoved ? t('dropped', { place: moves.describe(moving.subject, target) }) : t('cancelled'));
    setMoving(undefined);
    if (hasMoved) moves.drop(moving.subject, target);
  }

  function press(subject: Subject, event: KeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (!moving && event.key === ' ') lift(subject);
    else if (moving && arrow) {
      aim(moves.byArrow(moving.subject, moving.target, arrow));
      afterRender('[data-drop-mark]', (mark) => mark.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    } else if (moving && [' ', 'Enter', 'Escape'].includes(event.key)) {
      finish(event.key === 'Escape' ? undefined : moving.target);
      // In its new place it may be another element.
      afterRender(`[data-grip="${event.currentTarget.dataset.grip}"]`, (grip) => grip.focus());
    } else return;
    event.preventDefault();
  }

  return {
    moving,
    lift,
    press,
    said: moving ? moves.describe(moving.subject, moving.target) : outcome,
    point: (point) => aim(targetAt(point)),
    drop: (point) => finish(targetAt(point)),
    cancel: () => finish(),
  };
}
