import { TZDate } from '@date-fns/tz';
import { calendarDate } from '../../core/src/calendar.js';
import { addDays, DAY_MS } from '../../daily/src/dates.js';

export { addDays };

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const mondayOf = (date: string): string => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/** The first instant of the next day in a zone. */
export function endOf(date: string, zone: string): number {
  const [year, month, day] = date.split('-').map(Number);
  return new TZDate(year, month - 1, day + 1, zone).getTime();
}

/** Tells a zone's date by a clock. Most requests ask, so it is worked out once a second. */
export function calendarOf(zone: string, now: () => number): () => string {
  let known = { second: NaN, date: '' };
  return () => {
    const second = Math.floor(now() / 1000);
    if (second !== known.second) known = { second, date: calendarDate(zone, second * 1000) };
    return known.date;
  };
}
