import type { Point } from '../engine/geometry.ts';
import { MAX_PLAYERS } from '../engine/options.ts';
import { AngleQuantizer, nearestDirection, STICK_STEPS } from './angle-quantizer.ts';
import type { Steer, Steering } from './binding.ts';
import { Hat } from './hat.ts';

/** `unmapped` is a main button of a pad whose layout the browser does not know. */
export type PadButton = 'confirm' | 'back' | 'start' | 'unmapped';

export interface PollOptions {
  steering: Steering;
  /** With one, every pad steers player 0. */
  players: number;
  steer: Steer;
  onButton: (button: PadButton) => void;
}

// Indexes in the standard mapping.
const BUTTONS: readonly [PadButton, number][] = [
  ['confirm', 0],
  ['back', 1],
  ['start', 9],
];
const DPAD = { up: 12, down: 13, left: 14, right: 15 };

/** Turns need the wider dead zone: a stick that springs back overshoots the centre. */
const DEAD_ZONES = { stick: 0.25, turns: 0.5 };

/** A player's pad keeps its slot when another is unplugged. */
interface PadSlot {
  index: number;
  angle: AngleQuantizer;
  hat: Hat;
  /** null until the first poll has seen what is held. */
  held: PadButton[] | null;
}

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // The API is missing, or a permissions policy blocks it.
    return [];
  }
}

const pressed = (pad: Gamepad, button: number): boolean => pad.buttons.at(button)?.pressed ?? false;

/** Without a mapping, pads agree only in numbering the first stick and the four main buttons first. */
const isUnmapped = (pad: Gamepad): boolean => pad.mapping === '';

function heldButtons(pad: Gamepad): PadButton[] {
  if (isUnmapped(pad)) return [0, 1, 2, 3].some((button) => pressed(pad, button)) ? ['unmapped'] : [];
  return BUTTONS.filter(([, button]) => pressed(pad, button)).map(([name]) => name);
}

function tilt(pad: Gamepad, hat: Hat): Point {
  const x = Number(pressed(pad, DPAD.right)) - Number(pressed(pad, DPAD.left));
  const y = Number(pressed(pad, DPAD.down)) - Number(pressed(pad, DPAD.up));
  const stick = { x: pad.axes.at(0) ?? 0, y: pad.axes.at(1) ?? 0 };
  const onAxes = hat.read(pad.axes);
  if ((x || y) && !isUnmapped(pad)) return { x, y };
  // The stick comes first, so that an axis mistaken for a D-pad can never block it.
  return onAxes && Math.hypot(stick.x, stick.y) < DEAD_ZONES.turns ? onAxes : stick;
}

/** Reports what changes on up to four gamepads. Poll it once a frame. */
export class Gamepads {
  readonly #slots: (PadSlot | undefined)[] = [];

  poll({ steering, players, steer, onButton }: PollOptions): void {
    const pads = connectedPads();
    const isStick = steering === 'stick';
    this.#slots.length = players > 1 ? players : MAX_PLAYERS;
    this.#assignSlots(pads);
    this.#slots.forEach((slot, place) => {
      if (!slot) return;
      const player = players > 1 ? place : 0;
      const { angle, hat, held: before } = slot;
      const pad = pads.find(({ index }) => index === slot.index);
      if (!pad) {
        this.#slots[place] = undefined;
        if (isStick && angle.heading) steer(null, player);
        return;
      }
      const held = heldButtons(pad);
      const tilted = tilt(pad, hat);
      slot.held = held;
      // A stick's tilt is a state and not a press: one held since before a reset steers from the next poll.
      if (isStick && !before) return;
      const turned = angle.turn(tilted, isStick ? STICK_STEPS : 4, DEAD_ZONES[steering]);
      if (!before) return;
      if (turned && isStick) steer(angle.heading, player);
      else if (turned && angle.heading) steer(nearestDirection(angle.heading), player);
      for (const button of held) if (!before.includes(button)) onButton(button);
    });
  }

  /** Makes the next poll only note what is held, so that one press never acts on two screens. */
  reset(): void {
    this.#slots.forEach((slot, place) => {
      if (slot) this.#assign(place, slot.index, slot.hat);
    });
  }

  #assignSlots(pads: readonly Gamepad[]): void {
    for (const { index } of pads) {
      const free = this.#slots.findIndex((slot) => !slot);
      if (free >= 0 && !this.#slots.some((slot) => slot?.index === index)) this.#assign(free, index);
    }
  }

  #assign(place: number, index: number, hat = new Hat()): void {
    this.#slots[place] = { index, hat, angle: new AngleQuantizer(), held: null };
  }
}
