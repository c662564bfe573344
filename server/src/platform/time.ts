export type Clock = () => Date;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function after(start: Date, milliseconds: number): Date {
  return new Date(start.getTime() + milliseconds);
}

export function before(start: Date, milliseconds: number): Date {
  return after(start, -milliseconds);
}

const calendars = new Map<string, { format: Intl.DateTimeFormat; minute?: number; day: string }>();

/** The date in that zone as YYYY-MM-DD, which sorts as text. */
export function dayOf(time: Date, timeZone: string): string {
  const calendar = calendars.get(timeZone) ?? {
    format: new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }),
    day: '',
  };
  // Formatting is slow, every visit asks, and a day ends only on a full minute.
  const minute = Math.floor(time.getTime() / MINUTE);
  if (calendar.minute === minute) return calendar.day;
  const parts = Object.fromEntries(
    calendar.format.formatToParts(time).map(({ type, value }) => [type, value]),
  );
  const day = `${parts.year}-${parts.month}-${parts.day}`;
  calendars.set(timeZone, { format: calendar.format, minute, day });
  return day;
}

/** The last `count` days, ending with today. */
export function lastDays({ now, timeZone }: { now: Date; timeZone: string }, count: number): string[] {
  const today = new Date(dayOf(now, timeZone));
  return Array.from({ length: count }, (_, index) =>
    before(today, (count - 1 - index) * DAY)
      .toISOString()
      .slice(0, 10),
  );
}
