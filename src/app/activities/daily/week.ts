// The day on which a country's week begins, from Unicode's CLDR 48. Not every browser that we run in can be asked.
import { localeOf } from '../../../language/translator.ts';

/** By the number that `getUTCDay` gives the day. Every other region begins on Monday. */
const REGIONS: readonly [day: number, regions: string][] = [
  [
    0,
    'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW',
  ],
  [5, 'MV'],
  [6, 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY'],
];

/** 0 is Sunday. A tag without a region has its language's likeliest. */
export function firstWeekday(tag: string): number {
  const { region = '' } = new Intl.Locale(localeOf(tag)).maximize();
  return REGIONS.find(([, regions]) => regions.split(' ').includes(region))?.[0] ?? 1;
}
