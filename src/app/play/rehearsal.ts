// Uses the time that the first screen is showing. The game that Play would start is set up and painted once, unseen,
// so that the tap finds its code compiled and its pictures ready.
import type { TemplateResult } from 'lit';
import { createGame } from '../../engine/game.ts';
import type { GameOptions } from '../../engine/options.ts';
import { dropSpare, keepSpare } from '../../render/spare.ts';
import { ACTIVITIES, nextActivity } from '../activities/all.ts';
import type { AppState } from '../app-state.ts';
import { configFor } from './game-config.ts';
import { GameScreen } from './game-screen.ts';

/** For the element to be laid out, and then drawn. */
const FRAMES = 4;

class RehearsalScreen extends GameScreen<GameOptions> {
  protected begin(): Promise<void> {
    this.element.load(createGame(this.data));
    this.teachSteering();
    return Promise.resolve();
  }

  protected override render(): TemplateResult {
    return this.game('', '');
  }
}

customElements.define('rehearsal-screen', RehearsalScreen);

/** It stops as soon as the player goes anywhere. Whatever goes wrong here is told when Play is really pressed. */
export async function rehearse(app: AppState): Promise<void> {
  const isIdle = (): boolean => app.router.route.name === 'home' && !document.hidden;
  const activity = await nextActivity(app);
  const games = await ACTIVITIES[activity].games();
  const { options } = configFor(app, games, await games.choose(app, { activity }));
  createGame(options);
  if (!isIdle()) return;

  const stage = Object.assign(document.createElement('div'), { inert: true });
  Object.assign(stage.style, { position: 'fixed', inset: 0, opacity: 0 });
  stage.attachShadow({ mode: 'closed' }).append(Object.assign(new RehearsalScreen(), { app, data: options }));
  document.body.append(stage);
  const end = (): void => keepSpare(() => stage.remove());
  const unsubscribe = app.subscribe(() => isIdle() || end());
  // A browser may wipe a hidden page's pictures.
  const drop = (): void => {
    stage.remove();
    dropSpare();
  };
  document.addEventListener('visibilitychange', drop, { once: true });
  for (let frame = 0; frame < FRAMES; frame++) await new Promise(requestAnimationFrame);
  unsubscribe();
  end();
}
