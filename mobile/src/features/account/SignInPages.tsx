import type { ApiError } from '@plaza/shared-api';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useAccountWords } from '../../i18n/account';
import { useCommonWords } from '../../i18n/common';
import { useWords } from '../../i18n/dictionary';
import { api, refresh } from '../../lib/api';
import { type Profile, switchUser } from '../../lib/session';
import { useCompleteTap, useLeaveWhenSignedIn } from '../../lib/sign-in';
import { useSite } from '../../lib/site';
import { useForm } from '../../lib/use-form';
import { Button, LinkButton } from '../../ui/Button';
import { Check, Form } from '../../ui/Field';
import { Link } from '../../ui/Link';
import layout from '../../ui/layout.module.css';
import { Page } from '../../ui/Page';
import { Loading } from '../../ui/States';
import text from '../../ui/text.module.css';
import { BLANK_CONTACT, ContactFields, type ContactValues, toProof } from './ContactFields';
import { NicknameField } from './NicknameField';

/** What one of the two forms hands to the other. Not in the history, which outlives it. */
let carriedContact: ContactValues | undefined;

/** It is handed over once, so that a later visit finds an empty form. */
function useCarriedContact(): ContactValues {
  const [contact] = useState(carriedContact ?? BLANK_CONTACT);
  useEffect(() => {
    carriedContact = undefined;
  }, []);
  return contact;
}

function useSigningIn<Values>(
  send: (values: Values) => Promise<Profile>,
): UseMutationResult<Profile, ApiError, Values> {
  const completeTap = useCompleteTap();
  return useMutation({
    mutationFn: send,
    onSuccess(profile) {
      completeTap();
      switchUser(profile);
    },
    // The cookie may have come without the rest of the answer.
    onError: ({ status }) => void (status === 0 && refresh('getProfile')),
  });
}

interface SignInFrameProps {
  title: string;
  heading: string;
  other: { path: string; label: string };
  contact: ContactValues;
  children: ReactNode;
}

function SignInFrame({ title, heading, other, contact, children }: SignInFrameProps): ReactElement {
  const t = useAccountWords();
  const { search, state } = useLocation();
  const isDemo = useSite()?.isDemo;
  const carryContact = (): void => {
    carriedContact = contact;
  };
  if (useLeaveWhenSignedIn()) return <Loading />;
  return (
    <Page width="form" title={title}>
      <div className={layout.card}>
        <div className={layout.tight}>
          <h2 className={text.display}>{heading}</h2>
          <p className={text.muted}>{t.noPassword}</p>
        </div>
        {children}
      </div>
      <LinkButton look="plain" to={other.path + search} state={state} replace onClick={carryContact}>
        {other.label}
      </LinkButton>
      {isDemo && <LinkButton to="/Demo">{t.tryDemo}</LinkButton>}
    </Page>
  );
}

export function SignInPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const { search, state } = useLocation();
  const navigate = useNavigate();
  const signingIn = useSigningIn((values: ContactValues) => api.signIn(toProof(values)));
  const form = useForm(useCarriedContact(), signingIn.error);
  function offerSignUp({ code }: ApiError, values: ContactValues): void {
    if (code !== 'NO_ACCOUNT') return;
    carriedContact = values;
    void navigate(`/Account/Register${search}`, { replace: true, state });
  }
  return (
    <SignInFrame
      title={t.signIn}
      heading={t.welcomeBack}
      other={{ path: '/Account/Register', label: t.toSignUp }}
      contact={form.values}
    >
      <Form onSubmit={() => signingIn.mutate(form.values, { onError: offerSignUp })}>
        <ContactFields form={form} />
        <Button type="submit" look="primary" disabled={signingIn.isPending}>
          {t.signIn}
        </Button>
      </Form>
    </SignInFrame>
  );
}

export function SignUpPage(): ReactElement {
  const t = useWords(useCommonWords, useAccountWords);
  const [consent, setConsent] = useState<'unasked' | 'given' | 'missing'>('unasked');
  const signingUp = useSigningIn((values: ContactValues & { nickname: string }) =>
    api.signUp({ ...toProof(values), nickname: values.nickname }),
  );
  const form = useForm({ ...useCarriedContact(), nickname: '' }, signingUp.error);
  return (
    <SignInFrame
      title={t.signUp}
      heading={t.createAccount}
      other={{ path: '/Account/Login', label: t.toSignIn }}
      contact={form.values}
    >
      <Form onSubmit={() => (consent === 'given' ? signingUp.mutate(form.values) : setConsent('missing'))}>
        <ContactFields form={form} />
        <NicknameField {...form.bind('nickname')} />
        <Check
          value={consent === 'given'}
          onChange={(isGiven) => setConsent(isGiven ? 'given' : 'unasked')}
          error={consent === 'missing' ? t.consentNeeded : undefined}
        >
          <span className={text.muted}>
            {t.consent}{' '}
            <Link className={text.link} to="/Setting/UserAgreement" target="_blank">
              {t.userAgreement}
            </Link>{' '}
            {t.and}{' '}
            <Link className={text.link} to="/Setting/PrivacyPolicy" target="_blank">
              {t.privacyPolicy}
            </Link>
          </span>
        </Check>
        <Button type="submit" look="primary" disabled={signingUp.isPending}>
          {t.signUp}
        </Button>
      </Form>
    </SignInFrame>
  );
}
