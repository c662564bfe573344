import { both } from '../../platform/in-both-languages';
import { nameKey } from '../../platform/name-key';
import { invalid } from '../../platform/refusal';

const TICK = '[✓✔☑✅🗸🗹⍻√🛡]';
const WORD = '(?:\\bverified\\b|(?:已|官方)[认認验驗][证證])';
const GAP = '[^\\p{L}\\p{N}]*';
const DOMAIN = '[a-z\\d-]+\\.[a-z]{2}';

const inAnyText = `${TICK}${GAP}${WORD}|${WORD}${GAP}(?:${TICK}|${DOMAIN})`;
const imitations = {
  text: new RegExp(inAnyText, 'u'),
  /** The badge stands right after a name. "Verified Voting" is only a name. */
  name: new RegExp(`${inAnyText}|${TICK}${GAP}$|^${TICK}|${WORD}${GAP}$`, 'u'),
};

type Fields = Readonly<Record<string, string | null | undefined>>;

/** Refuses a publisher's new names and summaries that would pass for the badge. `stored` has the ones that may stay. */
export function refuseImitations(given: Fields, stored: object = {}): void {
  for (const [field, text] of Object.entries(given)) {
    const pattern = imitations[field.startsWith('summary') ? 'text' : 'name'];
    if (text && text !== (stored as Fields)[field] && pattern.test(nameKey(text)))
      throw invalid(
        field,
        both(
          '这容易被误认为“已验证”标识。请去掉对勾和“已验证”字样；验证域名后即可获得真正的标识。',
          'This would pass for the Verified badge. Leave out the tick and the word “verified”; proving a domain earns the real one.',
        ),
      );
  }
}
