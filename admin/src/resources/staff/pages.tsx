import { formPages } from '../../forms/form-pages';
import { StaffInputs } from './StaffInputs';

export const { create, edit } = formPages('staff', <StaffInputs />, {
  defaults: { role: 'moderator', isActive: true },
});
