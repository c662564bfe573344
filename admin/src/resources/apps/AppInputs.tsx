import { limits, platformNames, pricingNames } from '@plaza/shared-api';
import type { ReactElement } from 'react';
import { InputRow } from '../../forms/FormCard';
import { FormSection, Translations } from '../../forms/FormSection';
import { ImageInput } from '../../forms/ImageInput';
import {
  CheckboxesInput,
  ChoiceInput,
  SwitchInput,
  TextInput,
  TextListInput,
  WholeNumberInput,
} from '../../forms/inputs';
import { MarkdownInput } from '../../forms/MarkdownInput';
import { RecordInput } from '../../forms/RecordInput';
import { HeadingTranslationInputs, headingTranslations } from '../HeadingTranslationInputs';
import { FillFromLink } from '../upkeep/FillFromLink';
import { LinksInput } from './LinksInput';

export function AppInputs(): ReactElement {
  return (
    <>
      <InputRow>
        <TextInput source="title" limit={limits.title} isRequired />
        <TextInput source="link" limit={limits.link} isRequired />
      </InputRow>
      <FillFromLink />
      <InputRow>
        <RecordInput source="categoryId" from="categories" isRequired />
        <RecordInput source="publisherId" from="publishers" />
      </InputRow>
      <TextInput source="summary" rows={2} limit={limits.summary} />
      <MarkdownInput source="description" />
      <ImageInput source="imageUrl" label="field.icon" />
      <ImageInput source="screenshots" max={limits.imageCount} />
      <FormSection title="app.facts" help="app.factsHelp">
        <CheckboxesInput source="platforms" choices={platformNames} />
        <InputRow>
          <ChoiceInput source="pricing" choices={pricingNames} emptyText="form.notStated" />
          <TextListInput source="licenses" max={limits.factCount} helperText="app.licensesHelp" />
        </InputRow>
        <InputRow>
          <TextListInput source="tags" max={limits.tagCount} helperText="app.tagsHelp" />
          <TextListInput source="alternativeTo" max={limits.factCount} helperText="app.alternativesHelp" />
        </InputRow>
      </FormSection>
      <LinksInput />
      <TextInput source="feedUrl" limit={limits.link} helperText="upkeep.feedHelp" />
      <Translations sources={[...headingTranslations, 'descriptionZh', 'descriptionEn']}>
        <HeadingTranslationInputs />
        <InputRow>
          <MarkdownInput source="descriptionZh" />
          <MarkdownInput source="descriptionEn" />
        </InputRow>
      </Translations>
      <FormSection title="app.placement">
        <InputRow>
          <WholeNumberInput source="displayOrder" helperText="app.orderHelp" isRequired />
          <SwitchInput source="isActive" label="form.isShown" helperText={false} />
        </InputRow>
      </FormSection>
    </>
  );
}
