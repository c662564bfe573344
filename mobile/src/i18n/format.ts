import type { Language } from '@plaza/shared-api';
import { useLanguage } from './language';

interface Format {
  /** Short, such as 1.2K or 1.2万. */
  count(value: number): string;
  /** "5 minutes ago" for the last week, then the date. */
  ago(iso: string): string;
  /** "Today", "Yesterday", then the date. */
  day(iso: string): string;
  clock(iso: string): string;
  moment(iso: string): string;
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const startOfDay = (time: string | number): number => new Date(time).setHours(0, 0, 0, 0);

/** Each formatter is made on first use, because making one takes a phone tens of milliseconds. */
function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

function createFormat(language: Language): Format {
  const wishes = import.meta.env.SSR ? [] : navigator.languages;
  const locale = wishes.find((tag) => language === 'en' && tag.startsWith('en-')) ?? language;
  const relative = once(() => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }));
  const compact = once(
    () => new Intl.NumberFormat(language, { notation: 'compact', maximumFractionDigits: 1 }),
  );
  const daysAgo = (iso: string): number => Math.round((startOfDay(Date.now()) - startOfDay(iso)) / DAY);
  function formatter(options: Intl.DateTimeFormatOptions): (iso: string) => string {
    const made = once(() => new Intl.DateTimeFormat(locale, options));
    return (iso) => made().format(new Date(iso));
  }
  const date = formatter({ dateStyle: 'medium' });
  return {
    count: (value) => (value < 1000 ? String(value) : compact().format(value)),
    ago(iso) {
      const minutes = Math.floor((Date.now() - new Date(iso).getTime()) / MINUTE);
      if (minutes < 1) return language === 'en' ? 'just now' : '刚刚';
      if (minutes < 60) return relative().format(-minutes, 'minute');
      if (minutes < 24 * 60) return relative().format(-Math.floor(minutes / 60), 'hour');
      return daysAgo(iso) < 7 ? relative().format(-daysAgo(iso), 'day') : date(iso);
    },
    day: (iso) =>
      daysAgo(iso) <= 1
        ? relative()
            .format(-daysAgo(iso), 'day')
            .replace(/^[a-z]/, (letter) => letter.toUpperCase())
        : date(iso),
    clock: formatter({ timeStyle: 'short' }),
    moment: formatter({ dateStyle: 'medium', timeStyle: 'short' }),
  };
}

const formats: Partial<Record<Language, Format>> = {};

export function useFormat(): Format {
  const language = useLanguage();
  formats[language] ??= createFormat(language);
  return formats[language];
}
