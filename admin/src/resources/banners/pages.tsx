import { formPages } from '../../forms/form-pages';
import { BannerInputs } from './BannerInputs';
import { BannerPreview } from './BannerPreview';

export const { create, edit } = formPages('banner', <BannerInputs />, {
  defaults: { isActive: true },
  preview: <BannerPreview />,
});
