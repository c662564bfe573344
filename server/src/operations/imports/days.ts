import { compatibilityForm } from '../../platform/compatibility-form';
import { DAY } from '../../platform/time';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const PAST_TWELVE = '1[3-9]|[23]\\d';

/** Only what can be read in one way: `3/4/2025` is March to some and April to others. */
const forms = [
  /^(?<year>\d{4}) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?) ?日?(?:[ T]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?)?$/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<day>\d\d?)[ .-]*(?<month>[a-z]{3})[a-z]*[ .,-]+(?<year>\d{4})$/i,
  /^(?<month>[a-z]{3})[a-z]*[ .]+(?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i,
  /^(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})$/,
  new RegExp(`^(?<day>${PAST_TWELVE})[-/](?<month>\\d\\d?)[-/](?<year>\\d{4})$`),
  new RegExp(`^(?<month>\\d\\d?)[-/](?<day>${PAST_TWELVE})[-/](?<year>\\d{4})$`),
];

/** A spreadsheet shows a date that has lost its format as the days since this one. */
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

/** Gives `2030-01-31`. Any other text stays as it is, for the schema to take or refuse. */
export function toDay(written: string): string | undefined {
  const text = compatibilityForm(written);
  if (/^[3-6]\d{4}$/.test(text))
    return new Date(SPREADSHEET_EPOCH + Number(text) * DAY).toISOString().slice(0, 10);
  const { year, month = '', day = '' } = forms.map((form) => form.exec(text)).find(Boolean)?.groups ?? {};
  const monthNumber = Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1;
  return year ? `${year}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}` : text || undefined;
}
