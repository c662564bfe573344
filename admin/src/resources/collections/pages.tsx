import { formPages } from '../../forms/form-pages';
import { CollectionInputs } from './CollectionInputs';

export const { create, edit } = formPages('collection', <CollectionInputs />, {
  defaults: { isActive: true, isOnHome: true, applicationIds: [] },
});
