import { failWith, held, mockCall, pageOf } from '@plaza/shared-api/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { expect, test, vi } from 'vitest';
import { refreshAll } from '../../lib/api';
import { privateStore } from '../../lib/device-storage';
import { openAsUser } from '../../test-support/open';
import { category, myApp as mine, server } from '../../test-support/server';

const unfold = async (user, name) => user.click(await screen.findByRole('button', { name }));

test('what is typed outlasts an edit by ops, and saving leaves their field alone', async () => {
  const update = vi.fn(held(() => mine).answer);
  server.use(
    mockCall('getMyApp', () => mine),
    mockCall('updateMyApp', update),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await user.type(await screen.findByDisplayValue('Weather'), ' Pro');
  server.use(mockCall('getMyApp', () => ({ ...mine, summary: 'By ops', version: 2 })));
  await act(refreshAll);
  await screen.findByText('By ops', { selector: 'dd' });
  await user.click(screen.getByRole('button', { name: 'Save mine anyway' }));
  await waitFor(() =>
    expect(update.mock.calls[0]?.[0]).toEqual({ applicationId: 5, version: 2, title: 'Weather Pro' }),
  );
});

test('a version that rose with nothing to show for it is no conflict', async () => {
  const update = vi.fn(({ version }) => (version === 2 ? mine : failWith('STALE_VERSION', 'Changed.')));
  server.use(
    mockCall('getMyApp', () => mine),
    mockCall('updateMyApp', update),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await user.type(await screen.findByDisplayValue('Weather'), ' Pro');
  server.use(mockCall('getMyApp', () => ({ ...mine, displayOrder: 9, version: 2 })));
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Saved');
  expect(update.mock.calls.map(([{ version }]) => version)).toEqual([1, 2]);
  expect(screen.queryByText('Changed.')).toBeNull();
});

test('images past the limit are left out with a word', async () => {
  const screenshots = Array.from({ length: 8 }, (_, index) => `/media/${index}.png`);
  server.use(
    mockCall('getMyApp', () => ({ ...mine, screenshots })),
    mockCall('uploadFile', held(() => null).answer),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await unfold(user, /^Text and images/);
  const image = new File(['x'], 'a.png', { type: 'image/png' });
  await user.upload(await screen.findByLabelText('Screenshots'), [image, image]);
  await screen.findByText('At most 9 images. The rest were left out.');
});

test('an upload that is tried again keeps its key, and the next one gets its own', async () => {
  const keys = [];
  server.use(
    mockCall('getMyApp', () => mine),
    mockCall('uploadFile', (_, request) => {
      keys.push(request.headers.get('Idempotency-Key'));
      return HttpResponse.error();
    }),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await unfold(user, /^Text and images/);
  const image = new File(['x'], 'a.png', { type: 'image/png' });
  await user.upload(await screen.findByLabelText('Screenshots'), image);
  await user.click(await screen.findByRole('button', { name: /Upload failed/ }));
  await user.upload(screen.getByLabelText('Screenshots'), image);
  await waitFor(() => expect(keys).toEqual([expect.any(String), keys[0], expect.any(String)]));
  expect(keys[2]).not.toBe(keys[0]);
});

const listGames = mockCall('listCategories', () => pageOf([category(2, 'Chess', 1), category(1, 'Games')]));
const textboxes = () => screen.getAllByRole('textbox').map((box) => box.labels[0].textContent);

test('a new app shows only its required fields, and is saved with what the groups hold', async () => {
  const create = vi.fn(() => mine);
  server.use(listGames, mockCall('createMyApp', create));
  const user = openAsUser('/My/develop?app=new', { publisherId: 3 });
  await user.type(await screen.findByLabelText('Title'), 'Rook');
  expect(textboxes()).toEqual(['Title', 'Link']);
  await user.type(screen.getByLabelText('Link'), 'rook.example');
  await user.selectOptions(screen.getByLabelText('Category'), 'Games › Chess');
  await unfold(user, /^Platforms, price/);
  for (const name of ['Android', 'Web', 'Paid', 'Free'])
    await user.click(screen.getByRole('button', { name }));
  await user.type(screen.getByLabelText('Licences'), 'MIT，0BSD');
  await unfold(user, /^More links/);
  for (const _ of ['filled', 'left empty'])
    await user.click(screen.getByRole('button', { name: 'Add a link' }));
  const first = within(screen.getByRole('group', { name: 'Link 1' }));
  await user.selectOptions(first.getByLabelText('Platform'), 'Android');
  await user.type(first.getByLabelText('Address'), 'rook.example/apk');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Saved');
  expect(create.mock.calls[0][0]).toEqual({
    title: 'Rook',
    link: 'https://rook.example',
    categoryId: 2,
    platforms: ['web', 'android'],
    pricing: 'free',
    licenses: ['MIT', '0BSD'],
    links: [{ kind: 'download', platform: 'android', url: 'https://rook.example/apk' }],
  });
});

test('a closed group opens on its error, which stands on the link at fault', async () => {
  const links = [
    { kind: 'source', url: 'https://code.example' },
    { kind: 'docs', url: 'https://docs.example' },
  ];
  server.use(
    mockCall('getMyApp', () => ({ ...mine, links })),
    // The contract's own mock would not let a wrong address through.
    http.put('*/api/Publisher/my/apps/5', () =>
      failWith('INVALID_INPUT', 'Links: No address.', { links: 'No address.' }),
    ),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await unfold(user, /^More links/);
  await user.type(screen.getByDisplayValue('https://docs.example'), ' oops');
  await unfold(user, /^More links/);
  await user.click(screen.getByRole('button', { name: 'Save' }));
  const faulty = await screen.findByRole('textbox', { description: 'No address.' });
  expect(faulty.value).toBe('https://docs.example oops');
  expect(textboxes()).toEqual(['Title', 'Link', 'Address', 'Address']);
});

test('a draft from before the new fields opens with its group, and is no conflict', async () => {
  const { title, link, categoryId, imageUrl, screenshots } = mine;
  const values = { title, link, categoryId, summary: '', description: '', tags: '', imageUrl, screenshots };
  privateStore(7, 'draft.app.5', {}).set({ tags: 'rain, sun' });
  privateStore(7, 'draft.app.5.origin', null).set({ version: 1, values, sent: [{ tags: 'rain' }] });
  const update = vi.fn(() => mine);
  server.use(
    mockCall('getMyApp', () => ({ ...mine, version: 2 })),
    mockCall('updateMyApp', update),
  );
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  expect((await screen.findByRole('textbox', { name: 'Tags' })).value).toBe('rain, sun');
  await user.click(screen.getByRole('button', { name: 'Save' }));
  await screen.findByText('Saved');
  expect(update.mock.calls[0][0]).toEqual({ applicationId: 5, version: 2, tags: ['rain', 'sun'] });
});

test('a description has a preview', async () => {
  server.use(mockCall('getMyApp', () => ({ ...mine, description: 'Very **fast**' })));
  const user = openAsUser('/My/develop?app=5', { publisherId: 3 });
  await unfold(user, /^Text and images/);
  await user.click(screen.getByRole('button', { name: 'Preview: Description' }));
  expect(within(screen.getByRole('region', { name: 'Preview: Description' })).getByText('fast').tagName).toBe(
    'STRONG',
  );
});
