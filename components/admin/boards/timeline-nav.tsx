import { type ReactElement, useEffect, useState } from 'react';
import { addToDate, daysBetween } from '@/lib/common/days';
import { type Period, PeriodNav } from '../period-nav';
import { DAY_WIDTH } from './timeline-row';

/** How far into the view the day on show stands. */
const insetOf = (scroller: HTMLElement): number => scroller.clientWidth / 4;

function scrollToDay(scroller: HTMLElement | null, index: number): void {
  scroller?.scrollTo({ left: index * DAY_WIDTH - insetOf(scroller) });
}

type Props = { period: Period; firstDay: string; scroller: HTMLElement | null };

/** Scrolls the timeline to the period's day. Its heading and its arrows go by the day that has been scrolled to since. */
export function TimelineNav({ period, firstDay, scroller }: Props): ReactElement {
  const { day, today } = period;
  const index = daysBetween(firstDay, day);
  // Kept out of the address, whose day decides which months are drawn.
  const [scrolled, setScrolled] = useState({ from: day, to: day });

  useEffect(() => {
    if (!scroller) return;
    const follow = (): void => {
      const days = Math.round((scroller.scrollLeft + insetOf(scroller)) / DAY_WIDTH);
      setScrolled({ from: day, to: addToDate(firstDay, { days }) });
    };
    scrollToDay(scroller, index);
    scroller.addEventListener('scroll', follow);
    return (): void => scroller.removeEventListener('scroll', follow);
  }, [scroller, firstDay, day, index]);

  function show(wanted: string | null): void {
    if ((wanted ?? today) === day) scrollToDay(scroller, index);
    period.show(wanted);
  }
  return <PeriodNav period={{ ...period, day: scrolled.from === day ? scrolled.to : day, show }} />;
}
