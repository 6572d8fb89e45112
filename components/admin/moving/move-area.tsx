import {
  type CollisionDetection,
  DndContext,
  type DragMoveEvent,
  DragOverlay,
  MouseSensor,
  TouchSensor,
  useDraggable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import {
  createContext,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  use,
  useId,
} from 'react';
import type { Mover, Point } from './use-mover';

type Grips = Pick<Mover<unknown, unknown>, 'press' | 'cancel'> & { helpId: string };
const GripsContext = createContext<Grips | null>(null);

/** The element under the pointer that is marked with `data-zone`. */
export function zoneAt({ x, y }: Point): HTMLElement | undefined {
  const zones = document.elementsFromPoint(x, y).map((element) => element.closest<HTMLElement>('[data-zone]'));
  return zones.find((zone) => zone !== null);
}

/** Views work out their targets from the pointer. Naming its zone lets a droppable of that id scroll by itself. */
const followPointer: CollisionDetection = ({ pointerCoordinates: point }) =>
  point ? [{ id: zoneAt(point)?.dataset.zone ?? '', data: { point } }] : [];

const pointOf = ({ collisions }: DragMoveEvent): Point | undefined => collisions?.[0]?.data?.point as Point | undefined;

function startOf(event: Event): Point {
  const { clientX, clientY } = (event as TouchEvent).touches?.[0] ?? (event as MouseEvent);
  return { x: clientX, y: clientY };
}

type Props<Subject, Target> = {
  mover: Mover<Subject, Target>;
  /** How the keyboard does it. */
  help: string;
  /** Nearing the top or the bottom scrolls nothing. */
  onlySideways?: boolean;
  /** What follows the pointer. */
  overlay?: (subject: Subject) => ReactNode;
  children: ReactNode;
};

/** The library's own announcements are in English, and know nothing of the targets. */
const nothing = (): undefined => undefined;
const SILENT = { onDragStart: nothing, onDragOver: nothing, onDragEnd: nothing, onDragCancel: nothing };

/** Where things are dragged by mouse, by a held finger or by keyboard. */
export function MoveArea<Subject, Target>({
  mover,
  help,
  onlySideways,
  overlay,
  children,
}: Props<Subject, Target>): ReactElement {
  const id = useId();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 4 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: 250, tolerance: 8 } }),
  );
  const grips = { press: mover.press as Grips['press'], cancel: mover.cancel, helpId: `${id}-help` };
  return (
    <DndContext
      id={id}
      sensors={sensors}
      collisionDetection={followPointer}
      autoScroll={{
        threshold: { x: 0.1, y: onlySideways ? 0 : 0.12 },
        acceleration: 6,
        interval: 10,
        layoutShiftCompensation: false,
      }}
      accessibility={{ announcements: SILENT, screenReaderInstructions: { draggable: help } }}
      onDragStart={({ active, activatorEvent }) =>
        mover.lift(active.data.current?.subject as Subject, startOf(activatorEvent))
      }
      onDragMove={(event) => mover.point(pointOf(event))}
      onDragEnd={(event) => mover.drop(pointOf(event))}
      onDragCancel={mover.cancel}
    >
      <GripsContext value={grips}>{children}</GripsContext>
      <p id={grips.helpId} hidden>
        {help}
      </p>
      <p aria-live="assertive" className="sr-only">
        {mover.said}
      </p>
      <DragOverlay dropAnimation={null} className="cursor-grabbing opacity-90 drop-shadow-lg">
        <div className="pointer-events-none">{mover.moving && overlay?.(mover.moving.subject)}</div>
      </DragOverlay>
    </DndContext>
  );
}

type Grip = HTMLAttributes<HTMLElement> & { ref: (element: HTMLElement | null) => void; 'data-grip': string | number };

/** The props of a button by which `subject` is moved. `name` tells it from the area's other grips. */
export function useGrip(name: string | number, subject: unknown): Grip {
  const grips = use(GripsContext);
  const { setNodeRef, listeners, active } = useDraggable({ id: name, data: { subject } });
  return {
    ...listeners,
    ref: setNodeRef,
    'data-grip': name,
    'aria-describedby': grips?.helpId,
    onKeyDown: (event: KeyboardEvent<HTMLElement>): void => grips?.press(subject, event),
    // Firefox would take it for a click.
    onKeyUp: (event: KeyboardEvent): void => void (event.key === ' ' && event.preventDefault()),
    onBlur: active ? undefined : grips?.cancel,
  };
}

/** A grip can be scrolled over, and holding it neither selects its text nor opens a menu. */
export const GRIP = 'cursor-grab! touch-manipulation select-none [-webkit-touch-callout:none]';

/** The line between two rows where the lifted one would land. */
export function DropLine({ top }: { top: number | string }): ReactElement {
  return (
    <div
      data-drop-mark
      style={{ top }}
      className="pointer-events-none absolute inset-x-0 z-15 -mt-px h-0.5 scroll-my-20 rounded-full bg-brand"
    />
  );
}
