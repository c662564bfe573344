import type { ReactElement } from 'react';
import { CreatePage, type CreatePageProps } from './CreatePage';
import { EditPage } from './EditPage';

interface FormOptions extends Omit<CreatePageProps, 'title' | 'children'> {
  /** Beside the form of a record that exists. */
  editAside?: ReactElement;
}

/** The create page and the edit page, around the same inputs. `texts` is the group that holds their titles. */
export function formPages(
  texts:
    | 'app'
    | 'banner'
    | 'category'
    | 'collection'
    | 'message'
    | 'publisher'
    | 'staff'
    | 'synonym'
    | 'word',
  inputs: ReactElement,
  { editAside, ...options }: FormOptions,
): Record<'create' | 'edit', () => ReactElement> {
  return {
    create: () => (
      <CreatePage title={`${texts}.create`} {...options}>
        {inputs}
      </CreatePage>
    ),
    edit: () => (
      <EditPage title={`${texts}.edit`} preview={editAside ?? options.preview} transform={options.transform}>
        {inputs}
      </EditPage>
    ),
  };
}
