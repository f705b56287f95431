export const DAY_MS = 86_400_000;

/** Dates are ISO text, which `Date` reads as UTC, where every day is as long as the next. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
