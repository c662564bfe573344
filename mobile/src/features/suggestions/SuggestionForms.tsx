import { corrections, limits, type Output, pagePath, suggestionKindNames, textIn } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { useLanguage } from '../../i18n/language';
import { useSuggestionWords } from '../../i18n/makers';
import { api } from '../../lib/api';
import { useGoBack } from '../../lib/navigation';
import { toastSuccess } from '../../lib/toasts';
import { useDraftForm } from '../../lib/use-draft-form';
import { DraftForm } from '../../ui/DraftForm';
import { Check, Field } from '../../ui/Field';
import text from '../../ui/text.module.css';
import { ListedAlready, useListedApp } from '../claims/ListedAlready';

export function NewAppForm(): ReactElement {
  const t = useSuggestionWords();
  const form = useDraftForm({
    name: 'suggestion',
    saved: { title: '', link: '', note: '' },
    send: ({ values }, once) => api.suggest(values, once),
    onDone: () => toastSuccess(t.thanks),
  });
  const { listed } = useListedApp(form.values.link);
  return (
    <DraftForm form={form} action={t.sendSuggestion}>
      <p className={text.muted}>{t.suggestWhy}</p>
      <Field label={t.appName} limit={limits.title} {...form.bind('title')} />
      <Field label={t.appLink} inputMode="url" placeholder="example.com/app" {...form.bind('link')} />
      {listed && <ListedAlready app={listed} />}
      <Field label={t.details} isOptional rows={3} limit={limits.note} {...form.bind('note')} />
    </DraftForm>
  );
}

export function CorrectionForm({ app: { applicationId } }: { app: Output<'getApp'> }): ReactElement {
  const t = useSuggestionWords();
  const language = useLanguage();
  const goBack = useGoBack(pagePath('app', applicationId));
  const form = useDraftForm({
    name: `suggestion.${applicationId}`,
    saved: { kind: 'brokenLink' as (typeof corrections)[number], link: '', note: '' },
    send: ({ values: { kind, link, note } }, once) =>
      api.suggest({ applicationId, kind, note, link: kind === 'brokenLink' ? link : null }, once),
    onDone() {
      toastSuccess(t.thanks);
      goBack();
    },
  });
  const { kind, note } = form.values;
  const needsNote = kind === 'wrongDetails';
  return (
    <DraftForm form={form} action={t.sendSuggestion} isReady={!needsNote || note.trim() !== ''}>
      <fieldset>
        <legend className={text.muted}>{t.whatIsWrong}</legend>
        {corrections.map((each) => (
          <Check
            key={each}
            type="radio"
            name="kind"
            value={kind === each}
            onChange={() => form.bind('kind').onChange(each)}
          >
            {textIn(language, suggestionKindNames[each])}
          </Check>
        ))}
      </fieldset>
      {kind === 'brokenLink' && (
        <Field label={t.rightLink} isOptional inputMode="url" {...form.bind('link')} />
      )}
      <Field label={t.details} isOptional={!needsNote} rows={3} limit={limits.note} {...form.bind('note')} />
    </DraftForm>
  );
}
