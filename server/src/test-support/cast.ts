import { ApiError, createClient } from '@plaza/shared-api';
import sharp from 'sharp';

export const PASSWORD = 'correct horse battery';

export function picture(options = {}) {
  return sharp({ create: { width: 64, height: 48, channels: 3, background: '#3366cc', ...options } });
}

/**
 * A caller with a cookie jar and a function for each call. `send` takes the arguments of `fetch`,
 * so the same callers drive an app in this process, another process, or a browser's context.
 */
export function createAgent(send) {
  const cookies = new Map();
  async function request(method, path, { body, headers } = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await send(path, {
      method,
      body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
      headers: {
        'accept-language': 'en',
        cookie: [...cookies].map((pair) => pair.join('=')).join('; '),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(';')[0].split('='));
    return response;
  }
  const client = createClient(async ({ method, path, body }) => {
    const response = await request(method, `/api${path}`, { body });
    const envelope = await response.json();
    if (!envelope.success)
      throw new ApiError(response.status, envelope.code, envelope.message, envelope.errors);
    return envelope;
  });
  const upload = async (bytes) =>
    (await client.uploadFile({ file: new Blob([bytes ?? (await picture().png().toBuffer())]) })).url;
  return { ...client, request, cookies, upload };
}

/** Makes people and things through the API. The site's first admin must be `admin`, with `PASSWORD`. */
export function createCast(send, lastCodeFor) {
  let serial = 0;
  let admin: unknown;
  let category: unknown;
  const signIn = async (username) => {
    const agent = createAgent(send);
    return Object.assign(agent, {
      username,
      staffId: (await agent.staffSignIn({ username, password: PASSWORD })).id,
    });
  };

  const cast = {
    guest: () => createAgent(send),
    lastCodeFor,
    admin: () => {
      admin ??= signIn('admin');
      return admin;
    },
    async staff(role, username = `${role}${++serial}`) {
      await (await cast.admin()).createStaff({ username, role, password: PASSWORD });
      return signIn(username);
    },
    async user(nickname = `User ${++serial}`, email = `user${++serial}@example.com`) {
      const agent = createAgent(send);
      await agent.sendCode({ email });
      const { id } = await agent.signUp({ email, code: lastCodeFor(email), nickname });
      return Object.assign(agent, { userId: id, email, nickname });
    },
    async applicant(name = `Studio ${++serial}`, details = {}) {
      const agent = await cast.user();
      const { id, version } = await agent.applyAsPublisher({ name, summary: 'We make things', ...details });
      return Object.assign(agent, { publisherId: id, version, name });
    },
    async publisher(name, details) {
      const agent = await cast.applicant(name, details);
      await (await cast.admin()).reviewApplication({
        id: agent.publisherId,
        version: agent.version,
        approved: true,
      });
      return agent;
    },
    categoryId: () => {
      category ??= cast
        .admin()
        .then(async (staff) => (await staff.createCategory({ name: 'Tools' })).categoryId);
      return category;
    },
    /** Listed by `owner`, or without one by ops. */
    async app(fields = {}, owner = undefined) {
      const input = {
        title: `App ${++serial}`,
        link: `https://example.com/${serial}`,
        categoryId: await cast.categoryId(),
        ...fields,
      };
      return owner ? owner.createMyApp(input) : (await cast.admin()).adminCreateApp(input);
    },
  };
  return cast;
}
