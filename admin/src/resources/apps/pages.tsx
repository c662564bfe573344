import { formPages } from '../../forms/form-pages';
import { AppAside } from './AppAside';
import { AppInputs } from './AppInputs';

export const { create, edit } = formPages('app', <AppInputs />, {
  defaults: {
    isActive: true,
    displayOrder: 0,
    tags: [],
    screenshots: [],
    platforms: [],
    licenses: [],
    alternativeTo: [],
    links: [],
  },
  editAside: <AppAside />,
});
