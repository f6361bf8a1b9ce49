// Everything that can be earned, and what each gives the axolotl to wear.
import type { TallyName } from '../../storage/deeds.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../storage/settings.ts';
import type { Tallies } from '../../storage/tallies.ts';
import type { Text } from '../language.ts';

export type Outfit = Pick<Settings, 'colour' | 'hat' | 'wake'>;

export interface Reward {
  /** It is earned once this tally has reached the target. */
  tally: TallyName;
  target: number;
  /** One of the three. */
  wear: Partial<Outfit>;
  name: Text;
}

export interface Feat extends Reward {
  task: Text;
}

const colour = (id: Outfit['colour'], name: Text, target: number): Reward => ({
  tally: 'stars',
  target,
  wear: { colour: id },
  name,
});

export const COLOURS: readonly Reward[] = [
  colour('rose', 'Rose', 0),
  colour('peach', 'Peach', 5),
  colour('sky', 'Sky', 15),
  colour('fern', 'Fern', 30),
  colour('berry', 'Berry', 50),
  colour('moon', 'Moon', 75),
];

const feat = (task: Text, tally: TallyName, target: number, wear: Partial<Outfit>, name: Text): Feat => ({
  task,
  tally,
  target,
  wear,
  name,
});

export const FEAT_GROUPS: readonly [title: Text, feats: readonly Feat[]][] = [
  [
    'Journey',
    [
      feat('Beat the Heron', 'heron', 1, { hat: 'feather' }, 'Feather'),
      feat('Beat the Otter', 'otter', 1, { wake: 'bubbles' }, 'Bubbles'),
      feat('Beat the Toad', 'toad', 1, { hat: 'bobble' }, 'Bobble hat'),
      feat('Beat the Eel', 'eel', 1, { wake: 'sparks' }, 'Sparks'),
      feat('Beat the Catfish', 'catfish', 1, { hat: 'crown' }, 'Crown'),
      feat('Lead every brood home', 'lead', 3, { wake: 'hearts' }, 'Hearts'),
      feat('Catch the thief in every pond it robs', 'thief', 3, { hat: 'pirate' }, 'Pirate hat'),
      feat(
        'Clear each stage of a pond without being caught',
        'uncaughtPond',
        9,
        { hat: 'lilypad' },
        'Lily pad',
      ),
      feat('Earn three stars on ten stages', 'fullStars', 10, { hat: 'bow' }, 'Bow'),
      feat('Earn 120 stars', 'stars', 120, { wake: 'rainbow' }, 'Rainbow'),
    ],
  ],
  [
    'Frenzy',
    [
      feat('Lead a shoal of 30, without help', 'shoal', 30, { colour: 'cherry' }, 'Cherry'),
      feat('Eat 35 on one lily, without help', 'gulp', 35, { wake: 'petals' }, 'Petals'),
      feat('Score 500,000 in a Frenzy, without help', 'frenzyScore', 500_000, { hat: 'topper' }, 'Top hat'),
      feat('Play all five Frenzy mazes', 'frenzyMazes', 5, { wake: 'leaves' }, 'Leaves'),
    ],
  ],
  [
    'Daily',
    [
      feat('Win a medal', 'medal', 1, { hat: 'flower' }, 'Daisy'),
      feat('Win a gold medal', 'medal', 3, { colour: 'frost' }, 'Frost'),
      feat('Keep a streak for a week', 'streak', 7, { hat: 'sunhat' }, 'Sun hat'),
      feat('Play 30 Dailies', 'dailies', 30, { wake: 'snow' }, 'Snowflakes'),
    ],
  ],
  [
    'More',
    [
      feat('Reach level 5 of Arcade, without help', 'arcadeLevel', 5, { colour: 'ink' }, 'Ink'),
      feat('Score 20,000 in Arcade, without help', 'arcadeScore', 20_000, { hat: 'acorn' }, 'Acorn cap'),
      feat('Play all four modes', 'ruleSets', 4, { wake: 'notes' }, 'Music'),
      feat('Play with a friend', 'players', 1, { hat: 'party' }, 'Party hat'),
      feat('Save a board of your own', 'boards', 1, { hat: 'beret' }, 'Beret'),
      feat('Write a program in the Workshop', 'programs', 1, { hat: 'mortarboard' }, 'Scholar’s cap'),
    ],
  ],
];

export const FEATS = FEAT_GROUPS.flatMap(([, feats]) => feats);

export const countOf = ({ tally, target }: Reward, tallies: Tallies): number =>
  Math.min(tallies.get(tally) ?? 0, target);

export const isEarned = (reward: Reward, tallies: Tallies): boolean =>
  countOf(reward, tallies) === reward.target;

export const isWorn = ({ wear }: Reward, settings: Outfit): boolean =>
  Object.entries(wear).every(([kind, id]) => settings[kind as keyof Outfit] === id);

/** The change of settings that takes it off. */
export const without = ({ wear }: Reward): Partial<Outfit> =>
  Object.fromEntries(Object.keys(wear).map((kind) => [kind, DEFAULT_SETTINGS[kind as keyof Outfit]]));
