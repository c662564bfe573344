import { formPages } from '../../forms/form-pages';
import { MessageInputs, withoutStrayRecipient } from './MessageInputs';
import { MessagePreview } from './MessagePreview';

export const { create, edit } = formPages('message', <MessageInputs />, {
  defaults: { audience: 'all', type: 'notice', priority: 'normal' },
  preview: <MessagePreview />,
  transform: withoutStrayRecipient,
  submitLabel: 'action.send',
  // Moderators may create a message too, but only from a user's page.
  access: 'getAudienceSizes',
});
