import { limits, platformNames, platforms, pricingNames, pricings, textIn } from '@plaza/shared-api';
import { Fragment, type ReactElement } from 'react';
import { useAppEditorWords } from '../../i18n/app-editor';
import { useLanguage } from '../../i18n/language';
import type { DraftForm } from '../../lib/use-draft-form';
import type { Uploads } from '../../lib/use-uploads';
import { ChipsField } from '../../ui/ChipsField';
import { Field } from '../../ui/Field';
import { Fold, foldOver } from '../../ui/Fold';
import { ImagePicker } from '../../ui/ImagePicker';
import { MarkdownField } from '../../ui/MarkdownField';
import { type AppValues, LISTS, TRANSLATED } from './app-values';
import { LinksField } from './LinksField';

interface OptionalFieldsProps {
  form: DraftForm<AppValues>;
  icon: Uploads;
  screenshots: Uploads;
}

/** All but the three required fields, folded away in groups. */
export function OptionalFields({ form, icon, screenshots }: OptionalFieldsProps): ReactElement {
  const t = useAppEditorWords();
  const language = useLanguage();
  const presentation = foldOver(form, ['summary', 'imageUrl', 'screenshots', 'description']);
  // A failed upload keeps the form from being saved, so it must not hide.
  const hasFailedUpload = [...icon.slots, ...screenshots.slots].some(({ hasFailed }) => hasFailed);
  const pricing = form.bind('pricing');
  return (
    <div>
      <Fold
        title={t.presentation}
        detail={t.presentationDetail}
        {...presentation}
        hasFault={presentation.hasFault || hasFailedUpload}
      >
        <Field label={t.summary} isOptional rows={2} limit={limits.summary} {...form.bind('summary')} />
        <ImagePicker label={t.imageUrl} uploads={icon} />
        <ImagePicker label={t.screenshots} uploads={screenshots} />
        <MarkdownField label={t.description} {...form.bind('description')} />
      </Fold>
      <Fold title={t.facts} detail={t.factsDetail} {...foldOver(form, ['platforms', 'pricing', ...LISTS])}>
        <ChipsField
          label={t.platforms}
          options={platforms.map((each) => [each, textIn(language, platformNames[each])])}
          {...form.bind('platforms')}
        />
        <ChipsField
          label={t.pricing}
          options={pricings.map((each) => [each, textIn(language, pricingNames[each])])}
          value={pricing.value ? [pricing.value] : []}
          error={pricing.error}
          onChange={(chosen) => pricing.onChange(chosen.find((each) => each !== pricing.value) ?? null)}
        />
        <Field
          label={t.licenses}
          isOptional
          placeholder="MIT, GPL-3.0"
          hint={t.withCommas}
          {...form.bind('licenses')}
        />
        <Field label={t.alternativeTo} isOptional hint={t.alternativesHint} {...form.bind('alternativeTo')} />
        <Field label={t.tags} isOptional hint={t.withCommas} {...form.bind('tags')} />
      </Fold>
      <Fold title={t.links} detail={t.linksDetail} {...foldOver(form, ['links'])}>
        <LinksField {...form.bind('links')} />
      </Fold>
      <Fold title={t.translations} detail={t.translationsDetail} {...foldOver(form, TRANSLATED)}>
        {(['Zh', 'En'] as const).map((side) => (
          <Fragment key={side}>
            <Field label={t[`title${side}`]} isOptional limit={limits.title} {...form.bind(`title${side}`)} />
            <Field
              label={t[`summary${side}`]}
              isOptional
              rows={2}
              limit={limits.summary}
              {...form.bind(`summary${side}`)}
            />
            <MarkdownField label={t[`description${side}`]} {...form.bind(`description${side}`)} />
          </Fragment>
        ))}
      </Fold>
    </div>
  );
}
