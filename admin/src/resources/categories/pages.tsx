import { formPages } from '../../forms/form-pages';
import { CategoryInputs } from './CategoryInputs';

export const { create, edit } = formPages('category', <CategoryInputs />, { defaults: { isActive: true } });
