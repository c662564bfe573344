import { combine } from '../services/descriptions/domain';
import { chatDomain } from './chat/description';
import { commentDomain } from './comments/description';
import { sendDueMail } from './mail/sending';
import { ratingDomain } from './ratings/description';

export const community = combine(ratingDomain, commentDomain, chatDomain, {
  tables: {
    follows: { ofUser: { by: 'userId' }, ofPublisher: null },
    newsMarks: { key: ['publisherId', 'kind'], ofPublisher: { by: 'publisherId', download: false } },
    updateMarks: { key: ['userId'], ofUser: { by: 'userId', download: false } },
    records: { ofUser: { by: 'userId' } },
    mailChoices: { key: ['userId'], ofUser: { by: 'userId', download: { hidden: ['token'] } } },
    mailQueue: { ofUser: { by: 'userId', download: false } },
  },
  jobs: [{ each: 'second', run: sendDueMail }],
});
