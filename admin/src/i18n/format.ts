import type { Language } from '@plaza/shared-api';

export function formatTime(iso: string, language: Language): string {
  return new Date(iso).toLocaleString(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });
}

export function formatDay(iso: string, language: Language): string {
  return new Date(iso).toLocaleDateString(language, { dateStyle: 'medium' });
}

export function formatMinutes(minutes: number, language: Language): string {
  const [unit, size] = minutes >= 2880 ? ['day', 1440] : minutes >= 120 ? ['hour', 60] : ['minute', 1];
  return Math.floor(minutes / size).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'short' });
}

export function formatWait(since: string, language: Language): string {
  return formatMinutes(Math.max(1, (Date.now() - Date.parse(since)) / 60_000), language);
}

/** The browser's zone, with its offset at that moment: "Asia/Shanghai, GMT+8". */
export function zoneLabel(at: Date): string {
  const format = new Intl.DateTimeFormat('en', { timeZoneName: 'shortOffset' });
  const offset = format.formatToParts(at).find(({ type }) => type === 'timeZoneName')?.value;
  return `${format.resolvedOptions().timeZone}, ${offset}`;
}
