import { formPages } from '../../forms/form-pages';
import { PublisherInputs } from './PublisherInputs';

export const { create, edit } = formPages('publisher', <PublisherInputs />, {
  defaults: { type: 'organization' },
});
