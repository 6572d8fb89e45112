// Without tailwind-merge, which would cost every page 8 kB: a `className` adds to a component's classes and must not contradict them.
export { clsx as cn } from 'clsx';
