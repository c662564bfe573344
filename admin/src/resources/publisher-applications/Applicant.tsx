import type { ReactElement } from 'react';
import { Section } from '../../ui/Page';
import { Facts, Time } from '../../ui/text';
import { UserLink } from '../links';

interface ApplicantProps {
  title: string;
  user: { id: number; nickname: string; createdAt: string };
  submittedAt: string;
}

export function Applicant({ title, user, submittedAt }: ApplicantProps): ReactElement {
  return (
    <Section title={title}>
      <Facts
        facts={{
          nickname: <UserLink user={user} />,
          joinedAt: <Time value={user.createdAt} />,
          submittedAt: <Time value={submittedAt} />,
        }}
      />
    </Section>
  );
}
