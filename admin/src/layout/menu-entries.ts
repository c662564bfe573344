import type { SvgIconComponent } from '@mui/icons-material';
import Apps from '@mui/icons-material/AppsOutlined';
import Article from '@mui/icons-material/ArticleOutlined';
import Badge from '@mui/icons-material/BadgeOutlined';
import Balance from '@mui/icons-material/BalanceOutlined';
import Campaign from '@mui/icons-material/CampaignOutlined';
import Category from '@mui/icons-material/CategoryOutlined';
import Comment from '@mui/icons-material/CommentOutlined';
import FactCheck from '@mui/icons-material/FactCheckOutlined';
import Flag from '@mui/icons-material/FlagOutlined';
import History from '@mui/icons-material/HistoryOutlined';
import Language from '@mui/icons-material/LanguageOutlined';
import Pause from '@mui/icons-material/PauseCircleOutlined';
import People from '@mui/icons-material/PeopleOutlined';
import Search from '@mui/icons-material/SearchOutlined';
import Dashboard from '@mui/icons-material/SpaceDashboardOutlined';
import Spellcheck from '@mui/icons-material/SpellcheckOutlined';
import Star from '@mui/icons-material/StarBorderOutlined';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import Carousel from '@mui/icons-material/ViewCarouselOutlined';
import type { CallName } from '@plaza/shared-api';
import type { NameIn, TextKey } from '../i18n/dictionary';
import { type ResourceName, resourceTable } from '../providers/resource-table';

export interface MenuEntry {
  name: NameIn<'screen'>;
  path: string;
  icon: SvgIconComponent;
  /** The entry shows for the roles that may make this call. */
  call: CallName;
}

const listOf = (name: ResourceName, icon: SvgIconComponent): MenuEntry => ({
  name,
  icon,
  path: `/${name}`,
  call: resourceTable[name].list,
});

export const menuSections: { heading?: TextKey; entries: MenuEntry[] }[] = [
  { entries: [{ name: 'dashboard', path: '/', icon: Dashboard, call: 'getDashboard' }] },
  {
    heading: 'shell.desk',
    entries: [
      listOf('review', FactCheck),
      listOf('reports', Flag),
      listOf('held', Pause),
      listOf('appeals', Balance),
    ],
  },
  {
    heading: 'shell.community',
    entries: [
      listOf('users', People),
      listOf('publishers', Storefront),
      listOf('posts', Article),
      listOf('comments', Comment),
      listOf('ratings', Star),
    ],
  },
  {
    heading: 'shell.catalogue',
    entries: [
      listOf('applications', Apps),
      listOf('categories', Category),
      listOf('banners', Carousel),
      listOf('system-messages', Campaign),
      listOf('searches', Search),
    ],
  },
  {
    heading: 'shell.site',
    entries: [
      listOf('watched-words', Spellcheck),
      { name: 'site-text', path: '/site-text', icon: Language, call: 'getSiteText' },
      listOf('staff', Badge),
      listOf('audit-log', History),
    ],
  },
];
