import { formPages } from '../../forms/form-pages';
import { WatchedWordInputs } from './WatchedWordInputs';

export const { create, edit } = formPages('word', <WatchedWordInputs />, { defaults: { action: 'hold' } });
