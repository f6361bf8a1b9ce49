// Every screen but the first is loaded when it is wanted.
import { ACTIVITY_IDS, type ActivityId } from '../storage/activities.ts';
import { ACTIVITIES } from './activities/all.ts';
import { HomeScreen } from './home/home-screen.ts';
import type { ScreenName } from './router.ts';
import type { ScreenClass } from './ui/screen.ts';

const OF_ACTIVITIES = Object.fromEntries(
  ACTIVITY_IDS.map((id) => [id, () => ACTIVITIES[id].screen()]),
) as Record<ActivityId, () => Promise<ScreenClass>>;

export const SCREENS: Record<ScreenName, () => ScreenClass | Promise<ScreenClass>> = {
  home: () => HomeScreen,
  ...OF_ACTIVITIES,
  play: async () => (await import('./play/play-screen.ts')).PlayScreen,
  practice: async () => (await import('./study/practice-screen.ts')).PracticeScreen,
  demo: async () => (await import('./study/demo-screen.ts')).DemoScreen,
  replay: async () => (await import('./friends/race-screen.ts')).RaceScreen,
  party: async () => (await import('./friends/party-screen.ts')).PartyScreen,
  room: async () => (await import('./rooms/room-screen.ts')).RoomScreen,
  learn: async () => (await import('./learn/learn-screen.ts')).LearnScreen,
  watch: async () => (await import('./study/replay-screen.ts')).ReplayScreen,
  boards: async () => (await import('./boards/boards-screen.ts')).BoardsScreen,
  board: async () => (await import('./boards/shared-board-screen.ts')).SharedBoardScreen,
  editor: async () => (await import('./editor/editor-screen.ts')).EditorScreen,
  saves: async () => (await import('./scores/saves-screen.ts')).SavesScreen,
  scores: async () => (await import('./scores/scores-screen.ts')).ScoresScreen,
  feats: async () => (await import('./feats/feats-screen.ts')).FeatsScreen,
  settings: async () => (await import('./settings/settings-screen.ts')).SettingsScreen,
  help: async () => (await import('./help/help-screen.ts')).HelpScreen,
  workshop: async () => (await import('./workshop/workshop-screen.ts')).WorkshopScreen,
};
