import {
  limits,
  linkKindNames,
  linkKinds,
  normalizeLink,
  platformNames,
  platforms,
  textIn,
} from '@plaza/shared-api';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAppEditorWords } from '../../i18n/app-editor';
import { useLanguage } from '../../i18n/language';
import type { Binding } from '../../lib/use-form';
import { Button, IconButton } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { SelectField } from '../../ui/SelectField';
import type { TypedLink } from './app-values';
import styles from './LinksField.module.css';

interface LinkFieldsProps extends Binding<TypedLink> {
  number: number;
  onRemove(): void;
}

function LinkFields({ number, value: link, error, onChange, onRemove }: LinkFieldsProps): ReactElement {
  const t = useAppEditorWords();
  const language = useLanguage();
  return (
    <fieldset className={styles.link} aria-label={t.linkNumber(number)}>
      <div className={styles.choices}>
        <SelectField
          label={t.kind}
          options={linkKinds.map((kind) => [kind, textIn(language, linkKindNames[kind])])}
          value={link.kind}
          onChange={(kind) => onChange({ ...link, kind, platform: '' })}
        />
        {link.kind === 'download' && (
          <SelectField<TypedLink['platform']>
            label={t.platform}
            options={[
              ['', t.anyPlatform],
              ...platforms.map((each) => [each, textIn(language, platformNames[each])] as const),
            ]}
            value={link.platform}
            onChange={(platform) => onChange({ ...link, platform })}
          />
        )}
      </div>
      <Field
        label={t.address}
        inputMode="url"
        autoCapitalize="none"
        value={link.url}
        error={error}
        onChange={(url) => onChange({ ...link, url })}
        addon={<IconButton icon={Trash2} label={t.removeLink(number)} onClick={onRemove} />}
      />
    </fieldset>
  );
}

const isWrong = ({ url }: TypedLink): boolean =>
  url.trim() !== '' && (normalizeLink(url)?.length ?? Number.POSITIVE_INFINITY) > limits.link;

export function LinksField({ value: links, error, onChange }: Binding<TypedLink[]>): ReactElement {
  const t = useAppEditorWords();
  // The server names only the list, and words the fault of its first wrong address.
  const faultyIndex = Math.max(links.findIndex(isWrong), 0);
  return (
    <>
      {links.map((link, index) => (
        <LinkFields
          key={index}
          number={index + 1}
          value={link}
          error={index === faultyIndex ? error : undefined}
          onChange={(changed) => onChange(links.map((other) => (other === link ? changed : other)))}
          onRemove={() => onChange(links.filter((other) => other !== link))}
        />
      ))}
      {links.length < limits.factCount && (
        <Button icon={Plus} onClick={() => onChange([...links, { kind: 'download', url: '', platform: '' }])}>
          {t.addLink}
        </Button>
      )}
    </>
  );
}
