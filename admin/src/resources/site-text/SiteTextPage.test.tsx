import type { Output } from '@plaza/shared-api';
import { failWith, held, mockCall } from '@plaza/shared-api/testing';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { HttpResponse } from 'msw';
import { beforeEach, expect, it } from 'vitest';
import { openAt } from '../../test-support/open';
import { quietSite, server, signedInAs } from '../../test-support/server';

const page = { 'zh-CN': '正文', en: 'Text' };
let stored: Output<'getSiteText'>;

beforeEach(() => {
  stored = {
    names: { 'zh-CN': '广场', en: 'Square' },
    logoUrl: null,
    accentColor: null,
    footerLinks: [],
    supportContact: null,
    filingNumber: null,
    about: page,
    privacyPolicy: page,
    userAgreement: page,
    version: 1,
  };
  quietSite();
  signedInAs('ops');
  server.use(
    mockCall('getSiteText', () => stored),
    mockCall('updateSiteText', ({ version = stored.version, ...changes }) => {
      if (version !== stored.version) return failWith('STALE_VERSION', 'Changed meanwhile.');
      stored = { ...stored, ...changes, version: version + 1 };
      return stored;
    }),
  );
  openAt('/site-text');
});

it("saving anyway keeps a colleague's edit of the other language", async () => {
  const name = await screen.findByDisplayValue('Square');
  stored = { ...stored, names: { 'zh-CN': '集市', en: 'Square' }, version: 2 };
  await userEvent.type(name, 's{Enter}');
  await userEvent.click(await screen.findByText('Save anyway'));
  await screen.findByText('Saved');
  expect(stored.names).toEqual({ 'zh-CN': '集市', en: 'Squares' });
});

it('cannot be saved until an upload has ended', async () => {
  const uploading = held(() => HttpResponse.json({ success: true, data: { url: '/media/a.png' } }));
  server.use(mockCall('uploadFile', uploading.answer));
  await userEvent.upload(
    await screen.findByLabelText('Logo'),
    new File(['x'], 'a.png', { type: 'image/png' }),
  );
  const save = screen.getByText('Save');
  await waitFor(() => expect(save.disabled).toBe(true));
  uploading.release();
  await screen.findByLabelText('Remove the image');
  await waitFor(() => expect(save.disabled).toBe(false));
});
