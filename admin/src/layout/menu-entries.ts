import type { SvgIconComponent } from '@mui/icons-material';
import Apps from '@mui/icons-material/AppsOutlined';
import Article from '@mui/icons-material/ArticleOutlined';
import Badge from '@mui/icons-material/BadgeOutlined';
import Balance from '@mui/icons-material/BalanceOutlined';
import Campaign from '@mui/icons-material/CampaignOutlined';
import Category from '@mui/icons-material/CategoryOutlined';
import Collections from '@mui/icons-material/CollectionsBookmarkOutlined';
import Comment from '@mui/icons-material/CommentOutlined';
import FactCheck from '@mui/icons-material/FactCheckOutlined';
import Flag from '@mui/icons-material/FlagOutlined';
import Handyman from '@mui/icons-material/HandymanOutlined';
import History from '@mui/icons-material/HistoryOutlined';
import Language from '@mui/icons-material/LanguageOutlined';
import Lightbulb from '@mui/icons-material/LightbulbOutlined';
import NewReleases from '@mui/icons-material/NewReleasesOutlined';
import Pause from '@mui/icons-material/PauseCircleOutlined';
import People from '@mui/icons-material/PeopleOutlined';
import Search from '@mui/icons-material/SearchOutlined';
import Dashboard from '@mui/icons-material/SpaceDashboardOutlined';
import Spellcheck from '@mui/icons-material/SpellcheckOutlined';
import Star from '@mui/icons-material/StarBorderOutlined';
import Storefront from '@mui/icons-material/StorefrontOutlined';
import Swap from '@mui/icons-material/SwapHorizOutlined';
import Shelves from '@mui/icons-material/ViewAgendaOutlined';
import Carousel from '@mui/icons-material/ViewCarouselOutlined';
import Key from '@mui/icons-material/VpnKeyOutlined';
import type { TextKey } from '../i18n/dictionary';
import type { ScreenName } from '../providers/resource-table';

export type MenuEntry = [name: ScreenName, icon: SvgIconComponent];

export const menuSections: { heading?: TextKey; entries: MenuEntry[] }[] = [
  { entries: [['dashboard', Dashboard]] },
  {
    heading: 'shell.desk',
    entries: [
      ['review', FactCheck],
      ['claims', Key],
      ['reports', Flag],
      ['held', Pause],
      ['appeals', Balance],
    ],
  },
  {
    heading: 'shell.community',
    entries: [
      ['users', People],
      ['publishers', Storefront],
      ['posts', Article],
      ['comments', Comment],
      ['ratings', Star],
    ],
  },
  {
    heading: 'shell.catalogue',
    entries: [
      ['applications', Apps],
      ['suggestions', Lightbulb],
      ['releases', NewReleases],
      ['categories', Category],
      ['collections', Collections],
      ['shelves', Shelves],
      ['banners', Carousel],
      ['system-messages', Campaign],
      ['upkeep', Handyman],
      ['searches', Search],
      ['synonyms', Swap],
    ],
  },
  {
    heading: 'shell.site',
    entries: [
      ['watched-words', Spellcheck],
      ['site-text', Language],
      ['staff', Badge],
      ['audit-log', History],
    ],
  },
];
