import { formPages } from '../../forms/form-pages';
import { SynonymInputs } from './SynonymInputs';

export const { create, edit } = formPages('synonym', <SynonymInputs />, { defaults: { meanings: [] } });
