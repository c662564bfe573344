import { categoryLabel, type Language, limits, linkKindNames, textIn } from '@plaza/shared-api';
import { type ReactElement, useState } from 'react';
import { useAppEditorWords } from '../../i18n/app-editor';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { useLanguage } from '../../i18n/language';
import { useClaimWords } from '../../i18n/makers';
import { quietApi } from '../../lib/api';
import { useGoBack } from '../../lib/navigation';
import { toastSuccess } from '../../lib/toasts';
import { useEditForm } from '../../lib/use-edit-form';
import { useUploads } from '../../lib/use-uploads';
import { EditForm } from '../../ui/EditForm';
import { Field } from '../../ui/Field';
import { ImageGrid } from '../../ui/Gallery';
import layout from '../../ui/layout.module.css';
import { ModerationNote } from '../../ui/ModerationNote';
import { AppIcon } from '../../ui/Picture';
import { SelectField } from '../../ui/SelectField';
import { facetName } from '../apps/app-filter';
import { ListedAlready, useListedApp } from '../claims/ListedAlready';
import { asStored, byName, LISTS, type MyApp, TEXTS, type TypedLink, toInput, versioned } from './app-values';
import { OptionalFields } from './OptionalFields';

type Category = MyApp['category'];

/** Each subcategory follows its parent, and is named with it. */
function categoryOptions(categories: readonly Category[], language: Language): [number, string][] {
  const isListed = (id: number | null): boolean => categories.some(({ categoryId }) => categoryId === id);
  return categories
    .filter(({ parentId }) => !isListed(parentId))
    .flatMap((top) => {
      const name = categoryLabel(top, language);
      const below = categories.filter(({ parentId }) => parentId === top.categoryId);
      return [
        [top.categoryId, name],
        ...below.map((each): [number, string] => [
          each.categoryId,
          `${name} › ${categoryLabel(each, language)}`,
        ]),
      ];
    });
}

export function AppForm({ app, categories }: { app?: MyApp; categories: readonly Category[] }): ReactElement {
  const t = useWords(useClaimWords, useCommonWords, useAppEditorWords);
  const language = useLanguage();
  const goBack = useGoBack('/My/develop');
  const options = categoryOptions(categories, language);
  const form = useEditForm({
    name: `app.${app?.applicationId ?? 'new'}`,
    known: versioned(app, options[0]?.[0]),
    reread: async () => versioned(app && (await quietApi.getMyApp({ applicationId: app.applicationId }))),
    asStored,
    send: ({ values: { title, link, categoryId }, changes, version }, once) =>
      app
        ? quietApi.updateMyApp({ applicationId: app.applicationId, version, ...toInput(changes) })
        : quietApi.createMyApp({ ...toInput(changes), title, link, categoryId }, once),
    onDone() {
      toastSuccess(t.saved);
      goBack();
    },
  });
  const { saved } = form;
  // After a lost reply, the app that has this link may be the one that this form made.
  const wasSent = form.sent.some(({ link }) => link === form.values.link);
  const { listed, isKnown } = useListedApp(app || wasSent ? '' : form.values.link);
  const [differentId, setDifferentId] = useState<number>();
  const twin = listed?.applicationId === differentId ? undefined : listed;
  const category = form.bind('categoryId');
  const icon = useUploads(form, 'imageUrl', 1);
  const screenshots = useUploads(form, 'screenshots', limits.imageCount);
  const spell = ({ kind, platform, url }: TypedLink): string =>
    [textIn(language, linkKindNames[kind]), facetName('platform', platform, language), url]
      .filter(Boolean)
      .join(' · ');
  return (
    <div className={layout.card}>
      {app && <ModerationNote item={app} />}
      <EditForm
        latest={{
          ...byName([...TEXTS, ...LISTS], (name) => [t[name], saved[name]] as const),
          categoryId: [t.categoryId, app && categoryLabel(app.category, language)],
          imageUrl: [t.imageUrl, saved.imageUrl && <AppIcon url={saved.imageUrl} name={saved.title} />],
          screenshots: [
            t.screenshots,
            saved.screenshots.length > 0 && <ImageGrid images={saved.screenshots} />,
          ],
          platforms: [
            t.platforms,
            saved.platforms.map((each) => facetName('platform', each, language)).join(', '),
          ],
          pricing: [t.pricing, saved.pricing && facetName('pricing', saved.pricing, language)],
          links: [t.links, saved.links.map(spell).join('\n')],
        }}
        form={form}
        action={t.save}
        isReady={options.length > 0 && icon.isSettled && screenshots.isSettled && isKnown && !twin}
      >
        <Field label={t.title} limit={limits.title} {...form.bind('title')} />
        <Field label={t.link} inputMode="url" placeholder="example.com/app" {...form.bind('link')} />
        {twin && (
          <ListedAlready app={twin}>
            <button type="button" onClick={() => setDifferentId(twin.applicationId)}>
              {t.addAnyway}
            </button>
          </ListedAlready>
        )}
        <SelectField
          label={t.categoryId}
          options={options}
          {...category}
          error={options.length === 0 ? t.noCategories : category.error}
        />
        <OptionalFields form={form} icon={icon} screenshots={screenshots} />
      </EditForm>
    </div>
  );
}
