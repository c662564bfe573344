import type { Handlers } from '../platform/http/handler';
import type { Site } from '../platform/site';
import { signOut } from '../sessions/sessions';
import { sendCode } from './codes';
import { randomNickname } from './nickname';
import { switchMode, updateProfile } from './profile';
import { readProfile } from './queries';
import { signIn, signUp } from './sign-in';

export function userRoutes(site: Site): Handlers<'users'> {
  return {
    async sendCode({ input, address, say }) {
      await sendCode(site, input, address);
      say({ 'zh-CN': '验证码已发送', en: 'Code sent' });
      return null;
    },
    async signUp({ input, setSession }) {
      const { profile, cookie } = await signUp(site, input);
      setSession('user', cookie);
      return profile;
    },
    async signIn({ input, setSession }) {
      const { profile, cookie } = await signIn(site, input);
      setSession('user', cookie);
      return profile;
    },
    signOut: (exchange) => signOut(site, 'user', exchange),
    async getProfile({ viewer }) {
      const user = await viewer();
      return user && readProfile(site.database.reader, user.userId);
    },
    updateProfile: ({ caller, input }) => updateProfile(site, caller, input),
    getRandomNickname: async ({ language }) => ({ nickname: randomNickname(language) }),
    switchMode: ({ caller }) => switchMode(site, caller),
  };
}
